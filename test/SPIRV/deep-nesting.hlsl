// A sequence of early exits must not nest one construct per exit, because SPIR-V limits the nesting
// depth to 1,023.
// RUN: clang-dxc -T cs_6_0 -spirv -DCOUNT=200 %s -Fo %t.spv
// RUN: spirv-val --target-env vulkan1.1 --max-control-flow-nesting-depth 64 %t.spv
// RUN: %check-vulkan -DCOUNT=70

StructuredBuffer<uint> In;    // DATA: In = 0..199
RWStructuredBuffer<uint> Out; // EXPECT: Out = 0 435 1770 2415

[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  uint sum = 0;
  [unroll] for (uint i = 0; i < COUNT; ++i) {
    uint next = In[i];
    if (next == lane * 30)
      break;
    sum += next;
  }
  Out[lane] = sum;
}
