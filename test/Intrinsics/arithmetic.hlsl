// Arithmetic, rounding and floating-point decomposition and classification.
// RUN: %check-values
// DATA: Zeros = 0
#include "Inputs/append.hlsli"

[numthreads(1, 1, 1)]
void main() {
  float3 f = makeOpaque(float3(-2.5, 0.25, 3.5));
  int3 i = makeOpaque(int3(-7, 0, 9));
  uint2 u = makeOpaque(uint2(0xfffffff0, 3));

  appendValue(abs(f));              // EXPECT: Out = 2.5 0.25 3.5
  appendValue(abs(i));              // EXPECT: Out = 7 0 9
  appendValue(abs(u));              // EXPECT: Out = 0xfffffff0 3
  appendValue(clamp(f, -1, 1));     // EXPECT: Out = -1.0 0.25 1.0
  appendValue(clamp(i, -2, 5));     // EXPECT: Out = -2 0 5
  appendValue(clamp(u, 4, 8));      // EXPECT: Out = 8 4
  appendValue(max(f, 0));           // EXPECT: Out = 0.0 0.25 3.5
  appendValue(max(0, i));           // EXPECT: Out = 0 0 9
  appendValue(max(u, 5));           // EXPECT: Out = 0xfffffff0 5
  appendValue(min(f, 0));           // EXPECT: Out = -2.5 0.0 0.0
  appendValue(min(i, 1));           // EXPECT: Out = -7 0 1
  appendValue(min(u, 5));           // EXPECT: Out = 5 3
  appendValue(mad(f, 2, f.zyx));    // EXPECT: Out = -1.5 0.75 4.5
  appendValue(mad(i, i, 1));        // EXPECT: Out = 50 1 82
  appendValue(mad(u, 2, 32));       // EXPECT: Out = 0 38
  appendValue(sign(f));             // EXPECT: Out = -1 1 1
  appendValue(sign(i));             // EXPECT: Out = -1 0 1
  appendValue(sign(u));             // EXPECT: Out = 1 1
  appendValue(saturate(f));         // EXPECT: Out = 0.0 0.25 1.0
  appendValue(rcp(f.xy));           // EXPECT: Out = ~-0.4 4.0
  appendValue(lerp(f, 1, 0.5));     // EXPECT: Out = -0.75 0.625 2.25
  appendValue(step(0.25, f));       // EXPECT: Out = 0.0 1.0 1.0
  appendValue(smoothstep(0, 1, f)); // EXPECT: Out = 0.0 0.15625 1.0
  appendValue(fmod(f, 2));          // EXPECT: Out = -0.5 0.25 1.5
  appendValue(fmod(f, -2));         // EXPECT: Out = -0.5 0.25 1.5

  appendValue(ceil(f));       // EXPECT: Out = -2.0 1.0 4.0
  appendValue(floor(f));      // EXPECT: Out = -3.0 0.0 3.0
  appendValue(round(f));      // EXPECT: Out = -2.0 0.0 4.0
  appendValue(trunc(f));      // EXPECT: Out = -2.0 0.0 3.0
  appendValue(frac(f));       // EXPECT: Out = 0.5 0.25 0.5
  appendValue(ldexp(f, 3));   // EXPECT: Out = -20.0 2.0 28.0
  float3 part;
  appendValue(modf(f, part)); // EXPECT: Out = -0.5 0.25 0.5
  appendValue(part);          // EXPECT: Out = -2.0 0.0 3.0
  appendValue(frexp(float3(f.yz, i.y), part)); // EXPECT: Out = 0.5 0.875 0.0
  appendValue(part);          // EXPECT: Out = -1.0 2.0 0.0

  float4 special = asfloat(makeOpaque(uint4(0x7fc00000, 0xff800000, 0, 0x3f800000)));
  appendValue(isnan(special));    // EXPECT: Out = 1 0 0 0
  appendValue(isinf(special));    // EXPECT: Out = 0 1 0 0
  appendValue(isfinite(special)); // EXPECT: Out = 0 0 1 1
  appendValue(isnormal(special)); // EXPECT: Out = 0 0 0 1

  appendValue(AddUint64(u, uint2(0x11, 1)));            // EXPECT: Out = 1 5
  appendValue(AddUint64(u.xyyx, uint4(0xf, 1, -3, 2))); // EXPECT: Out = -1 4 0 0xfffffff3
}
