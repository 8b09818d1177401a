// RUN: clang-dxc -T ps_6_1 -spirv %s -Fo %t.spv -Fc - | FileCheck %s
// RUN: spirv-val --target-env vulkan1.1 %t.spv
// RUN: clang-dxc -T ps_6_1 %s -Fo %t.dxil
// RUN: %validate %t.dxil

// CHECK: OpDecorate %in_var_SHADE PerVertex
// CHECK: %in_var_SHADE = OpVariable %_ptr_Input__arr_v2float_uint_3 Input
// CHECK-DAG: OpAccessChain %_ptr_Input_float %in_var_SHADE %uint_0 %uint_0
// CHECK-DAG: OpAccessChain %_ptr_Input_float %in_var_SHADE %uint_2 %uint_1
float3 main(nointerpolation float2 shade : SHADE, nointerpolation float other : OTHER,
            uint corner : CORNER) : SV_Target {
  return float3(shade.x, GetAttributeAtVertex(shade, 2).y, GetAttributeAtVertex(other, corner));
}
