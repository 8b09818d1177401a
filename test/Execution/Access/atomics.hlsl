// An atomic operation modifies exactly one 32-bit word of a buffer, a texture or groupshared
// memory.
// RUN: %check-values
struct Histogram { uint id; uint buckets[2]; int3 extremes; };
RWStructuredBuffer<Histogram> Histograms;
// DATA: Histograms = 9 0 0 9 0 0
// EXPECT: Histograms = 9 2 4 9 -3 3
RWByteAddressBuffer Bytes;
// DATA: Bytes = 0 0xFF 5 1 1
// EXPECT: Bytes = 15 0xF0 10 8 7
RWBuffer<uint> Typed;       // EXPECT: Typed = 0 6
RWTexture2D<uint> Image;    // EXPECT: Image 2x1 = 0 4
RWStructuredBuffer<uint> Out; // EXPECT: Out = 2 4 1 1
struct Bin { uint pad; uint2 sums; };
groupshared Bin Bins[2];

[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  InterlockedAdd(Histograms[0].buckets[t & 1], t);
  InterlockedMin(Histograms[0].extremes.y, -(int)t);
  InterlockedMax(Histograms[0].extremes[2], (int)t);
  Bytes.InterlockedOr(0, 1u << t);
  Bytes.InterlockedAnd(4, ~(1u << t));
  Bytes.InterlockedXor(8, 1u << t);
  InterlockedAdd(Typed[1], t);
  InterlockedAdd(Image[uint2(1, 0)], 1);
  Bins[t >> 1].sums[t & 1] = 0;
  GroupMemoryBarrierWithGroupSync();
  InterlockedAdd(Bins[t & 1].sums.y, t);
  GroupMemoryBarrierWithGroupSync();
  if (t == 0) {
    Out[0] = Bins[0].sums.y;
    Out[1] = Bins[1].sums.y;
    Bytes.InterlockedExchange(12, 8, Out[2]);
    Bytes.InterlockedCompareExchange(16, 1, 7, Out[3]);
  }
}
