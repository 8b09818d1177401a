// RUN: clang-dxc -T vs_6_0 -E vertex -spirv -fvk-invert-y %s -Fo %t.vs -Fc - | FileCheck %s --check-prefix=VS
// RUN: spirv-val --target-env vulkan1.1 %t.vs
// RUN: clang-dxc -T ps_6_0 -E pixel -spirv %s -Fo %t.ps -Fc - | FileCheck %s --check-prefixes=PS,KILL
// RUN: spirv-val --target-env vulkan1.1 %t.ps
// RUN: clang-dxc -T ps_6_0 -E pixel -spirv -fspv-target-env=vulkan1.3 %s -Fo %t.ps -Fc - \
// RUN:   | FileCheck %s --check-prefixes=PS,DEMOTE
// RUN: spirv-val --target-env vulkan1.3 %t.ps

struct Varyings {
  float4 position : SV_Position;
  centroid float2 uv[2] : TEXCOORD0;
  int material : MATERIAL;
  noperspective float fade : FADE;
  float2 planes : SV_ClipDistance0;
  float plane : SV_ClipDistance1;
};

// VS:     OpEntryPoint Vertex %vertex "vertex"
// VS-DAG: OpDecorate %in_var_POSITION Location 3
// VS-DAG: OpDecorate %gl_VertexIndex BuiltIn VertexIndex
// VS-DAG: OpDecorate %gl_Position BuiltIn Position
// VS-DAG: OpDecorate %out_var_TEXCOORD0 Location 0
// VS-DAG: OpDecorate %out_var_MATERIAL Location 2
// VS-DAG: %gl_ClipDistance = OpVariable %_ptr_Output__arr_float_uint_3
// VS:     [[Y:%[0-9]+]] = OpAccessChain %_ptr_Output_float %gl_Position %uint_1
// VS:     [[NEGATED:%[0-9]+]] = OpFNegate
// VS:     OpStore [[Y]] [[NEGATED]]
// VS:     OpAccessChain %_ptr_Output_float %gl_ClipDistance %uint_2
Varyings vertex([[vk::location(3)]] float3 p : POSITION, int id : SV_VertexID) {
  Varyings v = {float4(p, 1), p.xy, p.yz, id, p.z, p.xy, p.z};
  return v;
}

Texture2D Colors;
SamplerState Smooth;

// PS:     OpEntryPoint Fragment %pixel "pixel"
// PS-DAG: OpExecutionMode %pixel OriginUpperLeft
// PS-DAG: OpExecutionMode %pixel DepthReplacing
// PS-DAG: OpDecorate %gl_FragCoord BuiltIn FragCoord
// PS-DAG: OpDecorate %in_var_TEXCOORD0 Centroid
// PS-DAG: OpDecorate %in_var_MATERIAL Location 2
// PS-DAG: OpDecorate %in_var_MATERIAL Flat
// PS-DAG: OpDecorate %in_var_FADE NoPerspective
// PS-DAG: OpDecorate %out_var_SV_Target2 Location 2
// KILL:   OpKill
// DEMOTE: OpDemoteToHelperInvocation
// PS:     OpImageSampleImplicitLod {{.*}} ConstOffset
float4 pixel(Varyings v, bool isFront : SV_IsFrontFace, out float depth : SV_Depth) : SV_Target2 {
  clip(v.fade);
  depth = isFront ? v.position.z : v.plane;
  return Colors.Sample(Smooth, v.uv[v.material], int2(1, -1));
}
