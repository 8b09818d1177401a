// Uses of an invalid type are diagnosed, and cause no internal error.
// RUN: not clang-dxc -T cs_6_0 %s 2>&1 | FileCheck %s
struct Nested {
  // CHECK: [[@LINE+1]]:{{.*}} error: incomplete type 'Nested'
  precise Nested inner;
  int use() { Nested list = {1}, plain; return sizeof(Nested) + (int)plain; }
};
ConstantBuffer<int> Scalar;
// CHECK: [[@LINE+1]]:{{.*}} error: type 'ConstantBuffer<int>' has no method 'operator[]'
void subscript() { Scalar[0]; }
ByteAddressBuffer Bytes;
void load() { Bytes.Load<Nested>(0); }
// CHECK: [[@LINE+1]]:{{.*}} error: an initializer list cannot be used here
struct Preset { struct { int x; struct {} y; } inner{1, 2}; };
struct SelfReferential { struct { int SelfReferential; struct {} e; }; Buffer<SelfReferential> all; int sum{all[0].e + all}; };
// CHECK-NOT: internal
