; RUN: cat %S/../Inputs/folded.ll %s | %opt -passes=dxil-merge-accesses,dxil-remove-dead-code \
; RUN:   | FileCheck %s --implicit-check-not='call {{.*}}rawBuffer'

; CHECK-LABEL: @consecutive_member_updates(
; CHECK: call {{.*}}rawBufferLoad.i32({{.*}}, i32 %i, i32 4, i8 3, i32 4)
; CHECK: call {{.*}}rawBufferStore.i32({{.*}}, i32 %i, i32 4, i32 %a1, i32 %{{.*}}, i32 undef, i32 undef, i8 3, i32 4)
define void @consecutive_member_updates(i32 %i) {
  %h = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 0, i1 false)
  %ra = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %h, i32 %i, i32 4, i8 1, i32 4) #0
  %a = extractvalue %dx.types.ResRet.i32 %ra, 0
  %a1 = add i32 %a, 1
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %h, i32 %i, i32 4, i32 %a1, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  %rb = call %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32 139, %dx.types.Handle %h, i32 %i, i32 8, i8 1, i32 4) #0
  %b = extractvalue %dx.types.ResRet.f32 %rb, 0
  %b1 = fadd float %b, 1.0
  call void @dx.op.rawBufferStore.f32(i32 140, %dx.types.Handle %h, i32 %i, i32 8, float %b1, float undef, float undef, float undef, i8 1, i32 4)
  ret void
}

; CHECK-LABEL: @one_component_used(
; CHECK: call {{.*}}rawBufferLoad.i32({{.*}}, i32 %i, i32 24, i8 1, i32 4)
define i32 @one_component_used(i32 %i) {
  %h = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 0, i1 false)
  %r = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %h, i32 %i, i32 16, i8 15, i32 4) #0
  %z = extractvalue %dx.types.ResRet.i32 %r, 2
  ret i32 %z
}

; Stores with a gap between them are not merged, since other threads may write the gap.
; CHECK-LABEL: @gap_and_overwrite(
; CHECK: call {{.*}}rawBufferStore.i32({{.*}}, i32 %i, i32 8, i32 2, i32 undef, i32 undef, i32 undef, i8 1
; CHECK: call {{.*}}rawBufferStore.i32({{.*}}, i32 %i, i32 0, i32 3, i32 undef, i32 undef, i32 undef, i8 1
define void @gap_and_overwrite(i32 %i) {
  %h = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 0, i1 false)
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %h, i32 %i, i32 0, i32 1, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %h, i32 %i, i32 8, i32 2, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %h, i32 %i, i32 0, i32 3, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  ret void
}

; Elements i and j may alias, so the accesses are not merged.
; CHECK-LABEL: @other_element_between(
; CHECK: call {{.*}}rawBufferStore.i32({{.*}}, i32 %i, i32 0,
; CHECK: call {{.*}}rawBufferLoad.i32({{.*}}, i32 %j, i32 0,
; CHECK: call {{.*}}rawBufferStore.i32({{.*}}, i32 %i, i32 4,
; CHECK: call {{.*}}rawBufferLoad.i32({{.*}}, i32 %j, i32 4,
define i32 @other_element_between(i32 %i, i32 %j) {
  %h = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 0, i1 false)
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %h, i32 %i, i32 0, i32 1, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  %ra = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %h, i32 %j, i32 0, i8 1, i32 4) #0
  %a = extractvalue %dx.types.ResRet.i32 %ra, 0
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %h, i32 %i, i32 4, i32 %a, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  %rb = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %h, i32 %j, i32 4, i8 1, i32 4) #0
  %b = extractvalue %dx.types.ResRet.i32 %rb, 0
  ret i32 %b
}

; Accesses at %any and %any + 4 are not merged: address -4 is out of bounds, but address 0 is not.
; CHECK-LABEL: @byte_addresses(
; CHECK: call {{.*}}rawBufferStore.i32({{.*}}, i32 %any, i32 undef, i32 1, i32 undef
; CHECK: call {{.*}}rawBufferStore.i32({{.*}}, i32 %any4, i32 undef, i32 2, i32 undef
; CHECK: call {{.*}}rawBufferStore.i32({{.*}}, i32 %aligned, i32 undef, i32 3, i32 4, i32 undef
define void @byte_addresses(i32 %any) {
  %h = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 2, i32 0, i1 false)
  %any4 = add i32 %any, 4
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %h, i32 %any, i32 undef, i32 1, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %h, i32 %any4, i32 undef, i32 2, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  %aligned = shl i32 %any, 3
  %aligned4 = add i32 %aligned, 4
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %h, i32 %aligned, i32 undef, i32 3, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %h, i32 %aligned4, i32 undef, i32 4, i32 undef, i32 undef, i32 undef, i8 1, i32 4)
  ret void
}
