// A discarded pixel, or one outside the image, is a helper lane: it contributes to
// derivatives, but writes nothing and is excluded from wave operations.
// RUN: %check-values --stage ps
// DISPATCH: 3 2
// DATA: in.TEXCOORD = f32 1 -2 3   4 8 6
// EXPECT: out.SV_Target = f32 0.5 -3 5   0 0 0     2.5 0 5
// EXPECT: out.SV_Target = f32 0.5 4 5    1.5 4 5   2.5 0 5

RWByteAddressBuffer Count : register(u1); // EXPECT: Count = 5

float3 main(float4 position : SV_Position, float value : TEXCOORD) : SV_Target {
  clip(value);
  Count.InterlockedAdd(0, 1);
  return float3(position.x, ddx_fine(value), WaveActiveCountBits(true));
}
