// An index that is out of bounds after unrolling is not an error; a run-time condition may guard
// it.
// RUN: %check-values
cbuffer Block { uint list[2]; uint count; uint4 after; }; // DATA: Block = 1 _*3 2 2 _*6
Buffer<uint2> Sources[2];
// DATA: Sources[0] = 10 11
// DATA: Sources[1] = 20 21
RWStructuredBuffer<uint> Out; // EXPECT: Out = 1111 2223
static const uint Table[2] = {1000, 2000};
groupshared uint Shared[2];

[numthreads(1, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint local[2] = {0, 0};
  local[t] = 0;
  [unroll] for (uint i = 0; i < 3; ++i) {
    if (i < count) {
      local[i] += 100 * list[i];
      Shared[i] = Table[i];
      Out[i] = local[i] + Shared[i] + list[i] + Sources[i][0][i];
    }
  }
}
