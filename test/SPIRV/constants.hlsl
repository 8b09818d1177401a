// Push constants and specialization constants.
// RUN: %check-vulkan -enable-16bit-types
// RUN: clang-dxc -T cs_6_2 -spirv -enable-16bit-types %s | FileCheck %s

// CHECK-DAG: OpMemberDecorate %type_PushConstant_Draw 1 Offset 4
// CHECK-DAG: OpMemberDecorate %type_PushConstant_Draw 2 Offset 24
// CHECK-DAG: %draw = OpVariable %{{.*}} PushConstant
[[vk::push_constant]] struct Draw {
  int index;
  int list[2];
  [[vk::offset(24)]] int withOffset;
} draw; // DATA: draw = 1 10 20 _*3 30

// CHECK-DAG: OpDecorate %overridden SpecId 4
// CHECK-DAG: %overridden = OpSpecConstant %int -3
[[vk::constant_id(4)]] const int overridden = -3; // DATA: overridden = 8
[[vk::constant_id(5)]] const float ratio = 1 / 4.0;
[[vk::constant_id(6)]] const bool enabled = true;
[[vk::constant_id(7)]] const double wide = 2.5;
[[vk::constant_id(8)]] const int16_t narrow = -2;

RWStructuredBuffer<int> Out; // EXPECT: Out = 20 30 8 25 1 5 -2 1

[numthreads(1, 1, 1)]
void main() {
  Out[0] = draw.list[draw.index];
  Out[1] = draw.withOffset;
  Out[2] = overridden;
  Out[3] = ratio * 100;
  Out[4] = enabled;
  Out[5] = wide * 2;
  Out[6] = narrow;
#ifdef __spirv__
  Out[7] = 1;
#endif
}
