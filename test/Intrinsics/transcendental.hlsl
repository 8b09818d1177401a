// Exponential, logarithmic and trigonometric intrinsics.
// RUN: %check-values
// DATA: Zeros = 0
#include "Inputs/append.hlsli"

float2 callPow(float2 x, float y) { return pow(x, y); }

[numthreads(1, 1, 1)]
void main() {
  float2 x = makeOpaque(float2(0.5, 4));
  appendValue(exp(x));       // EXPECT: Out = ~1.6487 ~54.598
  appendValue(exp2(x));      // EXPECT: Out = ~1.4142 ~16.0
  appendValue(log(x));       // EXPECT: Out = ~-0.6931 ~1.3863
  appendValue(log2(x));      // EXPECT: Out = ~-1.0 ~2.0
  appendValue(log10(x));     // EXPECT: Out = ~-0.3010 ~0.6021
  appendValue(pow(x, x.yx)); // EXPECT: Out = ~0.0625 ~2.0
  appendValue(sqrt(x));      // EXPECT: Out = ~0.7071 2.0
  appendValue(rsqrt(x));     // EXPECT: Out = ~1.4142 ~0.5

  // pow(x, 2) expands to x * x, so its base may be negative.
  appendValue(pow(-x, 2));     // EXPECT: Out = 0.25 16.0
  appendValue(callPow(-x, 2)); // EXPECT: Out = 0.25 16.0
  appendValue(isnan(callPow(-x, 3))); // EXPECT: Out = 1 1
  // Constant folding rounds only the final result, so these are exact.
  appendValue((uint)pow(10, 3));     // EXPECT: Out = 1000
  appendValue((uint)log10(1000.0f)); // EXPECT: Out = 3
  appendValue((int)pow(-2.0f, 3));   // EXPECT: Out = -8

  appendValue(sin(x));          // EXPECT: Out = ~0.4794 ~-0.7568
  appendValue(cos(x));          // EXPECT: Out = ~0.8776 ~-0.6536
  appendValue(tan(x));          // EXPECT: Out = ~0.5463 ~1.1578
  appendValue(sinh(x));         // EXPECT: Out = ~0.5211 ~27.290
  appendValue(cosh(x));         // EXPECT: Out = ~1.1276 ~27.308
  appendValue(tanh(x));         // EXPECT: Out = ~0.4621 ~0.9993
  appendValue(asin(x.x));       // EXPECT: Out = ~0.5236
  appendValue(acos(x.x));       // EXPECT: Out = ~1.0472
  appendValue(atan(x));         // EXPECT: Out = ~0.4636 ~1.3258
  appendValue(degrees(x));      // EXPECT: Out = ~28.648 ~229.18
  appendValue(radians(x * 90)); // EXPECT: Out = ~0.7854 ~6.2832
  float2 sine, cosine;
  sincos(x, sine, cosine);
  appendValue(sine);            // EXPECT: Out = ~0.4794 ~-0.7568
  appendValue(cosine);          // EXPECT: Out = ~0.8776 ~-0.6536

  // The four quadrants, then the four half axes.
  appendValue(atan2(makeOpaque(float4(1, 1, -1, -1)), makeOpaque(float4(1, -1, -1, 1))));
  // EXPECT: Out = ~0.7854 ~2.3562 ~-2.3562 ~-0.7854
  appendValue(atan2(makeOpaque(float4(0, 1, 0, -1)), makeOpaque(float4(1, 0, -1, 0))));
  // EXPECT: Out = 0.0 ~1.5708 ~3.1416 ~-1.5708
}
