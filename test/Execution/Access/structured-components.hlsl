// A store to some components of a vector writes only the bytes of those components.
// RUN: %check-values
StructuredBuffer<int4> In; // DATA: In = 1 2 3 4
RWStructuredBuffer<int4> Out;
// DATA: Out = -1*20
// EXPECT: Out = -1 2 -1 -1   2 -1 -1 1   10 11 12 -1   3 -1 2 -1   -1 7 -1 -1

[numthreads(3, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Out[2][t] = 10 + t;
  if (t == 0) {
    Out[0].y = In[0].y;
    Out[1].wx = In[0].xy;
    Out[3].zx += In[0].zw;
    Out[4].wyx[t + 1] = 7;
  }
}
