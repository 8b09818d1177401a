// An operation with undefined behavior in C++ yields an unspecified value in a shader, and does not
// affect the surrounding code.
// RUN: %check-values -no-warnings

StructuredBuffer<int> In; // DATA: In = 0 2147483647 1
RWStructuredBuffer<int> Out;
// EXPECT: Out = _ 1   2   _ 3   _ 4   1   -1 0   5

int returnUninitialized(int x) {
  if (x)
    return x;
  int uninitialized;
  return uninitialized;
}

[numthreads(1, 1, 1)]
void main() {
  int uninitialized;
  if (uninitialized)
    Out[0] = 9;
  Out[1] = 1;

  int zero = 0;
  Out[2] = In[2] / zero * zero + 2;

  if (In[0] == 0) {
    Out[3] = returnUninitialized(0);
    Out[4] = 3;
  }

  int local[2] = {1, 2};
  Out[5] = local[In[1]];
  Out[6] = 4;

  Out[7] = In[1] + 1 < In[1];

  Out[8] = (uint)In[2] / (uint)zero;
  float negative = -3;
  Out[9] = (uint)negative;

  for (int i = 0; i < 2; ++i)
    Out[10] += uninitialized * 0 + i + 2;
}
