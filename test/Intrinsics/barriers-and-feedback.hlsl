// Barriers, multisampled textures and sampler feedback. A value test cannot observe their effects,
// so this test checks the DXIL operations.
// RUN: clang-dxc -T cs_6_8 %s -Fo %t.dxil -Fc %t.ll
// RUN: %validate %t.dxil
// RUN: FileCheck %s < %t.ll
#include "Inputs/append.hlsli"

Texture2D Image;
Texture2DArray ImageArray;
Texture2DMS<float> Samples;
RWTexture2DMS<float> Target;
FeedbackTexture2D<SAMPLER_FEEDBACK_MIN_MIP> Feedback;
FeedbackTexture2DArray<SAMPLER_FEEDBACK_MIP_REGION_USED> FeedbackArray;
SamplerState State;

[numthreads(1, 1, 1)]
void main() {
  AllMemoryBarrier();                 // CHECK: barrier(i32 80, i32 10)
  AllMemoryBarrierWithGroupSync();    // CHECK: barrier(i32 80, i32 11)
  DeviceMemoryBarrier();              // CHECK: barrier(i32 80, i32 2)
  DeviceMemoryBarrierWithGroupSync(); // CHECK: barrier(i32 80, i32 3)
  GroupMemoryBarrier();               // CHECK: barrier(i32 80, i32 8)
  GroupMemoryBarrierWithGroupSync();  // CHECK: barrier(i32 80, i32 9)
  // CHECK: barrierByMemoryType(i32 244, i32 3, i32 5)
  Barrier(UAV_MEMORY | GROUP_SHARED_MEMORY, GROUP_SYNC | DEVICE_SCOPE);
  // CHECK: barrierByMemoryHandle(i32 245, %dx.types.Handle %{{[^,]+}}, i32 4)
  Barrier(Out, DEVICE_SCOPE);

  // CHECK: GetSamplePosition(i32 75, %dx.types.Handle %{{[^,]+}}, i32 3)
  appendValue(Samples.GetSamplePosition(3));
  // CHECK: textureStoreSample.f32(i32 225, {{.*}}, i32 1, i32 2, i32 undef, {{.*}}, i8 15, i32 3)
  Target.sample[3][uint2(1, 2)] = 4;
  // CHECK: textureLoad.f32(i32 66, %dx.types.Handle %{{[^,]+}}, i32 5, i32 6, i32 7, i32 undef,
  appendValue(Target.Load(int2(6, 7), 5));

  // CHECK: (i32 176, {{.*}}, float 1.{{.*}}, float 2.{{.*}}, float undef, float undef, float 3.
  Feedback.WriteSamplerFeedbackLevel(Image, State, float2(1, 2), 3);
  // CHECK: (i32 177, {{.*}}, float 3.{{[^,]+}}, float undef, float 4.{{.*}}, float 5.{{[^,]+}}, float undef,
  // CHECK-SAME: float 6.{{.*}}, float 7.{{[^,]+}}, float undef, float 8.
  FeedbackArray.WriteSamplerFeedbackGrad(ImageArray, State, float3(1, 2, 3),
                                      float2(4, 5), float2(6, 7), 8);
}
