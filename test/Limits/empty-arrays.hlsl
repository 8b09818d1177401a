// RUN: not clang-dxc -T cs_6_0 -DLIGHT=float3 %s 2>&1 | FileCheck %s
// RUN: %check-values -DLIGHT=float4

cbuffer Scene { // DATA: Scene = 1.0 2.0
  float before;
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: 'lights' has no elements
  LIGHT lights[0];
  float after;
}
RWBuffer<float> Out; // EXPECT: Out = 2.0

[numthreads(1, 1, 1)] void main() { Out[0] = after; }
