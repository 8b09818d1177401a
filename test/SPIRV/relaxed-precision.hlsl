// RUN: clang-dxc -T ps_6_0 -spirv %s -Fo %t.spv -Fc - | FileCheck %s --implicit-check-not=RelaxedPrecision
// RUN: spirv-val --target-env vulkan1.0 %t.spv
// RUN: clang-dxc -T ps_6_2 -spirv -enable-16bit-types %s | FileCheck %s --check-prefix=NATIVE --implicit-check-not=RelaxedPrecision

// The sum is converted without an instruction, and keeps its full precision.
// CHECK: OpDecorate %in_var_LOW RelaxedPrecision
// CHECK: OpDecorate [[LOW:%[0-9]+]] RelaxedPrecision
// CHECK: OpDecorate [[PRODUCT:%[0-9]+]] RelaxedPrecision
// CHECK: [[LOW]] = OpLoad %float %in_var_LOW
// CHECK: OpFAdd
// CHECK: [[PRODUCT]] = OpFMul
// CHECK: OpDPdx %float
// CHECK: OpDPdyCoarse %float
// NATIVE: OpFMul %half
float2 main(min16float low : LOW, float high : HIGH) : SV_Target {
  float product = low * min16float(high + 1);
  return float2(ddx(product), ddy_coarse(product));
}
