// RUN: %check-values --from 6.6
struct Stamp { uint id; uint64_t ticks; float level; };
RWStructuredBuffer<Stamp> Stamps;
// DATA: Stamps = 1 _  u64 0xFFFFFFFF  f32 0.5 _
// EXPECT: Stamps = 1 _  u64 0x100000001  f32 2.5 _
RWByteAddressBuffer Bytes;  // EXPECT: Bytes = u64 0 0x200000000
RWBuffer<uint64_t> Typed;   // EXPECT: Typed = u64 0x300000000
groupshared uint64_t Total;
groupshared float Levels[2];

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  if (t == 0)
    Total = 0;
  Levels[t] = 1;
  GroupMemoryBarrierWithGroupSync();
  uint64_t big = (uint64_t)(t + 1) << 32;
  InterlockedAdd(Stamps[0].ticks, (uint64_t)1);
  Bytes.InterlockedMax64(8, big);
  InterlockedOr(Total, big);
  float old;
  InterlockedExchange(Levels[t], 1.5, old);
  GroupMemoryBarrierWithGroupSync();
  if (t == 0) {
    InterlockedAdd(Typed[0], Total);
    InterlockedCompareStoreFloatBitwise(Stamps[0].level, 0.5, old + Levels[1]);
  }
}
