// Code before a break or a return that uses a wave op's result runs with the lanes of its own iteration, whether or not
// the loop is unrolled. dxil-run fails if an index that is uniform in each iteration is used after the lanes reconverge.
// RUN: %check-values
// RUN: %check-values -DUNROLL
// RUN: %check-vulkan -DUNROLL
// RUN: clang-dxc -T cs_6_0 %s | FileCheck %s
// CHECK: @dx.break.cond
// WAVE: 4
#ifdef UNROLL
#define LOOP(...) [unroll __VA_ARGS__]
#else
#define LOOP(...)
#endif

StructuredBuffer<uint> Keys;      // DATA: Keys = 1 0 1 2
StructuredBuffer<uint> Tables[3]; // DATA: Tables[0] = 10
                                  // DATA: Tables[1] = 20
                                  // DATA: Tables[2] = 30
RWStructuredBuffer<uint> Out;     // EXPECT: Out = 20 20 2 2 2 2   10 10 1 1 1 1   20 20 2 2 2 2   30 30 3 3 3 1

void copyByKey(uint key, uint index) {
  LOOP((4)) while (true) {
    uint first = WaveReadLaneFirst(key);
    if (first == key) {
      Out[index] = Tables[first][0];
      return;
    }
  }
}

// The return leaves a loop that is unrolled and one that is not.
void sumInNestedLoop(uint key, uint value, uint index) {
  [loop] for (uint iteration = 0;; ++iteration)
    LOOP() for (uint step = 0; step < 1; ++step)
      if (key == iteration + step) {
        Out[index] = WaveActiveSum(value);
        return;
      }
}

[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  uint key = Keys[lane], base = lane * 6;
  for (;;) {
    uint first = WaveReadLaneFirst(key);
    if (first == key) {
      Out[base] = Tables[first][0];
      break;
    }
  }
  copyByKey(key, base + 1);
  // The count of [unroll(n)] does not limit a loop that has no condition.
  LOOP((2)) for (;;)
    if (WaveReadLaneFirst(key) == key) {
      Out[base + 2] = WaveActiveSum(lane);
      break;
    }
  LOOP() for (uint i = 0; i < 3; ++i)
    if (i == key) {
      Out[base + 3] = WaveActiveSum(lane);
      break;
    }
  sumInNestedLoop(key, lane, base + 4);
  LOOP((3)) for (uint j = 0; j <= Keys[3]; ++j)
    if (WaveReadLaneFirst(key) == key) {
      uint count = 0;
      [loop] for (uint k = 0; k < Keys[0]; ++k)
        count += WaveActiveCountBits(true);
      Out[base + 5] = count;
      break;
    }
}
