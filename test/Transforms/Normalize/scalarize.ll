; RUN: %opt -passes=dxil-scalarize,dxil-propagate-constants %s | FileCheck %s --implicit-check-not='x float>'

; CHECK-LABEL: define float @swizzle_and_loop(
; CHECK:         [[X:%.*]] = phi float [ %a, %entry ], [ [[NEWX:%.*]], %loop ]
; CHECK-NEXT:    [[Y:%.*]] = phi float [ 1.000000e+00, %entry ], [ [[NEWY:%.*]], %loop ]
; CHECK-NEXT:    [[NEWX]] = fsub float [[X]], [[Y]]
; CHECK-NEXT:    [[NEWY]] = fsub float [[Y]], [[X]]
; CHECK:         ret float [[NEWY]]
define float @swizzle_and_loop(float %a, i1 %c) {
entry:
  %start = insertelement <2 x float> splat (float 1.0), float %a, i32 0
  br label %loop
loop:
  %v = phi <2 x float> [ %start, %entry ], [ %next, %loop ]
  %yx = shufflevector <2 x float> %v, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  %next = fsub <2 x float> %v, %yx
  br i1 %c, label %loop, label %done
done:
  %r = extractelement <2 x float> %next, i32 1
  ret float %r
}

; CHECK-LABEL: define float @variable_component_indices(
; CHECK:         [[X:%.*]] = select i1 {{.*}}, float %a, float 1.0
; CHECK:         [[Y:%.*]] = select i1 {{.*}}, float %a, float 2.0
; CHECK-NEXT:    [[IS_Y:%.*]] = icmp eq i32 %j, 1
; CHECK-NEXT:    select i1 [[IS_Y]], float [[Y]], float [[X]]
define float @variable_component_indices(float %a, i32 %i, i32 %j) {
  %v = insertelement <2 x float> <float 1.0, float 2.0>, float %a, i32 %i
  %r = extractelement <2 x float> %v, i32 %j
  ret float %r
}

; CHECK-LABEL: define i64 @bitcast_to_wider_scalar(
; CHECK-NEXT:    ret i64 8589934593
define i64 @bitcast_to_wider_scalar() {
  %r = bitcast <2 x i32> <i32 1, i32 2> to i64
  ret i64 %r
}
