// Interlocked operations on 64-bit integers.
// RUN: %check-values --from 6.6
// DATA: Zeros = 0
#include "Inputs/append.hlsli"

RWStructuredBuffer<int64_t> Signed; // DATA: Signed = i64 5 5
RWByteAddressBuffer Bytes;          // DATA: Bytes = u64 5*9
groupshared uint64_t Shared;

[numthreads(1, 1, 1)]
void main() {
  int64_t old;
  InterlockedMin(Signed[0], -5000000000, old); // EXPECT: Signed = i64 -5000000000
  appendValue(old);                            // EXPECT: Out = i64 5
  InterlockedCompareStore(Signed[1], 5, 1ll << 40); // EXPECT: Signed = i64 0x10000000000
  Shared = 0xffffffff;
  InterlockedAdd(Shared, makeOpaque(1u));
  appendValue(Shared);                         // EXPECT: Out = u64 0x100000000

  uint64_t big = makeOpaque(0x100000006ull), original;
  Bytes.InterlockedAdd64(0, big, original); // EXPECT: Bytes = u64 0x10000000b
  appendValue(original);                    // EXPECT: Out = u64 5
  Bytes.InterlockedAnd64(8, big);           // EXPECT: Bytes = u64 4
  Bytes.InterlockedOr64(16, big);           // EXPECT: Bytes = u64 0x100000007
  Bytes.InterlockedXor64(24, big);          // EXPECT: Bytes = u64 0x100000003
  Bytes.InterlockedMin64(32, -1);           // EXPECT: Bytes = i64 -1
  Bytes.InterlockedMax64(40, ~big);         // EXPECT: Bytes = u64 0xfffffffefffffff9
  Bytes.InterlockedExchange64(48, big, original); // EXPECT: Bytes = u64 0x100000006
  Bytes.InterlockedCompareStore64(56, 0x100000005, 1); // EXPECT: Bytes = u64 5
  Bytes.InterlockedCompareExchange64(64, 5, big, original); // EXPECT: Bytes = u64 0x100000006
}
