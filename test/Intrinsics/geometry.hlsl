// Intrinsics that combine the components of vectors and matrices: products, lengths, determinants.
// RUN: %check-values
// DATA: Zeros = 0
#include "Inputs/append.hlsli"

[numthreads(1, 1, 1)]
void main() {
  float4 a = makeOpaque(float4(1, 2, 3, 4)), b = makeOpaque(float4(-2, 5, 0.5, 1));
  appendValue(dot(a.x, b.x));           // EXPECT: Out = -2.0
  appendValue(dot(a.xy, b.xy));         // EXPECT: Out = 8.0
  appendValue(dot(a.xyz, b.xyz));       // EXPECT: Out = 9.5
  appendValue(dot(a, b));               // EXPECT: Out = 13.5
  appendValue(dot(a, 1));               // EXPECT: Out = 10.0
  appendValue(dot((int3)a, (int3)b));   // EXPECT: Out = 8
  appendValue(dot((uint4)a, (uint4)a)); // EXPECT: Out = 30
  appendValue(cross(a.xyz, b.xyz));     // EXPECT: Out = -14.0 -6.5 9.0
  appendValue(length(a.zw));            // EXPECT: Out = 5.0
  appendValue(length(b.x));             // EXPECT: Out = 2.0
  appendValue(distance(a.xy, float2(4, 6))); // EXPECT: Out = 5.0
  appendValue(normalize(a.zw));         // EXPECT: Out = ~0.6 ~0.8
  appendValue(dst(a, b));               // EXPECT: Out = 1.0 10.0 3.0 1.0
  appendValue(faceforward(a.xy, a.xy, b.xy));  // EXPECT: Out = -1.0 -2.0
  appendValue(faceforward(a.xy, a.xy, -b.xy)); // EXPECT: Out = 1.0 2.0
  appendValue(lit(b.z, b.z, a.z));      // EXPECT: Out = 1.0 0.5 ~0.125 1.0
                                        // EXPECT-SPIRV: Out = 1.0 0.5 1.5 1.0
  appendValue(lit(b.z, b.x, a.z));      // EXPECT: Out = 1.0 0.5 0.0 1.0
  appendValue(lit(b.x, b.z, a.z));      // EXPECT: Out = 1.0 0.0 0.0 1.0

  float2 ray = makeOpaque(float2(0.6, -0.8)), up = float2(0, 1);
  appendValue(reflect(ray, up));      // EXPECT: Out = ~0.6 ~0.8
  appendValue(refract(ray, up, 0.5)); // EXPECT: Out = ~0.3 ~-0.9539
  appendValue(refract(ray, up, 2));   // EXPECT: Out = 0.0 0.0

  float2x3 m = makeOpaque(float2x3(1, 2, 3, 4, 5, 6));
  float3x2 t = transpose(m);
  appendValue(float3(t[0], t[1].x)); // EXPECT: Out = 1.0 4.0 2.0
  appendValue(float3(t[1].y, t[2])); // EXPECT: Out = 5.0 3.0 6.0
  appendValue(mul(a.y, a.z));        // EXPECT: Out = 6.0
  appendValue(mul(2, a.xy));         // EXPECT: Out = 2.0 4.0
  appendValue(mul(m, 2)[1]);         // EXPECT: Out = 8.0 10.0 12.0
  appendValue(mul(a, b));            // EXPECT: Out = 13.5
  appendValue(mul(a.xy, m));         // EXPECT: Out = 9.0 12.0 15.0
  appendValue(mul(m, a.xyz));        // EXPECT: Out = 14.0 32.0
  appendValue((float4)mul(m, t));    // EXPECT: Out = 14.0 32.0 32.0 77.0
  appendValue(mul(t, m)[2]);         // EXPECT: Out = 27.0 36.0 45.0
  appendValue(mul((int2x3)m, int3(1, 0, -1))); // EXPECT: Out = -2 -2
  // If the inner dimensions differ, the longer operand is truncated.
  appendValue(mul(a.xyz, m));        // EXPECT: Out = 9.0 12.0 15.0
  appendValue(mul(m, a.xy));         // EXPECT: Out = 5.0 14.0

  appendValue(determinant(makeOpaque(float1x1(7)))); // EXPECT: Out = 7.0
  appendValue(determinant((float2x2)m));             // EXPECT: Out = -3.0
  appendValue(determinant(float3x3(m, b.xyz)));      // EXPECT: Out = 34.5
  appendValue(determinant(makeOpaque(float4x4(2, 0, 1, 3,
                                1, 4, 0, 2,
                                0, 1, 5, 1,
                                3, 2, 1, 0))));      // EXPECT: Out = -193.0

  // Element-wise intrinsics take matrices too.
  appendValue(max(m, 3)[0]);        // EXPECT: Out = 3.0 3.0 3.0
  appendValue(lerp(m, 0, 0.5)[1]);  // EXPECT: Out = 2.0 2.5 3.0
  appendValue(isinf(m)[1]);         // EXPECT: Out = 0 0 0
  appendValue(transpose(m > 2)[0]); // EXPECT: Out = 0 1
}
