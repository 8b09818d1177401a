// CodeGen emits each resource access as a handle and a call to llvm.dx.resource.getpointer.
// RUN: clang-dxc -T cs_6_7 -fcgl %s | FileCheck %s
Buffer<float> Typed : register(t3, space2);
RWStructuredBuffer<int4> Structured;
RWBuffer<uint> BufferArray[4];
cbuffer Settings : register(b1) { float first; float second; }
uint index;
groupshared float Shared[2];

// CHECK: @Shared = internal addrspace(3) global [2 x float] undef
// CHECK-LABEL: define internal void @_Z4mainj(
// CHECK-DAG: %Settings = call target("dx.CBuffer", {{.*}}handlefrombinding{{.*}}(i32 0, i32 1, i32 1, i32 0,
// CHECK-DAG: %second = call ptr @llvm.dx.resource.getpointer{{.*}} %Settings, i32 4)
// CHECK-DAG: %index = call ptr @llvm.dx.resource.getpointer{{.*}} %"$Globals", i32 0)
// CHECK-DAG: %Typed = call target("dx.TypedBuffer", float, 0, 0, 0) {{.*}}handlefrombinding{{.*}}(i32 2, i32 3,
// CHECK-DAG: @llvm.dx.resource.getpointer{{.*}} %Typed, i32 %
// CHECK-DAG: %Structured = call target("dx.RawBuffer", <4 x i32>, 1, 0) {{.*}}handlefromimplicitbinding
// CHECK-DAG: call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.casthandle{{.*}}(<2 x i32>
// CHECK-LABEL: define void @main()
// CHECK: @dx.op.flattenedThreadIdInGroup
[numthreads(1, 1, 1)]
void main(uint i : SV_GroupIndex) {
  Shared[i] = Typed[i] * second;
  Structured[0].y = Shared[0];
  BufferArray[index][0] = 1;
}
