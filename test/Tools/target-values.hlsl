// A comment that ends in -SPIRV replaces one earlier comment, for spirv-run only.
// RUN: %check-values
// RUN: %check-vulkan
// RUN: sed 's/Out = 21/Out = 22/' %s > %t.wrong.hlsl
// RUN: not spirv-run %t.wrong.hlsl %t.cs.dxil %t.cs.O3.spv 2>&1 | FileCheck %s
// CHECK: line 13: Out value 1 (byte 4) is 21{{.*}}, expected 22

StructuredBuffer<int> In;    // DATA: In = 10
                             // DATA-SPIRV: In = 20
RWStructuredBuffer<int> Out;
// EXPECT: Out = 1
// EXPECT: Out = 11
// EXPECT-SPIRV: Out = 21
// EXPECT: Out = 3

[numthreads(1, 1, 1)] void main() {
  Out[0] = 1;
  Out[1] = In[0] + 1;
  Out[2] = 3;
}
