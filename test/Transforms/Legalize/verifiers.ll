; Each form's verifier rejects its own violations, and accepts IR that only a later form forbids.
; RUN: split-file %s %t
; RUN: not --crash %opt -passes='dxil-verify<normal>' %t/call.ll 2>&1 | FileCheck %s --check-prefix=NORMAL
; RUN: %opt -passes='dxil-verify<normal>' %t/vector.ll -disable-output
; RUN: not --crash %opt -passes='dxil-verify<folded>' %t/vector.ll 2>&1 | FileCheck %s --check-prefix=FOLDED
; RUN: %opt -passes='dxil-verify<folded>' %t/fneg.ll -disable-output
; RUN: not --crash %opt -passes='dxil-verify<legal>' %t/fneg.ll 2>&1 | FileCheck %s --check-prefix=LEGAL

; NORMAL: the normal form forbids a call that is not inlined: call void @main()
; FOLDED: the folded form forbids an operand that is not a scalar: %x = extractelement
; LEGAL: the legal form forbids an instruction that DXIL lacks: %x = fneg

;--- call.ll
define void @main() {
  call void @main()
  ret void
}
;--- vector.ll
define void @main() {
  %x = extractelement <2 x i32> zeroinitializer, i32 0
  ret void
}
;--- fneg.ll
define void @main() {
  %x = fneg float 1.0
  ret void
}
