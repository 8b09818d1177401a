// The result types of intrinsic calls with mixed argument types, and name lookup between intrinsics
// and user declarations.
// RUN: %check-values
// DATA: Zeros = 0
#include "Inputs/append.hlsli"

struct Pair { float a, b; };
float max(Pair p) { return p.a > p.b ? p.a : p.b; }
Pair abs(Pair p) { Pair r = {abs(p.a), abs(p.b)}; return r; }

static const uint Length = max(3, min(8, 5));
groupshared uint Sized[Length + (asuint(1.0f) >> 29)];

[numthreads(1, 1, 1)]
void main() {
  int i = makeOpaque(-3);
  uint u = makeOpaque(2u);
  float4 f = makeOpaque(float4(0.5, 1.5, 2.5, 3.5));
  bool isTrue = u > 0;

  appendValue(max(i, u));      // EXPECT: Out = -3  // the common type is uint
  appendValue(max(i, f.x));    // EXPECT: Out = 0.5
  appendValue(max(i, 1.5));    // EXPECT: Out = 1.5
  appendValue(max(isTrue, 0)); // EXPECT: Out = 1
  appendValue(abs(isTrue));    // EXPECT: Out = 1.0 // bool converts to float
  appendValue(sqrt(u * 8));    // EXPECT: Out = 4.0
  appendValue(lerp(i, u, 1));  // EXPECT: Out = 2.0
  appendValue(countbits(f.w)); // EXPECT: Out = 2   // 3.5 converts to 3
  appendValue(min(f, f.wz));   // EXPECT: Out = 0.5 1.5
  appendValue(cross(f, 1));    // EXPECT: Out = -1.0 2.0 -1.0
  appendValue(dot(f > 1, int4(1, 2, 4, 8))); // EXPECT: Out = 14

  appendValue(asfloat(0x40400000));      // EXPECT: Out = 3.0
  appendValue(asfloat(0xc0400000));      // EXPECT: Out = -3.0
  appendValue(asuint(1.0));              // EXPECT: Out = 0x3f800000
  appendValue(firstbithigh(0x80000000)); // EXPECT: Out = 31
  appendValue((uint)max(0xf0000000, 1)); // EXPECT: Out = 0xf0000000

  // A call with only literal arguments yields a literal, which has 64 bits until it is converted.
  appendValue((uint)(pow(2.0, 32.0) - 1)); // EXPECT: Out = 0xffffffff
  appendValue(u * max(1, 2) - 5 > 0);      // EXPECT: Out = 1
  appendValue(f.x * floor(2.5));           // EXPECT: Out = 1.0

  // An out argument is converted when it is copied back.
  int integerPart;
  appendValue(modf(f.w, integerPart)); // EXPECT: Out = 0.5
  appendValue(integerPart);            // EXPECT: Out = 3

  Pair p = {f.x, -f.y};
  appendValue(max(abs(p)));         // EXPECT: Out = 1.5
  float distance = f.y, length = 2;
  appendValue(distance * length);   // EXPECT: Out = 3.0
  appendValue((uint)sizeof(Sized)); // EXPECT: Out = 24
}
