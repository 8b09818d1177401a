// Combining constant factors and divisors must not round an exact integer result down, since the
// conversion to uint would then lose 1.
// RUN: %check-values
// RUN: clang-dxc -T cs_6_0 %s | FileCheck %s
StructuredBuffer<float> In;   // DATA: In = 1.0 3.0 47.0 49.0 90.0 82.0
RWStructuredBuffer<uint> Out; // EXPECT: Out = 1 3 47 2 3 63 2 45

[numthreads(1, 1, 1)]
void main() {
  // CHECK-NOT: {{fmul|fdiv}}
  Out[0] = In[0] * 47 / 47;
  Out[1] = In[1] * 41 / 41;
  Out[2] = In[2] / 47 * 47;
  // CHECK: fmul fast float %{{.*}}, 2.0
  Out[3] = In[0] * 94 / 47;
  Out[4] = In[3] / 49 * 3;
  Out[5] = In[4] * 7 / 10;
  // CHECK: fdiv fast float %{{.*}}, 4.1{{0*}}e+01
  Out[6] = In[5] / 82 * 2;
  // CHECK: fmul fast float %{{.*}}, 1.5{{0*}}e+01
  Out[7] = In[1] * 3 * 5;
}
