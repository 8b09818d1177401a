; RUN: cat %S/../Inputs/folded.ll %s | %opt -passes=dxil-legalize-addresses | FileCheck %s

@shared = addrspace(3) global [8 x i32] undef

; CHECK-LABEL: @pointer_induction_variable(
; CHECK: [[ELEMENT:%.*]] = phi i32 [ 2, %entry ], [ [[NEXT:%.*]], %loop ]
; CHECK-NEXT: [[P:%.*]] = getelementptr [8 x i32], ptr addrspace(3) @shared, i32 0, i32 [[ELEMENT]]
; CHECK-NEXT: store i32 1, ptr addrspace(3) [[P]]
; CHECK-NEXT: [[NEXT]] = add i32 [[ELEMENT]], 1
define void @pointer_induction_variable(i1 %continue) {
entry:
  br label %loop
loop:
  %p = phi ptr addrspace(3) [ getelementptr (i8, ptr addrspace(3) @shared, i32 8), %entry ], [ %next, %loop ]
  store i32 1, ptr addrspace(3) %p
  %next = getelementptr i8, ptr addrspace(3) %p, i32 4
  br i1 %continue, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @byte_offset(
; CHECK: [[I:%.*]] = ashr i32 %bytes, 2
; CHECK: getelementptr [4 x float], ptr %a, i32 0, i32 [[I]]
define float @byte_offset(i32 %bytes) {
  %a = alloca [4 x float]
  %p = getelementptr i8, ptr %a, i32 %bytes
  %x = load float, ptr %p
  ret float %x
}

; CHECK-LABEL: @constant_index_out_of_range(
; CHECK-NOT: store
; CHECK: ret i32 0
define i32 @constant_index_out_of_range() {
  %a = alloca [4 x i32]
  %p = getelementptr [4 x i32], ptr %a, i32 0, i32 4
  store i32 1, ptr %p
  %x = load i32, ptr %p
  ret i32 %x
}

; CHECK-LABEL: @handles_and_results(
; CHECK: join:
; CHECK-DAG: [[INDEX:%.*]] = phi i32 [ 1, %entry ], [ %i, %other ]
; CHECK-DAG: [[X:%.*]] = phi i32 [ %{{.*}}, %entry ], [ %{{.*}}, %other ]
; CHECK: [[H:%.*]] = call {{.*}}createHandle(i32 57, i8 1, i32 2, i32 [[INDEX]], i1 false)
; CHECK-NEXT: rawBufferStore.i32(i32 140, %dx.types.Handle [[H]], i32 0, i32 undef, i32 [[X]],
define void @handles_and_results(i1 %c, i32 %i) {
entry:
  %a = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 2, i32 1, i1 false)
  %ra = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %a, i32 0, i32 undef, i8 3, i32 4)
  br i1 %c, label %join, label %other
other:
  %b = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 2, i32 %i, i1 false)
  %rb = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %b, i32 0, i32 undef, i8 3, i32 4)
  br label %join
join:
  %h = phi %dx.types.Handle [ %a, %entry ], [ %b, %other ]
  %r = phi %dx.types.ResRet.i32 [ %ra, %entry ], [ %rb, %other ]
  %x = extractvalue %dx.types.ResRet.i32 %r, 1
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %h, i32 0, i32 undef, i32 %x, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  ret void
}
