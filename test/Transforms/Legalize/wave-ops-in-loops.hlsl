// A wave op before a break or a return runs with the lanes of its own iteration.
// RUN: %check-values
// WAVE: 4

StructuredBuffer<uint> Keys;  // DATA: Keys = 5 9 5 5
RWStructuredBuffer<uint3> Out; // EXPECT: Out = 3 5 3  1 1 1  3 5 3  3 5 3

uint countLanes() { return WaveActiveCountBits(true); }

uint sumByKey(uint key, uint value) {
  for (;;)
    if (key == WaveReadLaneFirst(key))
      return WaveActiveSum(value);
}

[numthreads(4, 1, 1)]
void main(uint i : SV_GroupIndex) {
  uint key = Keys[i];
  while (true) {
    if (key == WaveReadLaneFirst(key)) {
      Out[i].x = countLanes();
      break;
    }
  }
  Out[i].y = sumByKey(key, i);
  while (true) {
    if (key != WaveReadLaneFirst(key))
      continue;
    Out[i].z = WaveActiveMax(i);
    break;
  }
}
