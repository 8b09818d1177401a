// Lights a textured surface.
#include "common.hlsli"

struct Varyings {
  float4 position : SV_Position;
  centroid float3 world : POSITION;
  float3 normal : NORMAL;
  float2 uv : TEXCOORD0;
  nointerpolation uint material : MATERIAL;
};
struct Targets {
  float4 color : SV_Target0;
  min16float2 gradient : SV_Target1;
};

Texture2D Materials[16] : register(t0, space1);
Texture2DArray<float> ShadowMaps : register(t2);
TextureCube<float3> Environment : register(t3);

float sampleShadow(Texture2DArray<float> maps, float3 position, uint layer) {
  float4 projected = mul(float4(position, 1), ViewProjection);
  projected.xyz /= projected.w;
  return maps.SampleCmpLevelZero(Shadow, float3(projected.xy, layer), projected.z);
}

Targets main(Varyings input, bool isFrontFace : SV_IsFrontFace) {
  Color albedo = Materials[NonUniformResourceIndex(input.material)].Sample(Linear, input.uv);
  clip(albedo.a - 0.5);
  if (fmod(input.position.x, 2) < sign(Time))
    discard;
  float3 normal = normalize(isFrontFace ? input.normal : -input.normal);
  float3 color = Environment.SampleLevel(Linear, normal, albedo.a * 8);
  for (uint i = 0; i < LIGHT_COUNT; ++i) {
    float visibility = 1;
    [flatten] if (Lights[i].castsShadow)
      visibility = sampleShadow(ShadowMaps, input.world, i);
    else if (i > 1)
      visibility = exp(-length(input.world));
    color += visibility * shade(Lights[i], input.world, normal, albedo.a);
  }
  Targets output;
  output.color = float4(pow(abs(color * albedo.rgb), 1 / 2.2), 1);
  output.gradient = min16float2(ddx(input.uv.x), ddy(input.uv.y));
  return output;
}
