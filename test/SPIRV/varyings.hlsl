// RUN: %check-vulkan --draw -fvk-use-dx-position-w

// One triangle covers a row of four pixels. Its second vertex has w = 2, so an attribute that is 0
// at the left edge and 8 at that vertex interpolates to 8 t / (2 - t) with perspective correction,
// and to 8 t without, where t = (x + 0.5) / 8.
// DISPATCH: 3
// DATA: in.ROWS[0] = 1.0 2.0   0.0*4
// DATA: in.ROWS[1] = 3.0 4.0   0.0*4
// DATA: in.TAG = -7 8 9
struct Varyings {
  float4 position : SV_Position;
  float smooth : SMOOTH;
  noperspective float screenLinear : SCREEN_LINEAR;
  nointerpolation row_major float2x2 rows : ROWS;
  int tag : TAG;
  bool first : FIRST;
  float slopes[2] : SLOPES;
  float plane : SV_ClipDistance;
};

Varyings vertex(row_major float2x2 rows : ROWS, int tag : TAG, uint id : SV_VertexID) {
  const float4 corners[] = {float4(-1, -1, 0.5, 1), float4(6, -2, 1, 2), float4(-1, 7, 0.5, 1)};
  float value = id == 1 ? 8 : 0;
  // The clip distance clips the last pixel.
  Varyings v = {corners[id], value, value, rows, tag, id == 0, 1, value, id == 1 ? -10 : 3};
  return v;
}

struct Targets {
  // EXPECT: out.SV_Target0 4x1 = ~0.258 0.5 ~1.032 0.5   ~0.828 1.5 ~1.103 1.5
  // EXPECT: out.SV_Target0     = ~1.481 2.5 ~1.185 2.5   0.0*4
  float4 blends : SV_Target0;
  // EXPECT: out.SV_Target1 4x1 = -7 1 1 2   -7 1 1 4   -7 1 1 2   0*4
  int4 constants : SV_Target1;
  // EXPECT: out.SV_Target3 4x1 = ~1.0 1.0   ~1.0 ~0.828   ~1.0 1.0   0.0*2
  float2 slopes : SV_Target3;
  // EXPECT: out.SV_Depth 4x1 = ~0.05 ~0.15 ~0.25 0.0
  float depth : SV_Depth;
};

Targets pixel(Varyings v, bool isFront : SV_IsFrontFace) {
  uint odd = uint(v.position.x) % 2;
  Targets t;
  t.blends = float4(v.smooth, round(2 * v.screenLinear) / 2, v.position.w, v.position.x);
  t.constants = int4(v.tag, v.first, isFront, v.rows[odd].y);
  t.slopes = float2(ddx(v.screenLinear), EvaluateAttributeCentroid(v.slopes[odd]));
  t.depth = v.position.z * v.position.x / 5;
  return t;
}
