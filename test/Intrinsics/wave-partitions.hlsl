// Wave operations on groups of lanes.
// RUN: %check-values --from 6.5
// WAVE: 4
#include "Inputs/append-per-lane.hlsli"

[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  OutOffset = 4 * lane;
  int i = int4(3, -2, 6, 5)[lane];
  appendValue(WaveMatch(uint2(lane & 1, lane == 3)).x); // EXPECT: Out = 5 2 5 8

  uint4 group = WaveMatch(lane == 1);
  appendValue(group.x);                                 // EXPECT: Out = 13 2 13 13
  appendValue(WaveMultiPrefixSum(i, group));            // EXPECT: Out = 0 0 3 9
  appendValue(WaveMultiPrefixProduct((float)i, group)); // EXPECT: Out = 1.0 1.0 3.0 18.0
  appendValue(WaveMultiPrefixBitAnd(i, group));         // EXPECT: Out = -1 -1 3 2
  appendValue(WaveMultiPrefixBitOr(i, group));          // EXPECT: Out = 0 0 3 7
  appendValue(WaveMultiPrefixBitXor(i, group));         // EXPECT: Out = 0 0 3 5
  appendValue(WaveMultiPrefixCountBits(i > 3, group));  // EXPECT: Out = 0 0 0 1
}
