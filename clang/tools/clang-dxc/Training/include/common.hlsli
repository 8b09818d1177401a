// Declarations that the training shaders share.
#pragma once
#ifndef COMMON_HLSLI
#define COMMON_HLSLI

#define CONCATENATE(a, b) a##b
#define REGISTER(kind, index) register(CONCATENATE(kind, index))
#define SQUARE(x) ((x) * (x))
#define CALL(function, ...) function(__VA_ARGS__)
#if !defined(LIGHT_COUNT) || LIGHT_COUNT < 1
#undef LIGHT_COUNT
#define LIGHT_COUNT 4
#elif (LIGHT_COUNT & 1) == 1 && __HLSL_VERSION >= 2021
#error LIGHT_COUNT must be even
#else
#pragma warning(disable : 3557)
#endif
#ifdef LIGHT_COUNT
#define COMPUTE_FLAGS "RootFlags(0), "
#else
#define COMPUTE_FLAGS
#endif

/* Constants of each kind. */
static const float Pi = 3.14159265f;
static const float InversePi = 1.0 / Pi;
static const uint TileSize = 1u << 3;
static const int Bias = -(int)(TileSize * 2 + 1) / 3;
static const float3 Luminance = float3(0.2126, 0.7152, 0.0722);
static const float Weights[] = {0.0625, 0.25, 0.375, 0.25, 6.25e-2};
static const int2 Offsets[2][2] = {{int2(-1, 0), int2(1, 0)}, {{0, -1}, {0, 1}}};
static const float3x3 ToXYZ = {0.41, 0.36, 0.18, 0.21, 0.72, 0.07, 0.02, 0.12, 0.95};

typedef vector<float, 4> Color;
using Index = uint;
enum LightKind { Directional, Point = 2, Spot };

struct Light {
  float3 position;
  float radius;
  half3 color;
  uint kind;
  bool castsShadow;

  float getFalloff(float3 target) {
    return saturate(1 - SQUARE(distance(position, target) / radius));
  }
};

cbuffer Frame : REGISTER(b, 0) {
  float4x4 ViewProjection;
  row_major float3x4 World;
  Light Lights[LIGHT_COUNT];
  float3 Eye;
  float Time;
  uint2 Size;
  int Count;
};

SamplerState Linear : register(s0);
SamplerComparisonState Shadow : register(s1, space0);

namespace math {
template <typename T> T remap(T x, T low, T high) { return (x - low) / (high - low); }

template <typename T, int N> struct Sum {
  T terms[N];
  T get() {
    T total = (T)0;
    for (int i = 0; i < N; ++i)
      total += terms[i];
    return total;
  }
};

inline uint hash(uint x) {
  x ^= x >> 16;
  x *= 0x7feb352dU;
  return ~x ^ (x << 5 | x % 7);
}
uint hash(const uint2 v) { return hash(v.x + hash(v.y)); }
} // namespace math

void computeBasis(in float3 normal, out float3 tangent, inout float3 bitangent, float scale = 1) {
  tangent = normalize(cross(abs(normal.z) < 0.999 ? float3(0, 0, 1) : bitangent, normal));
  bitangent = cross(normal, tangent) * scale;
}

float3 shade(Light light, float3 position, float3 normal, float roughness) {
  float3 direction = normalize(light.position - position);
  float cosine = max(dot(normal, direction), 0.0f);
  float specular = pow(saturate(dot(reflect(-direction, normal), normalize(Eye - position))),
                       exp2(10 * roughness + 1));
  switch (light.kind) {
  case Directional:
    break;
  case Point:
  case Spot:
    cosine *= light.getFalloff(position);
    break;
  default:
    return 0;
  }
  return light.color * (cosine * InversePi + specular * pow(1 - cosine, 5));
}

float3 rotateAxes(float3 v) {
  float components[3] = {v.y, v.z, v.x};
  v.z = components[2];
  return float3(components[0], components[1], v.z);
}

// No shader calls this function, so the compiler prunes it.
float3 decodeGamma(float3 color) { return pow(color, 2.2); }

#endif
