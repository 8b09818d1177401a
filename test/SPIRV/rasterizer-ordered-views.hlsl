// RUN: %check-vulkan --draw
// RUN: clang-dxc -T ps_6_0 -E pixel -spirv %s | FileCheck %s
// RUN: not clang-dxc -T vs_6_0 -E readInVertex -spirv %s 2>&1 | FileCheck %s --check-prefix=STAGE

// Three instances of a triangle cover three pixels, and each appends its digit.
// DISPATCH: 3 3
float4 vertex(uint id : SV_VertexID, uint instance : SV_InstanceID, out uint digit : DIGIT)
    : SV_Position {
  digit = instance + 1;
  return float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1);
}

// STAGE: :[[@LINE+1]]:{{[0-9]+}}: error: rasterizer-ordered view 'Digits' requires a pixel shader
RasterizerOrderedTexture2D<uint> Digits; // EXPECT: Digits 3x1 = 123 12 122333

// CHECK:     OpExecutionMode %pixel PixelInterlockOrderedEXT
// CHECK:     OpDecorate %Digits Coherent
// CHECK:     OpKill
// CHECK:     OpBeginInvocationInterlockEXT
// CHECK:     OpLoopMerge {{%[0-9]+}}
// CHECK:     OpImageWrite
// CHECK:     OpLabel
// CHECK:     OpEndInvocationInterlockEXT
// CHECK-NOT: OpLabel
// CHECK:     OpStore %out_var_SV_Target
// EXPECT: out.SV_Target 3x1 = 3 2 3
uint pixel(float4 position : SV_Position, uint digit : DIGIT) : SV_Target {
  uint2 coords = position.xy;
  if (coords.x == 1 && digit == 3)
    discard;
  for (uint remaining = coords.x == 2 ? digit : 1; remaining; --remaining)
    Digits[coords] = Digits[coords] * 10 + digit;
  return digit;
}

float4 readInVertex() : SV_Position { return Digits[uint2(0, 0)]; }
