// v * a * b is v * (a * b), whether or not v * a has another use or a name. With these inputs, the source order would
// overflow.
// RUN: clang-dxc -T cs_6_0 %s -Fo %t && dxil-run %s %t
StructuredBuffer<float2> In;    // DATA: In = 1e30 2e30  1e30 1e-30
RWStructuredBuffer<float2> Out; // EXPECT: Out = ~1e30 ~2e30  ~1e30 ~2e30  inf inf  inf inf

[numthreads(1, 1, 1)]
void main() {
  float2 v = In[0];
  float a = In[1].x, b = In[1].y;
  Out[0] = v * a * b;
  struct { float2 scaled; } named = {a * v};
  Out[1] = named.scaled * b;
  Out[2] = named.scaled;
  precise float2 exact = v * a * b;
  Out[3] = exact;
}
