// RUN: clang-dxc -T ps_6_0 -spirv -fspv-preserve-bindings %s -Fo %t.spv -Fc - | FileCheck %s
// RUN: spirv-val --target-env vulkan1.0 %t.spv
// RUN: not clang-dxc -T ps_6_0 -spirv -fspv-preserve-bindings -DMISMATCH %s 2>&1 | FileCheck %s --check-prefix=MISMATCH

// The format follows the type of the components, not its spelling.
typedef half2 Narrow;
struct halfPair { float first, second; };

// CHECK-DAG: OpTypeImage %float 1D 2 0 0 2 Rg16f
RWTexture1D<Narrow> ThroughTypedef;
// CHECK-DAG: OpTypeImage %float Buffer 2 0 0 2 Rg32f
RWBuffer<halfPair> ThroughStruct;
// CHECK-DAG: OpTypeImage %float 2D 2 0 0 2 Rgba32f
RWTexture2D<unorm float4> Normalized;
// CHECK-DAG: OpTypeImage %uint Buffer 2 0 0 1 R32ui
Buffer<uint> ReadOnly;
// CHECK-DAG: OpTypeImage %float 3D 2 0 0 2 Unknown
RWTexture3D<float3> ThreeComponents;
// CHECK-DAG: OpDecorate %Relaxed RelaxedPrecision
// CHECK-DAG: OpTypeImage %int 2D 2 0 0 2 R16i
RWTexture2D<min16int> Relaxed;
// CHECK-DAG: OpTypeImage %float 2D 2 0 1 1 Unknown
Texture2DMS<float4> Samples;

#ifdef MISMATCH
// MISMATCH: image-formats.hlsl:[[@LINE+1]]:{{.*}} error: the image format 'r32ui' does not match the element type of 'Wrong'
[[vk::image_format("r32ui")]] RWTexture2D<float> Wrong;
#endif

// CHECK: OpImageQuerySamples
float2 main(uint index : SV_SampleIndex) : SV_Target { return Samples.GetSamplePosition(index); }
