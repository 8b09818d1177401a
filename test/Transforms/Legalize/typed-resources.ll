; RUN: cat %S/../Inputs/folded.ll %s | %opt -passes=dxil-legalize-ops | FileCheck %s

; CHECK-LABEL: @wide_elements_are_words(
; CHECK: [[R:%.*]] = call {{.*}}bufferLoad.i32(i32 68, {{.*}}, i32 %i, i32 undef)
; CHECK-NEXT: extractvalue {{.*}} [[R]], 2
; CHECK-NEXT: extractvalue {{.*}} [[R]], 3
; CHECK: bufferStore.i32({{.*}}, i32 %i, i32 undef, i32 2, i32 1, i32 2, i32 2, i8 15)
define i64 @wide_elements_are_words(i32 %i) {
  %h = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 3, i32 0, i1 false)
  %r = call %dx.types.ResRet.i64 @dx.op.bufferLoad.i64(i32 68, %dx.types.Handle %h, i32 %i, i32 undef)
  %y = extractvalue %dx.types.ResRet.i64 %r, 1
  call void @dx.op.bufferStore.i64(i32 69, %dx.types.Handle %h, i32 %i, i32 undef, i64 4294967298, i64 undef, i64 undef, i64 undef, i8 1)
  ret i64 %y
}

; Only the coordinates that a 2D texture lacks may be undef.
; CHECK-LABEL: @undefined_operands(
; CHECK: textureLoad.f32(i32 66, {{.*}} %h, i32 undef, i32 0, i32 0, i32 undef, i32 undef, i32 undef, i32 undef)
; CHECK: textureStore.f32(i32 67, {{.*}} %h, i32 1, i32 0, i32 undef, float %x, float %x, float %x, float %x, i8 15)
define void @undefined_operands(float %x) {
  %h = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 4, i32 0, i1 false)
  %r = call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %h, i32 undef, i32 undef, i32 poison, i32 poison, i32 undef, i32 undef, i32 undef)
  call void @dx.op.textureStore.f32(i32 67, %dx.types.Handle %h, i32 1, i32 undef, i32 undef, float %x, float undef, float undef, float undef, i8 1)
  ret void
}

; CHECK-LABEL: @log_of_infinity(
; CHECK-NEXT: ret float 0x7FF0000000000000
define float @log_of_infinity() {
  %x = call float @dx.op.unary.f32(i32 23, float 0x7FF0000000000000)
  ret float %x
}
