; RUN: cat %S/../Inputs/folded.ll %s \
; RUN:   | %opt -passes=dxil-simplify,dxil-remove-dead-code \
; RUN:   | FileCheck %s

; CHECK-LABEL: @bit_field(
; CHECK-NEXT: [[S:%.*]] = shl i32 %x, 6
; CHECK-NEXT: and i32 [[S]], 32768
; CHECK-NEXT: ret
define i32 @bit_field(i32 %x) {
  %low = and i32 %x, 1023
  %top = lshr i32 %low, 9
  %sign = shl i32 %top, 15
  ret i32 %sign
}

; CHECK-LABEL: @constants_move_out(
; CHECK-NEXT: [[S:%.*]] = shl i32 %i, 4
; CHECK-NEXT: [[T:%.*]] = add i32 [[S]], %j
; CHECK-NEXT: add i32 [[T]], 20
; CHECK-NEXT: ret
define i32 @constants_move_out(i32 %i, i32 %j) {
  %next = add i32 1, %i
  %scaled = mul i32 %next, 16
  %sum = add i32 %scaled, %j
  %end = add i32 %sum, 4
  ret i32 %end
}

; CHECK-LABEL: @bool_through_integer(
; CHECK-NEXT: [[C:%.*]] = icmp uge i32 %a, %b
; CHECK-NEXT: ret i1 [[C]]
define i1 @bool_through_integer(i32 %a, i32 %b) {
  %less = icmp ult i32 %a, %b
  %word = zext i1 %less to i32
  %not = icmp eq i32 %word, 0
  ret i1 %not
}

; Factoring would depend on whether the products have other uses.
; CHECK-LABEL: @common_factor(
; CHECK-NEXT: fmul reassoc float %a, %x
; CHECK-NEXT: fmul reassoc float %y, %a
define float @common_factor(float %a, float %x, float %y) {
  %ax = fmul reassoc float %a, %x
  %ay = fmul reassoc float %y, %a
  %sum = fadd reassoc float %ax, %ay
  ret float %sum
}
