; RUN: cat %S/../Inputs/folded.ll %s \
; RUN:   | %opt -passes=dxil-widen-integers,dxil-legalize-instructions | FileCheck %s

; CHECK-LABEL: @unsupported_in_dxil(
; CHECK-NEXT: [[N:%.*]] = fsub reassoc float -0.000000e+00, %x
; CHECK-NEXT: [[A:%.*]] = call float @dx.op.unary.f32(i32 6, float [[N]])
; CHECK-NEXT: %sum = fadd float [[A]], 0.000000e+00
define float @unsupported_in_dxil(float %x, i1 %c) {
  call void @llvm.assume(i1 %c)
  %f = freeze float %x
  %n = fneg reassoc float %f
  %a = call float @llvm.fabs.f32(float %n)
  %sum = fadd float %a, poison
  ret float %sum
}

; CHECK-LABEL: @division_by_zero(
; CHECK-NEXT: %sum = add i32 -1, %x{{$}}
define i32 @division_by_zero(i32 %x) {
  %q = udiv i32 %x, 0
  %sum = add nsw i32 %q, %x, !annotation !{!"note"}
  ret i32 %sum
}

; CHECK-LABEL: @minimum_precision(
; CHECK-NEXT: @dx.op.unary.f16(i32 24, half %x){{$}}
; CHECK-NEXT: fpext
; CHECK-NEXT: legacyF32ToF16
; CHECK-NEXT: trunc
define i16 @minimum_precision(half %x) {
  %root = call half @dx.op.unary.f16(i32 24, half %x), !dx.precise !{i32 1}
  %bits = bitcast half %root to i16
  ret i16 %bits
}

; CHECK-LABEL: @illegal_integer_width(
; CHECK-NEXT: [[T:%.*]] = and i32 %x, 255
; CHECK-NEXT: [[S:%.*]] = add i32 [[T]], 200
; CHECK-NEXT: [[M:%.*]] = and i32 [[S]], 255
; CHECK-NEXT: [[L:%.*]] = shl i32 [[M]], 24
; CHECK-NEXT: [[R:%.*]] = ashr i32 [[L]], 24
; CHECK-NEXT: icmp slt i32 [[R]], -3
define i1 @illegal_integer_width(i32 %x) {
  %t = trunc i32 %x to i8
  %s = add i8 %t, 200
  %c = icmp slt i8 %s, -3
  ret i1 %c
}
