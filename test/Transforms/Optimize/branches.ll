; RUN: cat %S/../Inputs/folded.ll %s | %opt -passes=dxil-simplify-branches | FileCheck %s

declare void @effect()

; CHECK-LABEL: @diamond(
; CHECK: %a = add
; CHECK-NEXT: %b = mul
; CHECK-NEXT: [[R:%.*]] = select i1 %c, i32 %a, i32 %b
; CHECK-NEXT: ret i32 [[R]]
define i32 @diamond(i1 %c, i32 %x) {
  br i1 %c, label %then, label %else
then:
  %a = add i32 %x, 1
  br label %join
else:
  %b = mul i32 %x, 3
  br label %join
join:
  %r = phi i32 [ %a, %then ], [ %b, %else ]
  ret i32 %r
}

; CHECK-LABEL: @triangle(
; CHECK: [[R:%.*]] = select i1 %c, i32 1, i32 %x
; CHECK-NEXT: ret i32 [[R]]
define i32 @triangle(i1 %c, i32 %x) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %r = phi i32 [ 1, %then ], [ %x, %entry ]
  ret i32 %r
}

; CHECK-LABEL: @branch_hint(
; CHECK: br i1 %c, {{.*}} !hlsl.controlflow.hint
define i32 @branch_hint(i1 %c, i32 %x) {
entry:
  br i1 %c, label %then, label %join, !hlsl.controlflow.hint !{!"hlsl.controlflow.hint", i32 1}
then:
  %a = add i32 %x, 1
  br label %join
join:
  %r = phi i32 [ %a, %then ], [ %x, %entry ]
  ret i32 %r
}

; CHECK-LABEL: @too_long_to_flatten(
; CHECK: br i1 %c
define float @too_long_to_flatten(i1 %c, float %x0) {
entry:
  br i1 %c, label %then, label %join
then:
  %x1 = fmul float %x0, %x0
  %x2 = fmul float %x1, %x0
  %x3 = fmul float %x2, %x0
  %x4 = fmul float %x3, %x0
  %x5 = fmul float %x4, %x0
  %x6 = fmul float %x5, %x0
  %x7 = fmul float %x6, %x0
  %x8 = fmul float %x7, %x0
  %x9 = fmul float %x8, %x0
  br label %join
join:
  %r = phi float [ %x9, %then ], [ %x0, %entry ]
  ret float %r
}

; CHECK-LABEL: @flatten_hint(
; CHECK: select i1 %c, float %x9, float %x0
define float @flatten_hint(i1 %c, float %x0) {
entry:
  br i1 %c, label %then, label %join, !hlsl.controlflow.hint !{!"hlsl.controlflow.hint", i32 2}
then:
  %x1 = fmul float %x0, %x0
  %x2 = fmul float %x1, %x0
  %x3 = fmul float %x2, %x0
  %x4 = fmul float %x3, %x0
  %x5 = fmul float %x4, %x0
  %x6 = fmul float %x5, %x0
  %x7 = fmul float %x6, %x0
  %x8 = fmul float %x7, %x0
  %x9 = fmul float %x8, %x0
  br label %join
join:
  %r = phi float [ %x9, %then ], [ %x0, %entry ]
  ret float %r
}

; CHECK-LABEL: @convergent_op_stays(
; CHECK: then:
; CHECK-NEXT: @dx.op.derivative
define float @convergent_op_stays(i1 %c, float %x) {
entry:
  br i1 %c, label %then, label %join, !hlsl.controlflow.hint !{!"hlsl.controlflow.hint", i32 2}
then:
  %d = call float @dx.op.derivative.f32(i32 83, float %x)
  br label %join
join:
  %r = phi float [ %d, %then ], [ %x, %entry ]
  ret float %r
}

; CHECK-LABEL: @short_circuit(
; CHECK: [[BOTH:%.*]] = and i1 %a, %b
; CHECK-NEXT: br i1 [[BOTH]], label %body, label %exit
define void @short_circuit(i1 %a, i32 %x) {
  br i1 %a, label %second, label %exit
second:
  %b = icmp eq i32 %x, 0
  br i1 %b, label %body, label %exit
body:
  call void @effect()
  br label %exit
exit:
  ret void
}

; CHECK-LABEL: @unreachable_loop(
; CHECK: ret i32 1
define i32 @unreachable_loop(i1 %c) {
entry:
  br i1 true, label %exit, label %loop
loop:
  br i1 %c, label %latch, label %exit
latch:
  br label %loop
exit:
  %r = phi i32 [ 1, %entry ], [ 2, %loop ]
  ret i32 %r
}

; CHECK-LABEL: @undefined_condition(
; CHECK: call void @effect()
; CHECK-NEXT: ret void
define void @undefined_condition() {
  br i1 poison, label %then, label %join
then:
  br label %join
join:
  call void @effect()
  ret void
}
