// Operators apply to each component, and a true comparison result converts to 1.
// RUN: %check-values
// RUN: %check-values -HV 2018
StructuredBuffer<int4> In; // DATA: In = 3 -2 0 7   33 1 2 5
RWStructuredBuffer<int4> Out;
// EXPECT: Out = 3 0 0 7   0 0 1 0   -4 1 -1 -8   6 -4 0 224   2 2 0 2
// EXPECT: Out = 9 4 0 49   -3 2 0 -7   1 0 0 1   4 -1 1 8   3 -2 0 7
// EXPECT: Out = 0 -2 0 1   1 0 1 1

[numthreads(1, 1, 1)]
void main() {
  int4 v = In[0];
  Out[0] = (v > 0) * v;
  Out[1] = !v;
  Out[2] = ~v;
  Out[3] = v << In[1];
  Out[4] = (bool4)v + (bool4)v;

  int2x2 m = int2x2(v);
  Out[5] = int4(m * m);
  Out[6] = int4(-m);
  bool2x2 positive = m > 0;
  Out[7] = int4(positive);
  int2x2 old = m++;
  Out[8] = int4(m);
  Out[9] = int4(old);
  Out[10] = v % 3;
  Out[11] = float4(0.5, 0, -0.25, 3) * v.x != 0;
}
