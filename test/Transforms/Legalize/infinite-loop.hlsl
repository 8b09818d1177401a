// RUN: not clang-dxc -T cs_6_0 %s 2>&1 | FileCheck %s
// RUN: not clang-dxc -T cs_6_0 -Od %s 2>&1 | FileCheck %s

// SPIR-V allows it.
// RUN: clang-dxc -T cs_6_0 -spirv %s -Fo %t && spirv-val %t
// RUN: clang-dxc -T cs_6_0 -spirv -Od %s -Fo %t && spirv-val %t

RWBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  // CHECK: infinite-loop.hlsl:[[@LINE+1]]:{{.*}} error: loop has no exit
  while (true)
    Out[0] += 1;
}
