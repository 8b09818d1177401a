// Structuring the control flow preserves the set of active lanes at each wave operation.
// RUN: %check-values --from 6.5
// RUN: %check-vulkan
// WAVE: 8

StructuredBuffer<uint> Keys; // DATA: Keys = 0 1 2 0 1 0 3 0
RWStructuredBuffer<uint> AfterMerge, AtBreak, Fallthrough, AfterReturn, AfterContinue, PrefixSums;

uint countUnlessZero(uint key) {
  [loop] for (uint i = 0; i < 3; ++i)
    [loop] for (uint j = 0; j < 2; ++j)
      if (key == 2 * i + j + 1)
        return i;
  return 10 * WaveActiveCountBits(true);
}

[numthreads(8, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  uint key = Keys[lane];

  // Two edges lead to the `else`, which must run once.
  // EXPECT: AfterMerge = 6 102 6 6 102 6 6 6
  if (key > 0 && Keys[key] == 1)
    AfterMerge[lane] = 100 + WaveActiveCountBits(true);
  else
    AfterMerge[lane] = WaveActiveCountBits(true);

  // EXPECT: AtBreak = 4 2 1 4 2 4 1 4
  while (true) {
    if (key == WaveReadLaneFirst(key)) {
      AtBreak[lane] = WaveActiveCountBits(true);
      break;
    }
  }

  // EXPECT: Fallthrough = 46 6 1 46 6 46 0 46
  uint count = 0;
  switch (key) {
  case 0:
    count = 10 * WaveActiveCountBits(true);
  case 1:
    count += WaveActiveCountBits(true);
    break;
  case 2:
    count = WaveActiveCountBits(true);
  }
  Fallthrough[lane] = count;

  // EXPECT: AfterReturn = 840 800 800 840 800 840 801 840
  uint returned = countUnlessZero(key);
  AfterReturn[lane] = returned + 100 * WaveActiveCountBits(true);

  // EXPECT: AfterContinue = 13 11 10 13 11 13 17 13
  uint total = 0;
  [loop] for (uint i = 0; i < 3; ++i) {
    if (key == i)
      continue;
    total += WaveActiveCountBits(true);
  }
  AfterContinue[lane] = total;

  // EXPECT: PrefixSums = 0 0 0 0 1 3 0 8
  PrefixSums[lane] = WaveMultiPrefixSum(lane, WaveMatch(key));
}
