// RUN: clang-dxc -T ps_6_0 -spirv -fspv-reflect -fspv-preserve-interface %s -Fo %t.spv -Fc - | FileCheck %s
// RUN: spirv-val --target-env vulkan1.1 %t.spv
// RUN: clang-dxc -T ps_6_0 -spirv %s | not grep GOOGLE

// CHECK-DAG: OpDecorateString %Scene UserTypeGOOGLE "cbuffer"
cbuffer Scene { float gain; }
// CHECK-DAG: OpDecorateString %Samples UserTypeGOOGLE "texture2dms:<float2,8>"
Texture2DMS<float2, 8> Samples;
// CHECK-DAG: OpDecorateId %Log CounterBuffer %counter_var_Log
AppendStructuredBuffer<float> Log;

struct Pair { float first, second; };

// CHECK-DAG: OpDecorateString %in_var_Shade UserSemantic "Shade"
// CHECK-DAG: OpDecorateString %in_var_PAIR0 UserSemantic "PAIR0"
// CHECK-DAG: OpDecorateString %in_var_PAIR1 UserSemantic "PAIR1"
// CHECK-DAG: OpDecorateString %gl_FragCoord UserSemantic "SV_Position"
float2 main(float shade : Shade, Pair pair : PAIR0, float4 position : SV_Position) : SV_Target {
  Log.Append(pair.second);
  return Samples[position.xy] * shade * gain;
}
