// Resource arrays may be multidimensional or unbounded, and a local handle may be reassigned to
// another element of the same array.
// RUN: %check-values
StructuredBuffer<uint> Grid[2][2] : register(t0);
// DATA: t0 = 1
// DATA: t1 = 2
// DATA: t2 = 3
// DATA: t3 = 4
RWStructuredBuffer<uint> Outputs[] : register(u0, space1);
// EXPECT: Outputs[0] = 0 0 3 4
// EXPECT: Outputs[2] = 1 2 0 0
cbuffer Settings { uint iterationCount; uint switchIteration; }; // DATA: Settings = 4 1 _ _

uint loadValue(StructuredBuffer<uint> row[2], uint i) { return row[NonUniformResourceIndex(i)][0]; }

[numthreads(1, 1, 1)]
void main() {
  RWStructuredBuffer<uint> current = Outputs[2];
  for (uint i = 0; i < iterationCount; ++i) {
    current[i] = loadValue(Grid[i >> 1], i & 1);
    if (i == switchIteration)
      current = Outputs[0];
  }
}
