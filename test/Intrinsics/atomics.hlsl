// Interlocked operations on each kind of memory.
// RUN: %check-values
// DATA: Zeros = 0
#include "Inputs/append.hlsli"

struct Totals { int minimum; uint2 pair; float weight; };

RWBuffer<int> Typed;                // DATA: Typed = 5*6
RWStructuredBuffer<Totals> Members; // DATA: Members = 5  5 5  1.0
RWTexture2D<uint> Texels;           // DATA: Texels 2x1 = 5 5
RWByteAddressBuffer Bytes;          // DATA: Bytes = 5*10 1.0 1.0
groupshared int Shared;
groupshared float SharedFloat;

[numthreads(1, 1, 1)]
void main() {
  int old;
  InterlockedAdd(Typed[0], -2, old);       // EXPECT: Typed = 3
  appendValue(old);                        // EXPECT: Out = 5
  InterlockedAnd(Typed[1], 6);             // EXPECT: Typed = 4
  InterlockedOr(Typed[2], 6);              // EXPECT: Typed = 7
  InterlockedXor(Typed[3], 6);             // EXPECT: Typed = 3
  InterlockedCompareStore(Typed[4], 4, 9); // EXPECT: Typed = 5
  InterlockedCompareExchange(Typed[5], 5, 9, old); // EXPECT: Typed = 9
  appendValue(old);                        // EXPECT: Out = 5

  // The type of the destination determines whether the comparison is signed.
  InterlockedMin(Members[0].minimum, -1); // EXPECT: Members = -1
  InterlockedMin(Members[0].pair.x, -1);  // EXPECT: Members = 5
  InterlockedMax(Members[0].pair[1], -1); // EXPECT: Members = -1
  float oldFloat;
  InterlockedExchange(Members[0].weight, 2.5, oldFloat); // EXPECT: Members = 2.5
  appendValue(oldFloat);                  // EXPECT: Out = 1.0
  InterlockedExchange(Texels[uint2(1, 0)], 8, old); // EXPECT: Texels = 5 8

  Shared = 1;
  InterlockedMax(Shared, makeOpaque(-4));
  InterlockedAdd(Shared, 10, old);
  appendValue(int2(old, Shared));             // EXPECT: Out = 1 11
  SharedFloat = 0.5;
  InterlockedCompareExchangeFloatBitwise(SharedFloat, 0.5, 4, oldFloat);
  InterlockedCompareStoreFloatBitwise(SharedFloat, 0.5, 8);
  appendValue(float2(oldFloat, SharedFloat)); // EXPECT: Out = 0.5 4.0

  // For a byte-address buffer, the type of the value determines whether it is signed.
  uint original;
  Bytes.InterlockedMin(0, makeOpaque(-1));
  Bytes.InterlockedMin(0, 3, original);             // EXPECT: Bytes = 3
  appendValue(original);                            // EXPECT: Out = -1
  Bytes.InterlockedMax(4, makeOpaque(0x80000000u)); // EXPECT: Bytes = 0x80000000
  Bytes.InterlockedMax(8, -1);                      // EXPECT: Bytes = 5
  Bytes.InterlockedAdd(12, 2);                      // EXPECT: Bytes = 7
  Bytes.InterlockedAnd(16, 6);                      // EXPECT: Bytes = 4
  Bytes.InterlockedOr(20, 6);                       // EXPECT: Bytes = 7
  Bytes.InterlockedXor(24, 6);                      // EXPECT: Bytes = 3
  Bytes.InterlockedExchange(28, 1, original);       // EXPECT: Bytes = 1
  Bytes.InterlockedCompareStore(32, 5, 2);          // EXPECT: Bytes = 2
  Bytes.InterlockedCompareExchange(36, 4, 2, original); // EXPECT: Bytes = 5
  Bytes.InterlockedExchangeFloat(40, 2, oldFloat);      // EXPECT: Bytes = 2.0
  Bytes.InterlockedCompareExchangeFloatBitwise(44, 1, 3, oldFloat); // EXPECT: Bytes = 3.0
  appendValue(oldFloat);                            // EXPECT: Out = 1.0
}
