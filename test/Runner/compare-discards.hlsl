// A shader whose only effect is to discard can be compared.
// RUN: clang-dxc -T ps_6_0 -DEDGE=2 %s -Fo %t.two && clang-dxc -T ps_6_0 -DEDGE=3 %s -Fo %t.three
// RUN: dxil-run --compare %t.two %t.two | FileCheck %s --check-prefix=SAME
// RUN: not dxil-run --compare %t.two %t.three | FileCheck %s
// SAME: same: 64 values in 4 of 4 runs
// CHECK: different: seed 0: the builds discard different pixels, 16 vs. 24

void main(float4 position : SV_Position) { clip(position.x - EDGE); }
