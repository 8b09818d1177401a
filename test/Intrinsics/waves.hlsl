// Wave operations and barriers.
// RUN: %check-values
// WAVE: 4
#include "Inputs/append-per-lane.hlsli"

groupshared uint Shared[4];

[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  OutOffset = 4 * lane;
  int i = int4(3, -2, 5, 1)[lane];
  uint u = i;
  float2 f = float2(i, 0.5);

  appendValue(WaveGetLaneCount());         // EXPECT: Out = 4*4
  appendValue(WaveGetLaneIndex());         // EXPECT: Out = 0..3
  appendValue(WaveIsFirstLane());          // EXPECT: Out = 1 0 0 0
  appendValue(WaveActiveAllTrue(i > 0));   // EXPECT: Out = 0*4
  appendValue(WaveActiveAnyTrue(i < 0));   // EXPECT: Out = 1*4
  appendValue(WaveActiveAllEqual(f).x);    // EXPECT: Out = 0*4
  appendValue(WaveActiveAllEqual(f).y);    // EXPECT: Out = 1*4
  appendValue(WaveActiveBallot(i > 0).x);  // EXPECT: Out = 13*4
  appendValue(WaveActiveCountBits(i > 0)); // EXPECT: Out = 3*4
  appendValue(WavePrefixCountBits(i > 0)); // EXPECT: Out = 0 1 1 2
  appendValue(WaveReadLaneAt(f, 2).x);     // EXPECT: Out = 5.0*4
  appendValue(WaveReadLaneAt(i < 0, 1));   // EXPECT: Out = 1*4
  appendValue(WaveReadLaneFirst(i));       // EXPECT: Out = 3*4

  appendValue(WaveActiveSum(f).y);       // EXPECT: Out = 2.0*4
  appendValue(WaveActiveProduct(i));     // EXPECT: Out = -30*4
  appendValue(WaveActiveMin(i));         // EXPECT: Out = -2*4
  appendValue(WaveActiveMin(u));         // EXPECT: Out = 1*4
  appendValue(WaveActiveMax(i));         // EXPECT: Out = 5*4
  appendValue(WaveActiveMax(u));         // EXPECT: Out = -2*4
  appendValue(WaveActiveMax(float2x2(f, -f))._m10); // EXPECT: Out = 2.0*4
  appendValue(WaveActiveBitAnd(u | 8));  // EXPECT: Out = 8*4
  appendValue(WaveActiveBitOr(u & 6));   // EXPECT: Out = 6*4
  appendValue(WaveActiveBitXor(u & 15)); // EXPECT: Out = 9*4
  appendValue(WavePrefixSum(i));         // EXPECT: Out = 0 3 1 6
  appendValue(WavePrefixProduct(f).x);   // EXPECT: Out = 1.0 3.0 -6.0 -30.0

  // Only the lanes that take the branch are active.
  int sum = 0;
  if (i > 1)
    sum = WaveActiveSum(i);
  appendValue(sum);                           // EXPECT: Out = 8 0 8 0

  appendValue(QuadReadAcrossX(i));          // EXPECT: Out = -2 3 1 5
  appendValue(QuadReadAcrossY(i));          // EXPECT: Out = 5 1 3 -2
  appendValue(QuadReadAcrossDiagonal(f).x); // EXPECT: Out = 1.0 5.0 -2.0 3.0
  appendValue(QuadReadLaneAt(i, 1));        // EXPECT: Out = -2*4
  appendValue(QuadAny(i < 0));              // EXPECT: Out = 1*4
  appendValue(QuadAll(i > 0));              // EXPECT: Out = 0*4
  appendValue(IsHelperLane());              // EXPECT: Out = 0*4

  Shared[lane] = i;
  GroupMemoryBarrierWithGroupSync();
  appendValue(Shared[3 - lane]);              // EXPECT: Out = 1 5 -2 3
}
