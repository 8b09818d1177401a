// RUN: clang-dxc -T cs_6_6 -spirv %s | FileCheck %s --check-prefixes=CHECK,DEFAULT
// RUN: clang-dxc -T cs_6_6 -spirv -fvk-t-shift 100 all -fvk-t-shift 200 2 -fvk-u-shift 300 0 \
// RUN:   -fvk-bind-globals 7 5 -fvk-bind-resource-heap 0 9 %s | FileCheck %s --check-prefixes=CHECK,SHIFTED
// RUN: clang-dxc -T cs_6_6 -spirv %s -Fo %t.spv
// RUN: spirv-val --target-env vulkan1.1 %t.spv

// DXIL ignores the attributes and the flags.
// RUN: clang-dxc -T cs_6_6 -fvk-t-shift 100 all -fspv-target-env=vulkan1.3 %s -Fo %t.dxil
// RUN: %validate %t.dxil

static const uint Base = 2;
enum Sets { Materials = 3 };

// CHECK-DAG: OpDecorate %Explicit DescriptorSet 3
// CHECK-DAG: OpDecorate %Explicit Binding 7
[[vk::binding((Base + 1) * 2 + 1, Materials)]] Buffer<uint> Explicit : register(t9);

// DEFAULT-DAG: OpDecorate %Registered Binding 1
// SHIFTED-DAG: OpDecorate %Registered Binding 101
Buffer<uint> Registered : register(t1);

// CHECK-DAG: OpDecorate %WithSpace DescriptorSet 2
// DEFAULT-DAG: OpDecorate %WithSpace Binding 4
// SHIFTED-DAG: OpDecorate %WithSpace Binding 204
Buffer<uint> WithSpace : register(t4, space2);

// This takes binding 0 although nothing uses it.
Texture2D Unused;

// DEFAULT-DAG: OpDecorate %_Globals Binding 2
// SHIFTED-DAG: OpDecorate %_Globals DescriptorSet 5
// SHIFTED-DAG: OpDecorate %_Globals Binding 7
uint GlobalValue;

// DEFAULT-DAG: OpDecorate %List Binding 3
// DEFAULT-DAG: OpDecorate %counter_var_List Binding 4
AppendStructuredBuffer<uint> List;

// DEFAULT-DAG: OpDecorate %Counted Binding 8
// SHIFTED-DAG: OpDecorate %Counted Binding 308
// CHECK-DAG: OpDecorate %counter_var_Counted Binding 20
[[vk::counter_binding(20)]] RWStructuredBuffer<uint> Counted : register(u8);

// CHECK-DAG: OpDecorate %Settings Binding 30
[[vk::binding(30)]] cbuffer Settings { uint scale; }

// CHECK-DAG: OpDecorate %Pair_second Binding 41
// CHECK-DAG: OpAccessChain %{{.*}} %Pair_second %uint_2
struct BufferPair { Buffer<uint> first, second[3]; };
[[vk::binding(40)]] BufferPair Pair;

// CHECK-DAG: OpTypeImage %float 2D 2 0 0 2 Rgba8
[[vk::binding(31), vk::image_format("rgba8")]] RWTexture2D<float4> Image;

// DEFAULT-DAG: OpDecorate %ResourceDescriptorHeap Binding 5
// SHIFTED-DAG: OpDecorate %ResourceDescriptorHeap DescriptorSet 9
// CHECK-DAG: OpCapability UniformTexelBufferArrayNonUniformIndexing
[numthreads(1, 1, 1)]
void main(uint i : SV_GroupID) {
  Buffer<uint> fromHeap = ResourceDescriptorHeap[NonUniformResourceIndex(i)];
  List.Append(Explicit[0] + Registered[0] + WithSpace[0] + GlobalValue + fromHeap[0]);
  Counted[Counted.IncrementCounter()] = scale + Pair.second[2][0];
  Image[uint2(0, 0)] = 1;
}
