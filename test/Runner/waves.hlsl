// Lanes reconverge after a branch, at each iteration of a loop, and after it.
// RUN: %check-values
// WAVE: 4

RWStructuredBuffer<uint4> Out;
// EXPECT: Out = 2 4 0 4   4 4 4 4   2 4 7 4   4 4 9 4
// EXPECT: Out = 4 2 0 2   5 2 2 2

[numthreads(6, 1, 1)]
void main(uint index : SV_GroupIndex) {
  uint4 result = 0;
  if (index % 2)
    result.x = WaveActiveSum(index);
  else
    result.x = WaveActiveMax(index);
  result.y = WaveActiveCountBits(true);
  for (uint iteration = 0; iteration < WaveGetLaneIndex(); ++iteration)
    result.z += WaveActiveCountBits(true) + 1;
  result.w = countbits(WaveActiveBallot(true).x);
  Out[index] = result;
}
