// Accesses to a matrix, a row or an element use the orientation of the member's declaration.
// RUN: %check-values
struct Pose { row_major uint2x3 byRow; column_major uint2x3 byColumn[2]; };
StructuredBuffer<Pose> In; // DATA: In = 0..17
RWStructuredBuffer<Pose> Out;
// EXPECT: Out = 12 14 16 13 15 17   0 3 0 4 0 5   0 11 0 0 4 0
// EXPECT: Out = 0*6   12 13 14 15 16 17   6 7 8 9 10 11

[numthreads(1, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Out[t].byRow = In[t].byColumn[t + 1];
  Out[t].byColumn[t][t + 1] = In[t].byRow[t + 1];
  Out[t].byColumn[1]._m02_m10 = uint2(In[t].byRow._m11, In[t].byColumn[t][t + 1][t + 2]);
  uint2x3 swapped[2] = {In[t].byColumn[1], In[t].byColumn[0]};
  Out[t + 1].byColumn = swapped;
}
