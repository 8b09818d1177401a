// A barrier blocks each wave until all have reached it, a wave that spins does not
// starve the others, and each group has its own groupshared memory.
// RUN: %check-values
// DISPATCH: 1 2
// WAVE: 4

RWStructuredBuffer<uint> Reversed; // EXPECT: Reversed = 11..0 111..100
RWStructuredBuffer<uint> Totals;   // EXPECT: Totals = 66 66
globallycoherent RWByteAddressBuffer Flags; // EXPECT: Flags = 1 1
groupshared uint Values[12], Total;

[numthreads(3, 2, 2)]
void main(uint index : SV_GroupIndex, uint3 group : SV_GroupID) {
  Values[index] = group.y * 100 + index;
  if (index == 11)
    Total = 0;
  GroupMemoryBarrierWithGroupSync();
  Reversed[group.y * 12 + index] = Values[11 - index];
  InterlockedAdd(Total, index);
  GroupMemoryBarrierWithGroupSync();

  if (index == 11)
    Flags.Store(group.y * 4, 1);
  if (index == 0) {
    uint flag = 0;
    while (!flag)
      Flags.InterlockedOr(group.y * 4, 0, flag);
    Totals[group.y] = Total;
  }
}
