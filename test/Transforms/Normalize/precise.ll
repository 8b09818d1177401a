; RUN: %opt -passes='dxil-stage<normalize>' %s | FileCheck %s --implicit-check-not=dxfold.precise

declare float @dx.op.unary.f32(i32, float) memory(none) nounwind willreturn

; The precise property propagates backward through calls, arrays and branch conditions, and never
; forward to users.
; CHECK-LABEL: define float @main(
; CHECK:         fmul float %a, %b
; CHECK:         call float @dx.op.unary.f32(i32 24, {{.*}} !dx.precise
; CHECK:         fcmp olt float %a, %b
; CHECK:         fadd float
; CHECK:         fdiv reassoc nsz arcp contract afn float
define float @main(float %a, float %b, i32 %i) {
entry:
  %exact = alloca float, !dxfold.precise !{}
  %array = alloca [2 x float]
  %product = fmul float %a, %b
  %address = getelementptr [2 x float], ptr %array, i32 0, i32 %i
  store float %product, ptr %address
  %read = load float, ptr %array
  %root = call float @dx.op.unary.f32(i32 24, float %read)
  %less = fcmp olt float %a, %b
  br i1 %less, label %add, label %join
add:
  %sum = fadd float %root, %a
  br label %join
join:
  %merged = phi float [ %root, %entry ], [ %sum, %add ]
  store float %merged, ptr %exact
  %later = load float, ptr %exact
  %r = fdiv float %later, %b
  ret float %r
}
