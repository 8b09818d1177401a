; RUN: cat %S/../Inputs/folded.ll %s | %opt -passes=dxil-simplify | FileCheck %s

@shared = addrspace(3) global [8 x i32] undef
declare void @use(...) memory(inaccessiblemem: write)

; CHECK-LABEL: @precise_not_merged(
; CHECK-NEXT: %a = fmul reassoc float %x, %y
; CHECK:      %b = fmul float %y, %x
; CHECK:      @use(float %c, float %d)
define void @precise_not_merged(float %x, float %y) {
  %a = fmul reassoc float %x, %y
  %c = call float @dx.op.unary.f32(i32 24, float %a)
  %b = fmul float %y, %x
  %d = call float @dx.op.unary.f32(i32 24, float %b), !dx.precise !{i32 1}
  call void (...) @use(float %c, float %d)
  ret void
}

; CHECK-LABEL: @stored_values(
; CHECK: @use(i32 1)
; CHECK: @use(i32 %after_aliasing_store)
; CHECK: @use(i32 %after_barrier)
define void @stored_values(i32 %i, i32 %j) {
  %next = add i32 %i, 1
  %p = getelementptr [8 x i32], ptr addrspace(3) @shared, i32 0, i32 %i
  %adjacent = getelementptr [8 x i32], ptr addrspace(3) @shared, i32 0, i32 %next
  %may_alias = getelementptr [8 x i32], ptr addrspace(3) @shared, i32 0, i32 %j
  store i32 1, ptr addrspace(3) %p
  store i32 2, ptr addrspace(3) %adjacent
  %forwarded = load i32, ptr addrspace(3) %p
  call void (...) @use(i32 %forwarded)
  store i32 3, ptr addrspace(3) %may_alias
  %after_aliasing_store = load i32, ptr addrspace(3) %p
  call void (...) @use(i32 %after_aliasing_store)
  call void @dx.op.barrier(i32 80, i32 9)
  %after_barrier = load i32, ptr addrspace(3) %p
  call void (...) @use(i32 %after_barrier)
  ret void
}

; CHECK-LABEL: @overwritten_stores(
; CHECK-NOT: store i32 1
; CHECK: store i32 2
; CHECK: store i32 3
define i32 @overwritten_stores(i32 %i) {
  %may_alias = getelementptr [8 x i32], ptr addrspace(3) @shared, i32 0, i32 %i
  store i32 1, ptr addrspace(3) @shared
  store i32 2, ptr addrspace(3) @shared
  %x = load i32, ptr addrspace(3) %may_alias
  store i32 3, ptr addrspace(3) @shared
  ret i32 %x
}

; CHECK-LABEL: @store_on_one_path(
; CHECK: ret i32 %x
define i32 @store_on_one_path(i1 %c) {
  store i32 1, ptr addrspace(3) @shared
  br i1 %c, label %write, label %join
write:
  store i32 2, ptr addrspace(3) @shared
  br label %join
join:
  %x = load i32, ptr addrspace(3) @shared
  ret i32 %x
}

; CHECK-LABEL: @resource_loads(
; CHECK: %first = call
; CHECK-NOT: %again
; CHECK: %after_store = call
; CHECK: %coherent = call
; CHECK: %coherent_again = call
; CHECK: spin:
; CHECK-NEXT: %in_loop = call
define void @resource_loads(i1 %c) {
  %h = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 2, i32 0, i1 false)
  %k = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 5, i32 0, i1 false)
  %first = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %h, i32 0, i32 undef, i8 1, i32 4) #0
  %again = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %h, i32 0, i32 undef, i8 1, i32 4) #0
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %k, i32 0, i32 undef, i32 7, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  %after_store = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %h, i32 0, i32 undef, i8 1, i32 4) #0
  %coherent = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %k, i32 0, i32 undef, i8 1, i32 4)
  %coherent_again = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %k, i32 0, i32 undef, i8 1, i32 4)
  br label %spin
spin:
  %in_loop = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %k, i32 0, i32 undef, i8 1, i32 4)
  br i1 %c, label %spin, label %exit
exit:
  ret void
}

; CHECK-LABEL: @wave_op_under_branch(
; CHECK: ret i32 %some
define i32 @wave_op_under_branch(i1 %c) {
  %all = call i32 @dx.op.waveAllOp(i32 135, i1 true)
  br i1 %c, label %divergent, label %exit
divergent:
  %some = call i32 @dx.op.waveAllOp(i32 135, i1 true)
  ret i32 %some
exit:
  ret i32 %all
}

; CHECK-LABEL: @branch_condition_propagated(
; CHECK: @use(i32 5)
; CHECK: @use(i32 %after)
define void @branch_condition_propagated(i32 %x) {
  %equal = icmp eq i32 %x, 4
  br i1 %equal, label %then, label %join
then:
  %inside = add i32 %x, 1
  call void (...) @use(i32 %inside)
  br label %join
join:
  %after = add i32 %x, 1
  call void (...) @use(i32 %after)
  ret void
}
