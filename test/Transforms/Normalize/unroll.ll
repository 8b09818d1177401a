; RUN: split-file %s %t
; RUN: %opt -passes=dxil-unroll-marked %t/valid.ll | FileCheck %s
; RUN: not %opt -passes=dxil-unroll-marked %t/unbounded.ll 2>&1 | FileCheck %s --check-prefix=ERROR

;--- valid.ll
declare void @use(i32)
declare i1 @stop(i32)

; The inner bound is a constant only after the outer loop is unrolled.
; CHECK-LABEL: define void @triangular_nest(
; CHECK-NEXT:  entry:
; CHECK-NEXT:    call void @use(i32 0)
; CHECK-NEXT:    call void @use(i32 0)
; CHECK-NEXT:    call void @use(i32 1)
; CHECK-NEXT:    ret void
define void @triangular_nest() {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %outer.latch ]
  %i.more = icmp ult i32 %i, 3
  br i1 %i.more, label %inner, label %done
inner:
  %j = phi i32 [ 0, %outer ], [ %j.next, %body ]
  %j.more = icmp ult i32 %j, %i
  br i1 %j.more, label %body, label %outer.latch
body:
  call void @use(i32 %j)
  %j.next = add i32 %j, 1
  br label %inner, !llvm.loop !0
outer.latch:
  %i.next = add i32 %i, 1
  br label %outer, !llvm.loop !1
done:
  ret void
}

; CHECK-LABEL: define i32 @second_exit(
; CHECK:         call i1 @stop(i32 0)
; CHECK:         call i1 @stop(i32 1)
; CHECK-NOT:     call
; CHECK:         phi i32 [ 1, {{.*}} ], [ 2, {{.*}} ], [ 0, %entry ]
define i32 @second_exit() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ult i32 %i, 2
  br i1 %more, label %body, label %done
body:
  %stop = call i1 @stop(i32 %i)
  br i1 %stop, label %done, label %latch
latch:
  %next = add i32 %i, 1
  br label %loop, !llvm.loop !2
done:
  ret i32 %i
}

; CHECK-LABEL: define void @explicit_count(
; CHECK:         icmp {{.*}} %n
; CHECK:         call void @use(i32 0)
; CHECK:         icmp {{.*}} %n
; CHECK:         call void @use(i32 1)
; CHECK-NOT:     call
; CHECK:         ret void
define void @explicit_count(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %body, label %done
body:
  call void @use(i32 %i)
  %next = add i32 %i, 1
  br label %loop, !llvm.loop !3
done:
  ret void
}

; CHECK-LABEL: define void @variable_start(
; CHECK-COUNT-3: call void @use
; CHECK-NOT:     call
; CHECK-NOT:     llvm.loop
; CHECK:         ret void
define void @variable_start(i32 %x) {
entry:
  %end = add nsw i32 %x, 3
  br label %loop
loop:
  %i = phi i32 [ %x, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, %end
  br i1 %more, label %body, label %done
body:
  call void @use(i32 %i)
  %next = add nsw i32 %i, 1
  br label %loop, !llvm.loop !4
done:
  ret void
}

!0 = distinct !{!0, !5}
!1 = distinct !{!1, !5}
!2 = distinct !{!2, !5}
!3 = distinct !{!3, !{!"llvm.loop.unroll.count", i32 2}}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.unroll.full"}

;--- unbounded.ll
; ERROR: error: could not unroll loop: its bound is not known at compile time
define void @main(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.full"}}
