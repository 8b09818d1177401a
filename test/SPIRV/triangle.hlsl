// RUN: %check-vulkan --draw -fvk-invert-y

// A textured, lit triangle whose corners land at pixels (0, 0), (3.5, 0) and (0, 3.5), at depths
// 1, 2 and 4, so that interpolation has to correct for perspective.
// DISPATCH: 3
// DATA: in.POSITION = -1.0 1.0 1.0   1.5 2.0 2.0   -4.0 -3.0 4.0
// DATA: in.NORMAL   =  0.0 0.0 1.0   1.0 0.0 0.0    0.0  1.0 0.0
// DATA: in.TEXCOORD =  0.0 0.0       1.0 0.0        0.0  1.0
struct Vertex {
  float3 position : POSITION;
  float3 normal : NORMAL;
  float2 uv : TEXCOORD;
};

struct Varyings {
  float4 position : SV_Position;
  float3 normal : NORMAL;
  float2 uv : TEXCOORD;
};

// DATA: Scene = 1.0 0.0*3   0.0 1.0 0.0*2   0.0*2 1.0 1.0   0.0*2 -0.5 0.0   0.125
cbuffer Scene {
  float4x4 projection;
  float ambient;
}

struct Light {
  float3 direction;
  float3 color;
};
StructuredBuffer<Light> Lights; // DATA: Lights = 0.48 0.6 0.64 _   1.0 0.5 2.0 _

// DATA: Albedo 2x2 = 1.0 0.0 0.0 1.0   0.0 1.0 0.0 1.0   0.0 0.0 1.0 1.0   1.0*4
Texture2D Albedo;
SamplerState Smooth; // DATA: Smooth linear clamp

Varyings vertex(Vertex v) {
  Varyings result = {mul(projection, float4(v.position, 1)), v.normal, v.uv};
  return result;
}

// EXPECT: out.SV_Target 4x4 = ~0.8386 ~0.0000 ~0.0000 1.0  ~0.8289 ~0.0710 ~0.0000 1.0  ~0.1435 ~0.4108 ~0.0000 1.0  0.0*4
// EXPECT: out.SV_Target = ~0.9582 ~0.0000 ~0.0000 1.0  ~0.6069 ~0.2490 ~0.0000 1.0  0.0*8
// EXPECT: out.SV_Target = ~0.6482 ~0.0000 ~0.8464 1.0  0.0*12
// EXPECT: out.SV_Target = 0.0*16
float4 pixel(Varyings v) : SV_Target {
  float4 color = Albedo.Sample(Smooth, v.uv);
  Light light = Lights[0];
  color.rgb *= ambient + light.color * saturate(dot(normalize(v.normal), light.direction));
  return color;
}
