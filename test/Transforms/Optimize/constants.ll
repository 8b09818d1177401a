; RUN: cat %S/../Inputs/folded.ll %s | %opt -passes=dxil-simplify | FileCheck %s

declare void @floats(...)
declare void @integers(...)

; CHECK-LABEL: @float_ops(
; CHECK-NEXT: @floats(float 8.000000e+00, float 7.500000e-01, float 2.000000e+00, float 0.000000e+00, float 3.000000e+00, float 1.100000e+01, i1 true)
define void @float_ops() {
  %exp = call float @dx.op.unary.f32(i32 21, float 3.0)
  %frc = call float @dx.op.unary.f32(i32 22, float -1.25)
  %even = call float @dx.op.unary.f32(i32 26, float 2.5)
  %nan = fdiv float 0.0, 0.0
  %saturated = call float @dx.op.unary.f32(i32 7, float %nan)
  %max = call float @dx.op.binary.f32(i32 35, float %nan, float 3.0)
  %dot = call float @dx.op.dot2.f32(i32 54, float 1.0, float 2.0, float 3.0, float 4.0)
  %isnan = call i1 @dx.op.isSpecialFloat.f32(i32 8, float %nan)
  call void (...) @floats(float %exp, float %frc, float %even, float %saturated, float %max, float %dot, i1 %isnan)
  ret void
}

; FirstbitHi and FirstbitSHi count from the most significant bit.
; CHECK-LABEL: @integer_ops(
; CHECK-NEXT: %umin = call
; CHECK-NEXT: @integers(i32 27, i32 -1, i32 30, i32 -1, i32 %x, i32 %umin)
define void @integer_ops(i32 %x) {
  %high = call i32 @dx.op.unaryBits.i32(i32 33, i32 16)
  %none = call i32 @dx.op.unaryBits.i32(i32 32, i32 0)
  %signed = call i32 @dx.op.unaryBits.i32(i32 34, i32 -3)
  %allsign = call i32 @dx.op.unaryBits.i32(i32 34, i32 -1)
  %umax = call i32 @dx.op.binary.i32(i32 39, i32 0, i32 %x)
  %umin = call i32 @dx.op.binary.i32(i32 40, i32 %x, i32 0)
  call void (...) @integers(i32 %high, i32 %none, i32 %signed, i32 %allsign, i32 %umax, i32 %umin)
  ret void
}

; LLVM would fold each of these, and all its users, to poison.
; CHECK-LABEL: @undefined_in_llvm(
; CHECK: @integers(i32 -1, i32 0, i32 2147483647, i32 -2147483648, i32 %x, i1 %wraps)
define void @undefined_in_llvm(i32 %x) {
  %quotient = udiv i32 %x, 0
  %negative = fptoui float -2.0 to i32
  %large = fptosi float 0x4400000000000000 to i32
  %overflow = sdiv i32 -2147483648, -1
  %unset = or i32 %x, undef
  %next = add nsw i32 %x, 1
  %wraps = icmp slt i32 %next, %x
  call void (...) @integers(i32 %quotient, i32 %negative, i32 %large, i32 %overflow, i32 %unset, i1 %wraps)
  ret void
}
