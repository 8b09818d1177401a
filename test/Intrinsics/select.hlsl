// Before HLSL 2021, `?:` with a vector or matrix condition is `select`.
// RUN: %check-values -HV 2018
StructuredBuffer<int2> In;      // DATA: In = 0 1
RWStructuredBuffer<float2> Out;

[numthreads(1, 1, 1)]
void main() {
  int2 i = In[0];
  Out[0] = i ? 1.5 : 2;                          // EXPECT: Out = 2.0 1.5
  Out[1] = i ? 0x80000000 : 0;                   // EXPECT: Out = 0.0 2147483648.0
  Out[2] = (uint64_t2)(i ? 0x300000000 : 1) >> 32; // EXPECT: Out = 0.0 3.0
  Out[3] = (int2x2(i, i.yx) ? float2x2(1, 2, 3, 4) : 9)[1]; // EXPECT: Out = 3.0 9.0
  sqrt(2.0);
}
