; RUN: %opt -passes=dxil-split-variables,dxil-scalarize,dxil-propagate-constants %s | FileCheck %s

%Item = type { <3 x float>, i32, [12 x i8] }

; CHECK-DAG: @shared.0 = internal addrspace(3) global [24 x float] undef
; CHECK-DAG: @shared.16 = internal addrspace(3) global [8 x i32] undef
; CHECK-DAG: @palette.4 = internal constant [2 x i32] [i32 2, i32 4]
; CHECK-DAG: @table = internal constant [3 x i32] [i32 7, i32 0, i32 9]
@shared = internal addrspace(3) global [8 x %Item] undef
@palette = internal global [2 x <2 x i32>] [<2 x i32> <i32 1, i32 2>, <2 x i32> <i32 3, i32 4>]
@counter = internal global i32 5

; Only the member and component that are accessed with a variable index stay in memory.
; CHECK-LABEL: define float @struct_of_arrays(
; CHECK-NEXT:    [[Y:%.*]] = alloca [8 x float]
; CHECK-NEXT:    [[ADDRESS:%.*]] = getelementptr [8 x float], ptr [[Y]], i32 0, i32 %i
; CHECK-NEXT:    store float %x, ptr [[ADDRESS]]
; CHECK-NEXT:    getelementptr [8 x float], ptr [[Y]], i32 0, i32 2
define float @struct_of_arrays(i32 %i, float %x) {
  %items = alloca [8 x %Item]
  %y = getelementptr [8 x %Item], ptr %items, i32 0, i32 %i, i32 0, i32 1
  store float %x, ptr %y
  %count = getelementptr [8 x %Item], ptr %items, i32 0, i32 3, i32 1
  store i32 1, ptr %count
  %third = getelementptr i8, ptr %items, i32 68
  %r = load float, ptr %third
  ret float %r
}

; CHECK-LABEL: define i32 @copies_become_registers(
; CHECK-NEXT:    ret i32 %n
define i32 @copies_become_registers(i32 %n) {
  %a = alloca [2 x %Item]
  %b = alloca %Item
  call void @llvm.memset.p0.i32(ptr %a, i8 0, i32 64, i1 false)
  %second = getelementptr [2 x %Item], ptr %a, i32 0, i32 1
  %count = getelementptr %Item, ptr %second, i32 0, i32 1
  store i32 %n, ptr %count
  call void @llvm.memcpy.p0.p0.i32(ptr %b, ptr %second, i32 32, i1 false)
  %copied = getelementptr %Item, ptr %b, i32 0, i32 1
  %r = load i32, ptr %copied
  ret i32 %r
}

; CHECK-LABEL: define i32 @large_copy_is_a_loop(
; CHECK:         [[I:%.*]] = phi i32 [ 0,
; CHECK:         getelementptr [4096 x i32], ptr {{.*}}, i32 0, i32 [[I]]
; CHECK:         icmp eq i32 {{.*}}, 4096
define i32 @large_copy_is_a_loop(i32 %i) {
  %a = alloca [4096 x i32]
  call void @llvm.memset.p0.i32(ptr %a, i8 -1, i32 16384, i1 false)
  %address = getelementptr [4096 x i32], ptr %a, i32 0, i32 %i
  %r = load i32, ptr %address
  ret i32 %r
}

; A store to one component must not write the others, which other threads may be writing.
; CHECK-LABEL: define void @groupshared_component(
; CHECK-NOT:     load
; CHECK:         store float %x, ptr addrspace(3)
; CHECK-NOT:     store float
; CHECK:         atomicrmw add ptr addrspace(3)
define void @groupshared_component(i32 %i, i32 %component, float %x) {
  %item = getelementptr [8 x %Item], ptr addrspacecast (ptr addrspace(3) @shared to ptr), i32 0, i32 %i
  %old = load <3 x float>, ptr %item
  %new = insertelement <3 x float> %old, float %x, i32 %component
  store <3 x float> %new, ptr %item
  %count = getelementptr %Item, ptr %item, i32 0, i32 1
  atomicrmw add ptr %count, i32 1 seq_cst
  ret void
}

; CHECK-LABEL: define i32 @statics(
; CHECK:         getelementptr [2 x i32], ptr @palette.4, i32 0, i32 %i
; CHECK:         add i32 {{.*}}, 5
define i32 @statics(i32 %i) {
  %address = getelementptr [2 x <2 x i32>], ptr @palette, i32 0, i32 %i, i32 1
  %color = load i32, ptr %address
  %count = load i32, ptr @counter
  %r = add i32 %color, %count
  ret i32 %r
}

; CHECK-LABEL: define i32 @local_constant_array(
; CHECK-NEXT:    getelementptr [3 x i32], ptr @table, i32 0, i32 %i
define i32 @local_constant_array(i32 %i) {
  %a = alloca [3 x i32]
  store i32 7, ptr %a
  %last = getelementptr [3 x i32], ptr %a, i32 0, i32 2
  store i32 9, ptr %last
  %address = getelementptr [3 x i32], ptr %a, i32 0, i32 %i
  %r = load i32, ptr %address
  ret i32 %r
}

; CHECK-LABEL: define i32 @one_of_two_variables(
; CHECK-NOT:     alloca
; CHECK:         phi i32 [ 1, {{.*}} ], [ 2, {{.*}} ]
define i32 @one_of_two_variables(i1 %c) {
  %a = alloca i32
  %b = alloca i32
  store i32 1, ptr %a
  store i32 2, ptr %b
  %p = select i1 %c, ptr %a, ptr %b
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: define i32 @pointer_induction_variable(
; CHECK:         [[I:%.*]] = phi i32 [ 0, %entry ], [ [[NEXT:%[0-9]+]], %loop ]
; CHECK:         getelementptr [6 x i32], ptr {{.*}}, i32 0, i32 [[I]]
; CHECK:         icmp eq i32 {{.*}}, 48
define i32 @pointer_induction_variable(i32 %i) {
entry:
  %a = alloca [6 x <2 x i32>]
  %end = getelementptr <2 x i32>, ptr %a, i32 6
  br label %loop
loop:
  %p = phi ptr [ %a, %entry ], [ %next, %loop ]
  store i32 %i, ptr %p
  %next = getelementptr <2 x i32>, ptr %p, i32 1
  %last = icmp eq ptr %next, %end
  br i1 %last, label %done, label %loop
done:
  %address = getelementptr [6 x <2 x i32>], ptr %a, i32 0, i32 %i
  %r = load i32, ptr %address
  ret i32 %r
}
