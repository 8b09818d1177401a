// For SPIR-V, a loop without a constant trip count stays a loop with the Unroll control, and runs all iterations.
// RUN: %check-vulkan
// RUN: clang-dxc -T cs_6_0 -spirv %s | FileCheck %s --implicit-check-not=OpLoopMerge
// CHECK-COUNT-5: OpLoopMerge {{.*}} Unroll
#ifdef __spirv__
#define UNROLL(...) [unroll __VA_ARGS__]
[[vk::constant_id(0)]] const uint Taps = 5;
#else
// The DXIL build only supplies the interface.
#define UNROLL(...)
static const uint Taps = 5;
#endif
StructuredBuffer<uint> In;    // DATA: In = 7 3
RWStructuredBuffer<uint> Out; // EXPECT: Out = 7 6 21 10 42 5000

[numthreads(1, 1, 1)]
void main() {
  uint count = In[0], sums[6] = {0, 0, 0, 0, 0, 0};
  UNROLL((3)) for (uint a = 0; a < count; ++a)
    ++sums[0];
  UNROLL((2)) for (uint b = 0; b < 6; ++b)
    ++sums[1];
  UNROLL() for (uint c = 0; c < count; ++c)
    sums[2] += c;
  UNROLL() for (uint d = 0; d < Taps; ++d)
    sums[3] += d;
  UNROLL() for (uint e = 0; e < count; ++e)
    UNROLL() for (uint f = 0; f < 2; ++f)
      sums[4] += In[1];
  UNROLL() for (uint g = 0; g < 5000; ++g)
    ++sums[5];
  UNROLL() for (uint i = 0; i < 6; ++i)
    Out[i] = sums[i];
}
