// The Vulkan options and attributes survive text IR: -fcgl and opt give the same SPIR-V module as the compiler.
// RUN: split-file %s %t && cd %t
// DEFINE: %{stage} =
// DEFINE: %{options} =
// DEFINE: %{compile} = clang-dxc -spirv -T %{stage}_6_6 %{options} %{stage}.hlsl
// DEFINE: %{compare} = %{compile} -Fo direct.spv && %{compile} -fcgl \
// DEFINE:   | %opt "-passes=dxil-stage<normalize>" | %opt "-passes=dxil-stage<fold>" \
// DEFINE:   | %opt "-passes=dxil-stage<optimize>" | %opt "-passes=dxil-stage<legalize>" \
// DEFINE:   | %opt "-passes=dxil-write<piped.spv>" -disable-output && cmp direct.spv piped.spv \
// DEFINE:   && %{compile} -fcgl | %opt "-passes=dxil-pipeline,dxil-write<piped.spv>" -disable-output \
// DEFINE:   && cmp direct.spv piped.spv

// REDEFINE: %{stage} = cs
// REDEFINE: %{options} = -fspv-target-env=vulkan1.2 -fvk-u-shift 10 1 -fvk-bind-globals 7 3 -fspv-reflect \
// REDEFINE:   -fvk-bind-sampler-heap 5 4 -fvk-use-scalar-layout -fspv-entrypoint-name=run -fspv-preserve-bindings
// RUN: %{compare}
// REDEFINE: %{stage} = vs
// REDEFINE: %{options} = -fvk-invert-y -fvk-support-nonzero-base-vertex -fvk-bind-register b2 0 6 1 -fspv-extension=KHR
// RUN: %{compare}
// REDEFINE: %{stage} = ps
// REDEFINE: %{options} = -fvk-stage-io-order=alpha -fvk-use-dx-position-w -fvk-auto-shift-bindings -fvk-t-shift 4 all
// RUN: %{compare}

//--- cs.hlsl
struct Material { Texture2D<float> textures[2]; };
struct Constants { [[vk::offset(16)]] float bias; };
Material Materials[2];
float Scale;
[[vk::push_constant]] Constants Push;
[[vk::constant_id(3)]] const float Threshold = 0.5;
[[vk::binding(2, 1), vk::counter_binding(9)]] AppendStructuredBuffer<float> Results;
RWStructuredBuffer<float> Counted : register(u0, space1);
[[vk::image_format("r16f")]] RWTexture2D<float> Unused;

[numthreads(4, 2, 1)]
void main(uint2 id : SV_DispatchThreadID) {
  SamplerState filter = SamplerDescriptorHeap[id.x];
  Results.Append(Materials[1].textures[1].SampleLevel(filter, Scale, 0));
  Counted[Counted.IncrementCounter()] = Push.bias != Threshold;
}

//--- vs.hlsl
cbuffer Frame : register(b2) { float4 Origin; }

float4 main([[vk::location(5)]] float2 uv : TEXCOORD, uint id : SV_VertexID,
            [[vk::builtin("PointSize")]] out float size : SIZE, [[vk::location(2)]] out float2 copy : COPY) : SV_Position {
  size = id;
  copy = uv;
  return Origin;
}

//--- ps.hlsl
[[vk::input_attachment_index(2)]] SubpassInput<float4> Previous;
Texture2D<float4> Image;

[earlydepthstencil]
void main(float4 position : SV_Position, centroid float4 second : B, nointerpolation int2 first : A,
          [[vk::location(0), vk::index(0)]] out float4 color : SV_Target0,
          [[vk::location(0), vk::index(1)]] out float4 factor : SV_Target1) {
  color = position.w * second;
  factor = Previous.SubpassLoad() + Image[first];
}
