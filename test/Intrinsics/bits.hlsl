// Logic, operations on bits, and packed values.
// RUN: %check-values --from 6.6
// DATA: Zeros = 0
#include "Inputs/append.hlsli"

[numthreads(1, 1, 1)]
void main() {
  uint4 u = makeOpaque(uint4(0, 1, 0x00f0, 0x80000000));
  int3 i = makeOpaque(int3(-1, -256, 5));
  appendValue(all(u));               // EXPECT: Out = 0
  appendValue(all(u.yzw));           // EXPECT: Out = 1
  appendValue(any(u));               // EXPECT: Out = 1
  appendValue(any(u.x));             // EXPECT: Out = 0
  appendValue(all(makeOpaque(float2x2(0.5, 1, 2, 3)))); // EXPECT: Out = 1
  appendValue(and(u.xyz, i < 0));    // EXPECT: Out = 0 1 0
  appendValue(or(u.xxy, i == -1));   // EXPECT: Out = 1 0 1
  appendValue(select(i < 0, i, 9));  // EXPECT: Out = -1 -256 9
  appendValue(select(u.x, i, 0.5f)); // EXPECT: Out = 0.5 0.5 0.5

  appendValue(countbits(u));    // EXPECT: Out = 0 1 4 1
  appendValue(firstbitlow(u));  // EXPECT: Out = -1 0 4 31
  appendValue(firstbithigh(u)); // EXPECT: Out = -1 0 7 31
  appendValue(firstbithigh(i)); // EXPECT: Out = -1 7 2
  appendValue(reversebits(u));  // EXPECT: Out = 0 0x80000000 0x0f000000 1

  float2 f = makeOpaque(float2(1, -2.5));
  appendValue(asuint(f));       // EXPECT: Out = 0x3f800000 0xc0200000
  appendValue(asint(f) >> 31);  // EXPECT: Out = 0 -1
  appendValue(asuint(i) >> 31); // EXPECT: Out = 1 1 0
  appendValue(asfloat(asuint(f) + 0x800000) + 1); // EXPECT: Out = 3.0 -4.0
  appendValue(f32tof16(f));     // EXPECT: Out = 0x3c00 0xc100
  appendValue(f16tof32(makeOpaque(uint2(0x3800, 0xffff4200)))); // EXPECT: Out = 0.5 3.0
  appendValue(D3DCOLORtoUBYTE4(makeOpaque(float4(0, 0.2, 1, 0.5)))); // EXPECT: Out = 255 51 0 127

  uint bytes = makeOpaque(0xff02fe04u);
  appendValue(dot4add_u8packed(bytes, 0x01010102, 10)); // EXPECT: Out = 529
  appendValue(dot4add_i8packed(bytes, 0x01010102, 10)); // EXPECT: Out = 17
  appendValue(unpack_u8u32(bytes));       // EXPECT: Out = 4 254 2 255
  appendValue(unpack_s8s32(bytes));       // EXPECT: Out = 4 -2 2 -1
  int4 wide = makeOpaque(int4(1, -2, 300, -300));
  appendValue((uint)pack_u8(wide));       // EXPECT: Out = 0xd42cfe01
  appendValue((uint)pack_s8(wide));       // EXPECT: Out = 0xd42cfe01
  appendValue((uint)pack_clamp_u8(wide)); // EXPECT: Out = 0x00ff0001
  appendValue((uint)pack_clamp_s8(wide)); // EXPECT: Out = 0x807ffe01
  // msad4 ignores the bytes that are zero in the reference.
  appendValue(msad4(makeOpaque(0x00030201u), uint2(0x04030201, 0x08070605), uint4(10, 20, 30, 40)));
  // EXPECT: Out = 10 23 36 49
}
