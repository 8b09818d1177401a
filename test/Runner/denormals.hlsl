// Arithmetic flushes 32-bit denormals, and copies preserve them.
// RUN: %check-values

StructuredBuffer<float> In;    // DATA: In = 0x100 2.0
RWStructuredBuffer<float> Out; // EXPECT: Out = 0x100 0

[numthreads(1, 1, 1)]
void main() {
  Out[0] = In[0];
  Out[1] = In[0] * In[1];
}
