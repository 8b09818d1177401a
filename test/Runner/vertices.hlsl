// RUN: %check-values --stage vs
// DISPATCH: 2
// DATA: in.POSITION = f32 1 2 3   4 5 6
// DATA: in.Bone1[1] = 7 8
// EXPECT: out.SV_Position = f32 1 2 3 1   4 5 6 1
// EXPECT: out.TEXCOORD2 = 7 0   8 1

float4 main(float3 position : POSITION, uint bones[2] : BONE1,
            uint vertex : SV_VertexID, out uint2 tag : TEXCOORD2) : SV_Position {
  tag = uint2(bones[1], vertex);
  return float4(position, 1);
}
