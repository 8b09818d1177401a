// Each matrix column, or each matrix row if it is row_major, starts a new 16-byte cbuffer row.
// RUN: %check-values
cbuffer Block {
  uint first;
  uint2x1 column;         // shares the first row
  uint3x2 tall[2];        // rows 1 to 4
  row_major uint2x3 wide; // rows 5 and 6
  uint last;
};
// DATA: Block = 0..27
RWStructuredBuffer<uint4> Out;
// EXPECT: Out = 5 9 1 27   14 18 2 27   24 25 26 22   20 21 22 24   8 0 0 0   13 0 0 0

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Out[t] = uint4(tall[t][t + 1], column[t][0], last);
  Out[t + 2] = uint4(wide[t ^ 1], wide[t][2 - 2 * t]);
  Out[t + 4] = uint4(tall[t][t][t ^ 1], 0, 0, 0);
}
