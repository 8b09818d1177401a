; RUN: %opt -passes=dxil-make-reducible,dxil-legalize-control-flow %s | FileCheck %s

; CHECK-LABEL: @hints(
; CHECK: br i1 %c, label %loop, label %dead, !dx.controlflow.hints [[FLATTEN:![0-9]+]]{{$}}
; CHECK: !llvm.loop [[LOOP:![0-9]+]]
; CHECK: dead:
; CHECK-NEXT: ret void
define void @hints(i1 %c) {
  br i1 %c, label %loop, label %dead, !hlsl.controlflow.hint !{!"hlsl.controlflow.hint", i32 2}
loop:
  br i1 %c, label %loop, label %dead, !llvm.loop !0
dead:
  unreachable
}

; CHECK-LABEL: @irreducible_loop(
; CHECK: irr.guard:
define void @irreducible_loop(i32 %selector, i1 %c) {
  switch i32 %selector, label %a [ i32 1, label %b ]
a:
  br label %b
b:
  br i1 %c, label %a, label %exit
exit:
  ret void
}

; CHECK: [[FLATTEN]] = distinct !{[[FLATTEN]], !"dx.controlflow.hints", i32 2}
; CHECK: [[LOOP]] = distinct !{[[LOOP]], [[NO_UNROLL:![0-9]+]]}
; CHECK: [[NO_UNROLL]] = !{!"llvm.loop.unroll.disable"}
!0 = distinct !{!0, !{!"llvm.loop.mustprogress"}, !{!"llvm.loop.unroll.disable"}}
