// A load returns its status, and a globallycoherent load is repeated in each loop iteration.
// RUN: %check-values
struct Pair { uint a; float b; };
StructuredBuffer<Pair> Pairs; // DATA: Pairs = 1 2.0
Buffer<uint2> Typed;          // DATA: Typed = 3 4
ByteAddressBuffer Bytes;      // DATA: Bytes = 5 6
globallycoherent RWStructuredBuffer<uint> Flag; // EXPECT: Flag = 3
RWStructuredBuffer<uint> Out; // EXPECT: Out = 2 4 6 3

[numthreads(1, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint s0, s1, s2;
  Out[0] = Pairs.Load(t, s0).b;
  Out[1] = Typed.Load(t, s1).y;
  Out[2] = Bytes.Load2(t, s2).y;
  Out[3] = CheckAccessFullyMapped(s0) + CheckAccessFullyMapped(s1) + CheckAccessFullyMapped(s2);
  while (Flag[0] < 3)
    InterlockedAdd(Flag[0], 1);
}
