; RUN: %opt -passes=dxil-resource-access %s | FileCheck %s --implicit-check-not=llvm.dx.resource

; struct Inner { float3 p; float v[2]; } takes 32 bytes in source memory and 20
; in the buffer. struct Outer { int n; Inner s[3]; double4 d; half4 h; }
%Inner = type { <3 x float>, [2 x float], [8 x i8] }
%Outer = type { i32, [12 x i8], [3 x %Inner], [16 x i8], <4 x double>, <4 x half> }

; CHECK-LABEL: define float @typed_gep(
; CHECK-DAG:     [[J:%.*]] = mul i32 %j, 20
; CHECK-DAG:     [[K:%.*]] = shl i32 %k, 2
; CHECK:         [[SUM:%.*]] = add i32 [[J]], [[K]]
; CHECK-NEXT:    [[OFFSET:%.*]] = add i32 [[SUM]], 16
; CHECK-NEXT:    @dx.op.rawBufferLoad.f32(i32 139, {{.*}}, i32 %i, i32 [[OFFSET]], i8 1, i32 4)
define float @typed_gep(i32 %i, i32 %j, i32 %k) {
  %handle = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null), !dxfold.resource !{i32 1}
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %handle, i32 %i)
  %address = getelementptr %Outer, ptr %element, i32 0, i32 2, i32 %j, i32 1, i32 %k
  %r = load float, ptr %address
  ret float %r
}

; CHECK-LABEL: define float @byte_gep(
; CHECK-DAG:     [[J:%.*]] = mul i32 %j, 20
; CHECK-DAG:     [[K:%.*]] = shl i32 %k, 2
; CHECK:         [[SUM:%.*]] = add i32 [[J]], [[K]]
; CHECK-NEXT:    [[OFFSET:%.*]] = add i32 [[SUM]], 16
; CHECK-NEXT:    @dx.op.rawBufferLoad.f32(i32 139, {{.*}}, i32 %i, i32 [[OFFSET]], i8 1, i32 4)
define float @byte_gep(i32 %i, i32 %j, i32 %k) {
  %handle = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null), !dxfold.resource !{i32 1}
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %handle, i32 %i)
  %inner = shl i32 %j, 5
  %component = mul i32 %k, 4
  %bytes = add i32 %inner, 32
  %v = getelementptr i8, ptr %element, i32 %bytes
  %address = getelementptr i8, ptr %v, i32 %component
  %r = load float, ptr %address
  ret float %r
}

; CHECK-LABEL: define void @double_and_half_components(
; CHECK:         [[D:%.*]] = shl i32 %k, 3
; CHECK-NEXT:    [[OFFSET:%.*]] = add i32 [[D]], 64
; CHECK-NEXT:    @dx.op.rawBufferLoad.f64(i32 139, {{.*}}, i32 %i, i32 [[OFFSET]], i8 1, i32 8)
; CHECK:         [[H:%.*]] = shl i32 %k, 1
; CHECK-NEXT:    [[OFFSET:%.*]] = add i32 [[H]], 96
; CHECK-NEXT:    @dx.op.rawBufferStore.f16(i32 140, {{.*}}, i32 %i, i32 [[OFFSET]], {{.*}}, i8 1, i32 2)
define void @double_and_half_components(i32 %i, i32 %k) {
  %handle = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null), !dxfold.resource !{i32 1}
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %handle, i32 %i)
  %d = getelementptr %Outer, ptr %element, i32 0, i32 4, i32 %k
  %wide = load double, ptr %d
  %narrow = fptrunc double %wide to half
  %h = getelementptr %Outer, ptr %element, i32 0, i32 5, i32 %k
  store half %narrow, ptr %h
  ret void
}

; CHECK-LABEL: define void @single_component_store(
; CHECK-NOT:     rawBufferLoad
; CHECK:         @dx.op.rawBufferStore.f32(i32 140, {{.*}}, i32 %i, i32 8, float %y, float undef, float undef, float undef, i8 1, i32 4)
; CHECK-NEXT:    ret void
define void @single_component_store(i32 %i, float %y) {
  %handle = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null), !dxfold.resource !{i32 1}
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %handle, i32 %i)
  %p = getelementptr %Outer, ptr %element, i32 0, i32 2
  %old = load <3 x float>, ptr %p
  %new = insertelement <3 x float> %old, float %y, i32 1
  store <3 x float> %new, ptr %p
  ret void
}

; CHECK-LABEL: define i32 @merged_elements(
; CHECK:         [[INDEX:%.*]] = select i1 %c, i32 %i, i32 %j
; CHECK-NEXT:    @dx.op.rawBufferLoad.i32(i32 139, {{.*}}, i32 [[INDEX]], i32 0,
; CHECK-NOT:     rawBufferLoad
define i32 @merged_elements(i32 %i, i32 %j, i1 %c) {
  %handle = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null), !dxfold.resource !{i32 1}
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %handle, i32 %i)
  %other = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %handle, i32 %j)
  %p = select i1 %c, ptr %element, ptr %other
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: define void @merged_members(
; CHECK:         switch
; CHECK:         @dx.op.rawBufferStore.f32(i32 140, {{.*}}, i32 4, float 1.0
; CHECK:         @dx.op.rawBufferStore.f32(i32 140, {{.*}}, i32 40, float 1.0
define void @merged_members(i32 %i, i1 %c) {
  %handle = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null), !dxfold.resource !{i32 1}
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %handle, i32 %i)
  %first = getelementptr %Outer, ptr %element, i32 0, i32 2
  %second = getelementptr %Outer, ptr %element, i32 0, i32 2, i32 1, i32 1, i32 1
  %p = select i1 %c, ptr %first, ptr %second
  store float 1.0, ptr %p
  ret void
}

!dxfold.options = !{!0}
!dxfold.resources = !{!1}
!0 = !{!"model", !"6.7", !"native-16bit"}
!1 = !{!"name", !"Items", !"class", !"UAV", !"kind", !"StructuredBuffer", !"contents", !2}
!2 = !{!"struct", !"size", i32 192, !"fields", !{
  !{!"name", !"n", !"type", !{!"int"}},
  !{!"name", !"s", !"offset", i32 16, !"type", !{!"array", !"count", i32 3, !"element", !3}},
  !{!"name", !"d", !"offset", i32 128, !"type", !{!"double4"}},
  !{!"name", !"h", !"offset", i32 160, !"type", !{!"half4"}}}}
!3 = !{!"struct", !"size", i32 32, !"fields", !{
  !{!"name", !"p", !"type", !{!"float3", !"size", i32 16}},
  !{!"name", !"v", !"offset", i32 16, !"type", !{!"array", !"count", i32 2, !"element", !{!"float"}}}}}
