// spirv-run gives each row of a matrix input a location, and needs no values for an unread input.
// RUN: %check-vulkan --draw
// DISPATCH: 3 1
// DATA: in.WEIGHTS[0] = f32 1 2 3  1 2 3  1 2 3
// DATA: in.WEIGHTS[1] = f32 4 5 6  4 5 6  4 5 6
// EXPECT: out.SV_Target 1x1 = 3.0 4.0

struct Varyings {
  float4 position : SV_Position;
  nointerpolation float2 selected : SELECTED;
};

Varyings vertex(float4 unread : UNREAD, float2x3 weights : WEIGHTS, uint index : SV_VertexID) {
  Varyings result;
  result.position = float4(index == 1 ? 3 : -1, index == 2 ? 3 : -1, 0, 1);
  result.selected = float2(weights[0][2], weights[1][0]);
  return result;
}

float2 pixel(Varyings input) : SV_Target { return input.selected; }
