// dxil-resource-access also folds the IR that unmodified Clang emits.
// RUN: clang-22 -cc1 -triple dxil-pc-shadermodel6.7-compute -x hlsl -O1 -emit-llvm %s -o %t.ll
// RUN: %opt -passes=dxil-resource-access %t.ll | FileCheck %s --implicit-check-not=llvm.dx.resource

typedef int int4 __attribute__((ext_vector_type(4)));
hlsl::StructuredBuffer<int4> In : register(t3, space1);
hlsl::RWStructuredBuffer<int4> Out;
cbuffer Settings : register(b0) {
  int first;
  int rest[3];
};

[numthreads(1, 1, 1)] void main() {
  // CHECK: @dx.op.rawBufferLoad.i32(i32 139, {{.*}}, i32 0, i32 4, i8 1, i32 4)
  // CHECK: @dx.op.rawBufferStore.i32(i32 140, {{.*}}, i32 0, i32 4, {{.*}}, i8 1, i32 4)
  Out[0].y = In[0].y;
  // CHECK-DAG: @dx.op.bufferUpdateCounter(i32 70, {{.*}}, i8 1)
  // CHECK-DAG: [[ROW:%[0-9]+]] = add i32 %{{.*}}, 1
  // CHECK-DAG: @dx.op.cbufferLoadLegacy.i32(i32 59, {{.*}}, i32 [[ROW]])
  Out[Out.IncrementCounter()] = rest[first];
}

// CHECK: !"name", !"In", {{.*}}!"register", i32 3, !"space", i32 1
