; RUN: cat %S/../Inputs/folded.ll %s | %opt -passes=dxil-remove-dead-code \
; RUN:   | FileCheck %s --implicit-check-not=unread --implicit-check-not=dx.op

@unread = addrspace(3) global [4 x i32] undef
; CHECK: @read =
@read = addrspace(3) global i32 undef

; CHECK-LABEL: @main(
; CHECK: atomicrmw add ptr addrspace(3) @read
define i32 @main(i1 %c) {
entry:
  %h = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 5, i32 0, i1 false)
  %unread.coherent = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %h, i32 0, i32 undef, i8 1, i32 4)
  br label %loop
loop:
  %unread.count = phi i32 [ 0, %entry ], [ %unread.next, %loop ]
  %unread.next = add i32 %unread.count, 1
  store i32 %unread.next, ptr addrspace(3) getelementptr ([4 x i32], ptr addrspace(3) @unread, i32 0, i32 1)
  %old = atomicrmw add ptr addrspace(3) @read, i32 1 seq_cst
  br i1 %c, label %loop, label %exit
exit:
  %x = load i32, ptr addrspace(3) @read
  ret i32 %x
}
