// Registers are assigned as DXC assigns them: only to resources that are used,
// in order of declaration, each in the first gap that it fits.
// RUN: clang-dxc -T cs_6_0 %s | FileCheck %s --check-prefixes=CHECK,OLD
// RUN: clang-dxc -T cs_6_6 %s | FileCheck %s --check-prefixes=CHECK,NEW
// RUN: clang-dxc -T cs_6_0 %s -Fo %t && %validate %t
// RUN: clang-dxc -T cs_6_6 %s -Fo %t && %validate %t
// RUN: %if dxc %{ dxc -T cs_6_6 %s | FileCheck %s %}
// RUN: clang-dxc -T cs_6_0 -auto-binding-space 7 %s | FileCheck %s --check-prefix=SPACE
// RUN: %if dxc %{ dxc -T cs_6_0 -auto-binding-space 7 %s | FileCheck %s --check-prefix=SPACE %}

// SPACE: $Globals {{.*}} cb0 1
// SPACE: Frame {{.*}} cb0,space7 1
// SPACE: Image {{.*}} t3,space7 1
// SPACE: Explicit {{.*}} t2 1
// SPACE: Unbounded {{.*}} t5,space3

// CHECK: Resource Bindings:
// CHECK:      $Globals cbuffer NA NA CB0 cb0 1
// CHECK-NEXT: Frame cbuffer NA NA CB1 cb1 1
// CHECK-NEXT: Smooth sampler NA NA S0 s0 1
// CHECK-NEXT: BufferArray texture u32 buf T0 t3 3
// CHECK-NEXT: Image texture f32 2d T1 t0 1
// CHECK-NEXT: Explicit texture byte r/o T2 t2 1
// CHECK-NEXT: OtherSpace texture u32 buf T3 t4,space3 1
// CHECK-NEXT: Unbounded texture u32 buf T4 t5,space3{{ ?}}unbounded
// CHECK-NEXT: Table texture u32 tbuffer T5 t1 1
// CHECK-NEXT: Out UAV struct r/w+cnt U0 u0 1
tbuffer Table { uint FromTable; };
cbuffer Frame { uint FromFrame; };
Buffer<uint> Unused : register(t0);
Buffer<uint> BufferArray[3];
Texture2D<float2> Image;
ByteAddressBuffer Explicit : register(t2);
Buffer<uint> OtherSpace : register(t4, space3);
Buffer<uint> Unbounded[] : register(space3);
SamplerState Smooth;
RWStructuredBuffer<uint> Out;
uint GlobalValue;

// A handle's index is relative to the register space, not to the array.
// OLD-DAG: @dx.op.createHandle(i32 57, i8 0, i32 0, i32 5, i1 false)
// OLD-DAG: @dx.op.createHandle(i32 57, i8 0, i32 4, i32 [[INDEX:%[0-9a-z.]+]], i1 true)
// OLD-DAG: [[INDEX]] = add i32 {{.*}}, 5
// NEW-DAG: @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 3, i32 5, i32 0, i8 0 }, i32 5, i1 false)
// NEW-DAG: @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 5, i32 -1, i32 3, i8 0 }, i32 %{{.*}}, i1 true)
// A Texture2D of two floats, and a structured UAV with a counter and a stride of 4.
// NEW-DAG: @dx.op.annotateHandle({{.*}} { i32 2, i32 521 })
// NEW-DAG: @dx.op.annotateHandle({{.*}} { i32 36876, i32 4 })
[numthreads(1, 1, 1)] void main(uint T : SV_GroupIndex) {
  Out[Out.IncrementCounter()] = GlobalValue + FromFrame + FromTable + BufferArray[2][0] + Explicit.Load(0) +
      OtherSpace[0] + Unbounded[NonUniformResourceIndex(T)][0] + Image.SampleLevel(Smooth, 0.5, 0).y;
}
