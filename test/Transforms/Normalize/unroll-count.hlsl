// For DXIL, [unroll(n)] limits a loop to n iterations in the same cases as in DXC: if the exit test
// is at the bottom of the loop, or has few instructions. For SPIR-V it never limits the iterations.
// RUN: %check-values
StructuredBuffer<uint> In;     // DATA: In = 6 1 1 1 1 1 1 0
ByteAddressBuffer Bytes;       // DATA: Bytes = 6
cbuffer Frame { uint Count; }  // DATA: Frame = 6
struct Settings { uint Count; };
ConstantBuffer<Settings> Pass; // DATA: Pass = 6
RWStructuredBuffer<uint> Out;  // EXPECT: Out = 2 2 2 2 2 2 2 2   6 6 7 6 6 6 6 6 6 6

uint getDouble(uint x) { return 2 * x; }
uint loadCount() { return In[0]; }

// In a function that has a wave op, a conditional break does not count as the exit test.
uint countWithWaveOp(uint count) {
  uint i = 0;
  [unroll(2)] for (;;) {
    if (i >= count)
      break;
    ++i;
  }
  return WaveReadLaneFirst(i);
}

#define COUNT_ITERATIONS(index, attribute, condition) \
  { uint i = 0; attribute while (condition) ++i; Out[index] = i; }

[numthreads(1, 1, 1)]
void main() {
  uint local = In[0];
  COUNT_ITERATIONS(0, [unroll(2)], i < local)
  COUNT_ITERATIONS(1, [unroll(2)], i < Count)
  COUNT_ITERATIONS(2, [unroll(2)], i < Pass.Count)
  COUNT_ITERATIONS(3, [unroll(2)], i < 6)
  COUNT_ITERATIONS(4, [unroll(2)], i < min(local, 9))
  COUNT_ITERATIONS(5, [unroll(2)], i < getDouble(local))
  COUNT_ITERATIONS(6, [unroll(2)], i < local && local)
  uint iterationCount = 0;
  [unroll(2)] do ++iterationCount; while (iterationCount < In[0]);
  Out[7] = iterationCount;

  COUNT_ITERATIONS(8, [unroll(2)], i < In[0])
  COUNT_ITERATIONS(9, [unroll(2)], i < Bytes.Load(0))
  COUNT_ITERATIONS(10, [unroll(2)], In[i] != 0 && i < 9)
  COUNT_ITERATIONS(11, [unroll(2)], i < loadCount())
  COUNT_ITERATIONS(12, [unroll(2)], i * 3 + i * 5 + i * 7 + i * 9 < local * 10 + local * 14)
  // With a long exit test, [unroll] needs no constant bound either.
  COUNT_ITERATIONS(13, [unroll], i < In[0])
  COUNT_ITERATIONS(14, [unroll(2)], i < local && i < 9)

  // DXC ignores the attribute on a loop that has no increment expression, if its body ends in a
  // branch or has `continue`.
  uint a = 0, b = 0;
  [unroll(2)] while (a < local) {
    ++a;
    if (a > 20)
      break;
  }
  Out[15] = a;
  [unroll(2)] while (b < local) {
    if (++b == 1)
      continue;
    Out[16] = b;
  }
  Out[17] = countWithWaveOp(local);
}
