// An index that differs within a wave must be marked non-uniform.
// RUN: %check-values -DMARK=NonUniformResourceIndex
// RUN: clang-dxc -T cs_6_0 -DMARK=NonUniformResourceIndex %s -Fo %t.marked
// RUN: clang-dxc -T cs_6_0 -DMARK= %s -Fo %t.6_0
// RUN: clang-dxc -T cs_6_6 -DMARK= %s -Fo %t.6_6
// RUN: not dxil-run %s %t.6_0 2>&1 | FileCheck %s
// RUN: not dxil-run %s %t.6_6 2>&1 | FileCheck %s
// CHECK: error: lanes of one wave access Buffers[0] {{.*}} and Buffers[1] {{.*}} through an index that is not marked non-uniform
// RUN: dxil-run %s %t.6_0 --allow-divergent-indices

// It may differ between waves.
// RUN: dxil-run %s %t.6_0 --wave-size 4

// A comparison fails only if one build omits NonUniformResourceIndex.
// RUN: dxil-run --compare %t.6_0 %t.6_6
// RUN: not dxil-run --compare %t.marked %t.6_0 | FileCheck %s --check-prefix=COMPARE
// COMPARE: different: seed 0: only in the second build, lanes of one wave access
// RUN: dxil-run --compare %t.marked %t.6_0 --allow-divergent-indices

StructuredBuffer<uint> Buffers[2]; // DATA: Buffers[0] = 5
                                  // DATA: Buffers[1] = 7
RWStructuredBuffer<uint> Out;     // EXPECT: Out = 5*4 7*4

[numthreads(8, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  Out[lane] = Buffers[MARK(lane / 4)][0];
}
