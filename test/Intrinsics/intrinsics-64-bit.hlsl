// Intrinsics on 64-bit types.
// RUN: %check-values
// DATA: Zeros = 0
#include "Inputs/append.hlsli"

[numthreads(1, 1, 1)]
void main() {
  double2 d = makeOpaque(double2(-1.5, 0.25));
  appendValue(abs(d));              // EXPECT: Out = f64 1.5 0.25
  appendValue(saturate(d));         // EXPECT: Out = f64 0.0 0.25
  appendValue(rcp(d.y));            // EXPECT: Out = f64 4.0
  appendValue(max(d, 0.1));         // EXPECT: Out = f64 0.1 0.25
  appendValue(mad(d, 2, 1));        // EXPECT: Out = f64 -2.0 1.5
  appendValue(fma(d, d, d));        // EXPECT: Out = f64 0.75 0.3125
  appendValue(mul(double2x2(d, d.yx), d)); // EXPECT: Out = f64 2.3125 -0.75
  appendValue(asdouble(0, makeOpaque(0x40080000u))); // EXPECT: Out = f64 3.0
  appendValue(d.y * sqrt(2.0) * 4); // EXPECT: Out = f64 1.4142135623730951
  uint2 low, high;
  asuint(d, low, high);
  appendValue(uint4(low, high));    // EXPECT: Out = 0 0 0xbff80000 0x3fd00000
  appendValue(sign(d));             // EXPECT: Out = -1 1
  // An operation that DXIL lacks for double is computed in float.
  appendValue(floor(d));            // EXPECT: Out = -2.0 0.0

  int64_t2 i = makeOpaque(int64_t2(-5000000000ll, 3));
  uint64_t2 u = makeOpaque(uint64_t2(0x8000000000000000ull, 0x100000010ull));
  appendValue(abs(i));              // EXPECT: Out = i64 5000000000 3
  appendValue(min(i, 0));           // EXPECT: Out = i64 -5000000000 0
  appendValue(min(u, 0x200000000)); // EXPECT: Out = u64 0x200000000 0x100000010
  appendValue(dot(i, int2(2, 1)));  // EXPECT: Out = i64 -9999999997
  appendValue(reversebits(u));      // EXPECT: Out = u64 1 0x0800000080000000
  appendValue(countbits(u));        // EXPECT: Out = 1 2
  appendValue(firstbitlow(u));      // EXPECT: Out = 63 4
  appendValue(firstbithigh(u));     // EXPECT: Out = 63 32
  appendValue(firstbithigh(i));     // EXPECT: Out = 32 1
}
