// A local array becomes a constant global even if its initializer first zeroes it and then stores
// the elements.
// RUN: %check-values
// RUN: clang-dxc -T cs_6_0 %s | FileCheck %s --implicit-check-not=alloca

// CHECK: internal {{.*}}constant [9 x float]

RWStructuredBuffer<float> Out; // EXPECT: Out = -1.0 0.0 1.0 -2.0

[numthreads(4, 1, 1)]
void main(uint i : SV_GroupIndex) {
  float kernel[9] = {-1, 0, 1, -2, 0, 2, -1, 0, 1};
  Out[i] = kernel[i];
}
