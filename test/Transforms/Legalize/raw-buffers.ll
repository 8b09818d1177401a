; Raw buffer accesses are lowered to the operations that each shader model supports.
; RUN: cat %S/../Inputs/folded.ll %s | sed 's/"model", !"6.0"/"model", !"6.3"/' \
; RUN:   | %opt -passes=dxil-legalize-ops | FileCheck %s --check-prefixes=CHECK,SM63
; RUN: cat %S/../Inputs/folded.ll %s | sed 's/"model", !"6.0"/"model", !"6.2"/' \
; RUN:   | %opt -passes=dxil-legalize-ops | FileCheck %s --check-prefixes=CHECK,SM62
; RUN: cat %S/../Inputs/folded.ll %s \
; RUN:   | %opt -passes=dxil-legalize-ops | FileCheck %s --check-prefixes=CHECK,SM60

; CHECK-LABEL: @third_double(
; SM63: rawBufferLoad.f64({{.*}}, i32 %i, i32 8, i8 7, i32 8)
; SM62: [[R:%.*]] = call {{.*}}rawBufferLoad.i32({{.*}}, i32 %i, i32 24, i8 3, i32 4)
; SM60: [[R:%.*]] = call {{.*}}bufferLoad.i32(i32 68, {{.*}}, i32 %i, i32 24)
; SM60-NEXT: [[LOW:%.*]] = extractvalue {{.*}} [[R]], 0
; SM60-NEXT: [[HIGH:%.*]] = extractvalue {{.*}} [[R]], 1
; SM60-NEXT: makeDouble.f64(i32 101, i32 [[LOW]], i32 [[HIGH]])
define double @third_double(i32 %i) {
  %h = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 0, i1 false)
  %r = call %dx.types.ResRet.f64 @dx.op.rawBufferLoad.f64(i32 139, %dx.types.Handle %h, i32 %i, i32 8, i8 7, i32 8)
  %z = extractvalue %dx.types.ResRet.f64 %r, 2
  ret double %z
}

; When a store to a byte-address buffer is split, the byte address is the operand that advances.
; CHECK-LABEL: @three_doubles(
; SM63: rawBufferStore.f64({{.*}}, i8 7, i32 8)
; SM60: bufferStore.i32({{.*}}, i32 %address, i32 undef, i32 0, i32 1072693248, i32 0, i32 0, i8 15)
; SM60: [[NEXT:%.*]] = add i32 %address, 16
; SM60: bufferStore.i32({{.*}}, i32 [[NEXT]], i32 undef, i32 %{{.*}}, i32 %{{.*}}, i32 undef, i32 undef, i8 3)
define void @three_doubles(i32 %address, double %x) {
  %h = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 2, i32 0, i1 false)
  call void @dx.op.rawBufferStore.f64(i32 140, %dx.types.Handle %h, i32 %address, i32 undef, double 1.0, double undef, double %x, double undef, i8 7, i32 8)
  ret void
}

; CHECK-LABEL: @gap_in_mask(
; CHECK: Store.i32({{.*}}, i32 %i, i32 4, i32 1, i32 undef, i32 undef, i32 undef, i8 1
; CHECK-NEXT: Store.i32({{.*}}, i32 %i, i32 12, i32 3, i32 0, i32 undef, i32 undef, i8 3
; CHECK-NEXT: ret
define void @gap_in_mask(i32 %i) {
  %h = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 0, i1 false)
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %h, i32 %i, i32 4, i32 1, i32 2, i32 3, i32 poison, i8 13, i32 4)
  ret void
}

!dxfold.options = !{!0}
!0 = !{!"model", !"6.0"}
