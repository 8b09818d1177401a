// Transforms a skinned vertex.
#include <common.hlsli>

struct Vertex {
  float3 position : POSITION;
  float3 normal : NORMAL;
  float2 uv : TEXCOORD0;
  uint4 joints : BLENDINDICES;
  float4 weights : BLENDWEIGHT;
};
struct Varyings {
  float4 position : SV_Position;
  float3x3 basis : BASIS;
  float2 uv : TEXCOORD0;
  nointerpolation uint material : MATERIAL;
};

cbuffer Skin : register(b1) { matrix Joints[64] : packoffset(c0); }
StructuredBuffer<float4x4> Instances : register(t0);
float WindSpeed;

Varyings main(Vertex input, uint instance : SV_InstanceID, uint id : SV_VertexID) {
  float4x4 skin = 0;
  for (int i = 0; i < 4; i++)
    skin += Joints[input.joints[i]] * input.weights[i];
  float4 position = mul(mul(float4(input.position, 1.0f), skin), transpose(Instances[instance]));
  position.xz += cos(Time * WindSpeed + skin._m30_m32) * skin[3].y;

  float3 normal = mul((float3x3)World, input.normal), tangent, bitangent = {1, 0, 0};
  computeBasis(normal, tangent, bitangent);
  Varyings output = (Varyings)0;
  output.position = mul(ViewProjection, float4(mul(World, position), 1));
  output.basis = float3x3(tangent, bitangent, normal);
  output.uv = id == 0 ? 0.0.xx : input.uv * float2(2, -2) + 1;
  output.material = instance / 3;
  return output;
}
