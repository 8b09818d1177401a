; RUN: %opt -passes=dxil-inline %s | FileCheck %s --implicit-check-not=define --implicit-check-not=alloca

declare void @use(i32)

define internal i32 @double_value(i32 %x) {
  %slot = alloca i32
  store i32 %x, ptr %slot
  %v = load i32, ptr %slot
  %r = shl i32 %v, 1
  ret i32 %r
}

define internal i32 @select_value(i1 %first, i32 %x) {
  br i1 %first, label %doubled, label %plain
doubled:
  %d = call i32 @double_value(i32 %x)
  ret i32 %d
plain:
  ret i32 %x
}

define internal void @sum(ptr %out, i32 %n) {
entry:
  %out.addr = alloca ptr
  store ptr %out, ptr %out.addr
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  %p = load ptr, ptr %out.addr
  store i32 %i, ptr %p
  ret void
}

define internal void @unused() {
  %r = call i32 @double_value(i32 1)
  ret void
}

; With a constant argument, only the branch that it selects is inlined.
; CHECK-LABEL: define void @constant_arguments(
; CHECK-NEXT:    call void @use(i32 42)
; CHECK-NEXT:    call void @use(i32 %n)
; CHECK-NEXT:    ret void
define void @constant_arguments(i32 %n) {
  %a = call i32 @select_value(i1 true, i32 21)
  call void @use(i32 %a)
  %b = call i32 @select_value(i1 false, i32 %n)
  call void @use(i32 %b)
  ret void
}

; A variable that was passed by address is promoted to a register.
; CHECK-LABEL: define void @loops(
; CHECK:         [[I:%.*]] = phi i32 [ 0,
; CHECK:         icmp ult i32 {{.*}}, %n
; CHECK:         [[J:%.*]] = phi i32 [ 0,
; CHECK:         icmp ult i32 {{.*}}, [[I]]
; CHECK:         call void @use(i32 [[J]])
define void @loops(i32 %n) {
  %x = alloca i32
  call void @sum(ptr %x, i32 %n)
  %first = load i32, ptr %x
  call void @sum(ptr %x, i32 %first)
  %second = load i32, ptr %x
  call void @use(i32 %second)
  ret void
}

; CHECK-LABEL: define void @two_returns(
; CHECK:         [[DOUBLED:%.*]] = shl i32 %n, 1
; CHECK:         phi i32 {{.*}}[[DOUBLED]]
define void @two_returns(i1 %c, i32 %n) {
  %a = call i32 @select_value(i1 %c, i32 %n)
  call void @use(i32 %a)
  ret void
}
