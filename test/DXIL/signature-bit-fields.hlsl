// RUN: %check-values --stage ps
// RUN: clang-dxc -T ps_6_0 -spirv %s -Fo %t.spv
// RUN: spirv-val --target-env vulkan1.0 %t.spv

// Bit-fields that share a storage unit are one element, so `scale` has the index 1.
// DATA: in.PACKED0 = 0xA3
// DATA: in.PACKED1 = 2.0
// EXPECT: out.SV_Target = 6.0 20.0
struct Packed { uint low : 4; uint high : 4; float scale; };

float2 main(Packed packed : PACKED) : SV_Target { return float2(packed.low, packed.high) * packed.scale; }
