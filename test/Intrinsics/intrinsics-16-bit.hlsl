// Intrinsics on 16-bit types.
// RUN: %check-values --from 6.6 -enable-16bit-types
// DATA: Zeros = 0
#include "Inputs/append.hlsli"

[numthreads(1, 1, 1)]
void main() {
  half2 h = makeOpaque(half2(-1.5, 4));
  appendValue(abs(h));             // EXPECT: Out = f16 1.5 4.0
  appendValue(lerp(h, 0, 0.5));    // EXPECT: Out = f16 -0.75 2.0
  appendValue(pow(h.yy, half2(0.5, 3))); // EXPECT: Out = f16 ~2.0 ~64.0
  appendValue(dot(h, h).xx);       // EXPECT: Out = f16 18.25 18.25
  appendValue(max(h, 0.0f));       // EXPECT: Out = 0.0 4.0
  appendValue(dot2add(h, h, 0.5)); // EXPECT: Out = 18.75
  appendValue(asuint16(h));        // EXPECT: Out = u16 0xbe00 0x4400
  appendValue(asint16(h) >> 15);   // EXPECT: Out = i16 -1 0

  // The normal value of smallest magnitude, the largest subnormal, infinity and a NaN.
  half4 special = asfloat16(makeOpaque(uint16_t4(0x8400, 0x03ff, 0x7c00, 0x7e00)));
  appendValue(isnormal(special)); // EXPECT: Out = 1 0 0 0
  appendValue(isfinite(special)); // EXPECT: Out = 1 1 0 0
  appendValue(isnan(special));    // EXPECT: Out = 0 0 0 1

  int16_t2 i = makeOpaque(int16_t2(-300, 6));
  uint16_t2 u = makeOpaque(uint16_t2(0xc000, 0x3c00));
  appendValue(asfloat16(u) * 2); // EXPECT: Out = f16 -4.0 2.0
  appendValue(abs(i));           // EXPECT: Out = i16 300 6
  appendValue(min(u, 0x4000));   // EXPECT: Out = u16 0x4000 0x3c00
  appendValue(reversebits(u));   // EXPECT: Out = u16 3 0x3c
  appendValue(countbits(u));     // EXPECT: Out = 2 4
  appendValue(firstbithigh(u));  // EXPECT: Out = 15 13
  appendValue(firstbithigh(i));  // EXPECT: Out = 8 2
  appendValue(unpack_s8s16(makeOpaque(0xff02fe04u))); // EXPECT: Out = i16 4 -2 2 -1
  appendValue(unpack_u8u16(makeOpaque(0xff02fe04u))); // EXPECT: Out = u16 4 254 2 255
  appendValue((uint)pack_clamp_s8(i.xyxy));           // EXPECT: Out = 0x06800680
}
