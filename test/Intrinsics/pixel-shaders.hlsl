// Intrinsics that only pixel shaders have.
// RUN: clang-dxc -T ps_6_5 %s -Fo %t.dxil -Fc %t.ll
// RUN: %validate %t.dxil
// RUN: FileCheck %s --check-prefixes=CHECK,OLD < %t.ll
// RUN: clang-dxc -T ps_6_6 %s -Fo %t.dxil -Fc %t.ll
// RUN: %validate %t.dxil
// RUN: FileCheck %s --check-prefixes=CHECK,NEW < %t.ll

Texture2D Image;
FeedbackTexture2D<SAMPLER_FEEDBACK_MIN_MIP> Feedback;
SamplerState State;

float4 main(float alpha : ALPHA) : SV_Target {
  // CHECK: writeSamplerFeedback(i32 174, {{.*}}, float 1.{{.*}}, float 2.{{.*}}, float undef, float undef, float undef)
  Feedback.WriteSamplerFeedback(Image, State, float2(1, 2));
  // CHECK: writeSamplerFeedbackBias(i32 175, {{.*}}, float undef, float 3.{{.*}}, float 4.
  Feedback.WriteSamplerFeedbackBias(Image, State, float2(1, 2), 3, 4);

  // CHECK: [[CLIPPED:%[^ ]+]] = fcmp {{.*}}olt float %{{[^,]+}}, 0.0
  // CHECK: discard(i32 82, i1 [[CLIPPED]])
  clip(alpha);
  // OLD: [[COVERAGE:%[^ ]+]] = call i32 @dx.op.coverage.i32(i32 91)
  // OLD: icmp eq i32 [[COVERAGE]], 0
  // OLD: or i1 {{.*}}[[CLIPPED]]
  // NEW: isHelperLane.i1(i32 221)
  bool helper = IsHelperLane();

  // CHECK: [[COUNT:%[^ ]+]] = call i32 @dx.op.renderTargetGetSampleCount(i32 77)
  uint count = GetRenderTargetSampleCount();
  // CHECK: renderTargetGetSamplePosition(i32 76, i32 [[COUNT]])
  return float4(GetRenderTargetSamplePosition(count), helper, 1);
}
