// Matrix orientation, in order of precedence: a row_major or column_major keyword, the pack_matrix
// pragma in effect at the typedef, and the pragma in effect where the typedef is used.
// RUN: %check-values
// RUN: %check-values -Zpr
typedef int2x2 Plain;
typedef column_major int2x2 Columns;
#pragma pack_matrix(row_major)
typedef int2x2 Rows;
struct First { Plain plain; Columns columns; column_major int2x2 keyword; };
#pragma pack_matrix(column_major)
struct Second { Rows rows; row_major Plain keyword[1]; int2x2 pragma; };

StructuredBuffer<First> A;   // DATA: A = 0..11
StructuredBuffer<Second> B;  // DATA: B = 0..11
RWStructuredBuffer<int> Out; // EXPECT: Out = 1 6 10 1 5 10

[numthreads(1, 1, 1)]
void main() {
  Out[0] = A[0].plain._12;
  Out[1] = A[0].columns._12;
  Out[2] = A[0].keyword._12;
  Out[3] = B[0].rows._12;
  Out[4] = B[0].keyword[0]._12;
  Out[5] = B[0].pragma._12;
}
