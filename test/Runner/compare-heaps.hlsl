// Two views of one heap slot get independent inputs, regardless of which one a build uses first.
// RUN: clang-dxc -T cs_6_6 -DFIRST=scalars -DSECOND=vectors %s -Fo %t.scalars
// RUN: clang-dxc -T cs_6_6 -DFIRST=vectors -DSECOND=scalars %s -Fo %t.vectors
// RUN: dxil-run --compare %t.scalars %t.vectors | FileCheck %s
// CHECK: same: 4 values in 4 of 4 runs

[numthreads(1, 1, 1)]
void main() {
  StructuredBuffer<uint1> scalars = ResourceDescriptorHeap[3];
  StructuredBuffer<uint4> vectors = ResourceDescriptorHeap[3];
  RWStructuredBuffer<uint> sum = ResourceDescriptorHeap[3];
  sum[1] = FIRST[1].x + SECOND[1].x;
}
