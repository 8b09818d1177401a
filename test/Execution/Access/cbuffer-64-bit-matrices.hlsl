// A matrix column occupies one 16-byte cbuffer row if it has two 64-bit elements, and two rows if
// it has three.
// RUN: %check-values
cbuffer Block { uint64_t2x2 square; uint64_t3x2 tall; }; // DATA: Block = u64 0..11
RWStructuredBuffer<uint64_t2> Out; // EXPECT: Out = u64 4 8  5 9  6 10  0 2  1 3

[numthreads(3, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Out[t] = tall[t];
  if (t < 2)
    Out[t + 3] = square[t];
}
