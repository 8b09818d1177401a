// An output that the source never assigns does not count as a difference.
// REQUIRES: dxc
// RUN: dxc -T vs_6_0 %s -Fo %t.dxc
// RUN: clang-dxc -T vs_6_0 %s -Fo %t.dxfold
// RUN: dxil-run --compare --groups 1 %t.dxfold %t.dxc | FileCheck %s
// CHECK: same: 4 values in 4 of 4 runs

// RUN: clang-dxc -T vs_6_0 -DSET %s -Fo %t.set
// RUN: not dxil-run --compare %t.set %t.dxc | FileCheck %s --check-prefix=SET
// SET: different: seed 0: out.B0

void main(float x : X, out float a : A, out float b : B) {
  a = x;
#ifdef SET
  b = 1;
#endif
}
