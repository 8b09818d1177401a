// [unroll] makes indices constant at every level of optimization.
// RUN: %check-values
StructuredBuffer<uint> A;     // DATA: A = 1 2
StructuredBuffer<uint> B;     // DATA: B = 10 20
RWStructuredBuffer<uint> Out; // EXPECT: Out = 13 20 3 6
                              // EXPECT-SPIRV: Out = 13 20 8 6

uint computeSum(uint count) {
  StructuredBuffer<uint> buffers[2] = {A, B};
  uint sum = 0;
  [unroll] for (uint i = 0; i < min(count, 2); ++i)
    [unroll] for (uint j = 0; j < 2 - i; ++j)
      sum += buffers[i][j];
  return sum;
}

uint findFirstAbove(uint limit) {
  StructuredBuffer<uint> buffers[2] = {A, B};
  [unroll] for (uint i = 0; i < 2; ++i)
    if (buffers[i][0] > limit)
      return buffers[i][1];
  return 0;
}

[numthreads(1, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Out[0] = computeSum(5);
  Out[1] = findFirstAbove(t + 4);
  uint iterationCount = 0;
  [unroll(3)] while (iterationCount < t + 8)
    ++iterationCount;
  Out[2] = iterationCount;
  const uint bounds[3] = {1, 2, 3};
  uint steps = 0;
  [unroll] for (uint i = 0; i < 3; ++i)
    [unroll] for (uint j = 0; j < bounds[i]; ++j) {
      if (t == 9)
        continue;
      ++steps;
    }
  Out[3] = steps;
}
