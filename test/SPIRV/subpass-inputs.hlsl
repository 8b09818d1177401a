// RUN: clang-dxc -T ps_6_0 -spirv %s -Fo %t.spv -Fc - | FileCheck %s
// RUN: spirv-val --target-env vulkan1.1 %t.spv
// RUN: clang-dxc -T ps_6_0 -spirv -E readDepth %s | FileCheck %s --check-prefix=DEPTH --implicit-check-not=InputAttachmentIndex
// RUN: not clang-dxc -T ps_6_0 %s 2>&1 | FileCheck %s --check-prefix=DXIL

// CHECK-DAG: OpDecorate %Color InputAttachmentIndex 2
// CHECK-DAG: OpDecorate %Color Binding 5
// CHECK-DAG: OpTypeImage %float SubpassData 2 0 0 2 Unknown
// CHECK-DAG: OpTypeImage %uint SubpassData 2 0 1 2 Unknown
// DXIL: :[[@LINE+1]]:{{[0-9]+}}: error: unknown type name 'SubpassInput'
[[vk::input_attachment_index(2), vk::binding(5)]] SubpassInput Color;
[[vk::input_attachment_index(0)]] SubpassInputMS<uint> Samples;

// CHECK-DAG: [[ZERO_OFFSET:%[0-9]+]] = OpConstantNull %v2int
// CHECK: OpImageRead %v4float {{%[0-9]+}} [[ZERO_OFFSET]]{{$}}
// CHECK: OpImageRead %v4uint {{%[0-9]+}} [[ZERO_OFFSET]] Sample %uint_3
float4 main() : SV_Target { return Color.SubpassLoad() * Samples.SubpassLoad(3); }

// Without vk::input_attachment_index, it reads the depth and stencil attachment.
// DEPTH: OpImageRead
SubpassInput<float> Depth;
float readDepth() : SV_Target { return Depth.SubpassLoad(); }
