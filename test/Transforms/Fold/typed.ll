; RUN: %opt -passes=dxil-resource-access %s | FileCheck %s --implicit-check-not=llvm.dx.resource

; CHECK-LABEL: define void @scalar(
; CHECK-DAG:     [[IN:%.*]] = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0,
; CHECK-DAG:     [[OUT:%.*]] = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1,
; CHECK:         [[ROW:%.*]] = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle [[IN]], i32 %i, i32 undef)
; CHECK-NEXT:    [[X:%.*]] = extractvalue %dx.types.ResRet.f32 [[ROW]], 0
; CHECK-NEXT:    @dx.op.bufferStore.f32(i32 69, %dx.types.Handle [[OUT]], i32 %i, i32 undef, float [[X]], float [[X]], float [[X]], float [[X]], i8 15)
define void @scalar(i32 %i) {
  %in = call target("dx.TypedBuffer", float, 0, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call target("dx.TypedBuffer", float, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %source = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", float, 0, 0, 0) %in, i32 %i)
  %dest = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", float, 1, 0, 0) %out, i32 %i)
  %v = load float, ptr %source
  store float %v, ptr %dest
  ret void
}

; CHECK-LABEL: define void @vector(
; CHECK:         [[ROW:%.*]] = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32({{.*}}, i32 %i, i32 undef)
; CHECK-NEXT:    [[X:%.*]] = extractvalue %dx.types.ResRet.f32 [[ROW]], 0
; CHECK-NEXT:    [[Y:%.*]] = extractvalue %dx.types.ResRet.f32 [[ROW]], 1
; CHECK-NEXT:    [[Z:%.*]] = extractvalue %dx.types.ResRet.f32 [[ROW]], 2
; CHECK-NEXT:    [[W:%.*]] = extractvalue %dx.types.ResRet.f32 [[ROW]], 3
; CHECK-NEXT:    @dx.op.bufferStore.f32({{.*}}, i32 9, i32 undef, float [[X]], float [[Y]], float [[Z]], float [[W]], i8 15)
define void @vector(i32 %i) {
  %h = call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %source = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %h, i32 %i)
  %dest = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %h, i32 9)
  %v = load <4 x float>, ptr %source
  store <4 x float> %v, ptr %dest
  ret void
}

; A typed store writes the entire element, so the other components are loaded first.
; CHECK-LABEL: define void @component(
; CHECK:         [[ROW:%.*]] = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(
; CHECK-NEXT:    [[X:%.*]] = extractvalue %dx.types.ResRet.f32 [[ROW]], 0
; CHECK-NEXT:    @dx.op.bufferStore.f32({{.*}}, float [[X]], float %y, float [[X]], float [[X]], i8 15)
define void @component(float %y) {
  %h = call target("dx.TypedBuffer", <2 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <2 x float>, 1, 0, 0) %h, i32 0)
  %address = getelementptr i8, ptr %element, i32 4
  store float %y, ptr %address
  ret void
}
