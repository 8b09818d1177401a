// RUN: %check-vulkan --draw
// RUN: %check-vulkan --draw -Zpr

// Each row of a matrix has one location, for either orientation.
// DISPATCH: 3
// DATA: in.TRANSFORM[0] = 1.0 2.0   0.0*4
// DATA: in.TRANSFORM[1] = 3.0 4.0   0.0*4
// DATA: in.SCALE = 10.0 0.0 0.0
// EXPECT: out.SV_Target 1x1 = 10.0 20.0 30.0 40.0
struct Varyings {
  float4 position : SV_Position;
  nointerpolation float2x2 transform : TRANSFORM;
};

Varyings vertex(float2x2 transform : TRANSFORM, float scale : SCALE, uint id : SV_VertexID) {
  const float2 corners[] = {float2(-1, -1), float2(3, -1), float2(-1, 3)};
  Varyings result = {corners[id], 0, 1, transform * scale};
  return result;
}

float4 pixel(Varyings input) : SV_Target { return float4(input.transform[0], input.transform[1]); }
