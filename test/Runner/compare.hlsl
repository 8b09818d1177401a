// RUN: clang-dxc -T cs_6_0 -Od %s -Fo %t.base
// RUN: clang-dxc -T cs_6_6 %s -Fo %t.same
// RUN: dxil-run --compare %t.base %t.same | FileCheck %s --check-prefix=SAME
// SAME: same: 32 values in 4 of 4 runs

// RUN: clang-dxc -T cs_6_0 -DFACTOR=1.0001 %s -Fo %t.near
// RUN: dxil-run --compare %t.base %t.near | FileCheck %s --check-prefix=SAME
// RUN: not dxil-run --compare --tolerance 1e-6 %t.base %t.near | FileCheck %s --check-prefix=FLOAT
// FLOAT: different: seed 0: Sums (u0), byte 0: {{[0-9.]+}} vs. {{[0-9.]+}} (4 of 8 values differ)

// RUN: clang-dxc -T cs_6_0 -DSHIFT=1 %s -Fo %t.shifted
// RUN: not dxil-run --compare --seed 5 %t.base %t.shifted | FileCheck %s --check-prefix=SHIFTED
// SHIFTED: different: seed 5: Keys (u1), byte

// RUN: clang-dxc -T cs_6_0 -DSTEP=1024 %s -Fo %t.endless
// RUN: not dxil-run --compare --step-limit 100000 %t.base %t.endless | FileCheck %s --check-prefix=ENDLESS
// ENDLESS: different: seed 0: only the first build finishes; in the other, the shader exceeded the limit

// RUN: not dxil-run --compare --step-limit 10 %t.base %t.same | FileCheck %s --check-prefix=LIMIT
// LIMIT: not compared: the shader exceeded the limit of 10 steps

#ifndef FACTOR
#define FACTOR 1
#endif
#ifndef SHIFT
#define SHIFT 0
#endif
#ifndef STEP
#define STEP 1
#endif

cbuffer Settings { uint Count; float Scale; }
ByteAddressBuffer Weights;
Texture2D<float> Image;
SamplerState LinearSampler;
RWStructuredBuffer<float> Sums : register(u0);
RWBuffer<uint> Keys : register(u1);

[numthreads(1, 1, 1)]
void main(uint2 group : SV_GroupID) {
  uint index = group.y * 2 + group.x;
  float sum = 0;
  for (uint i = 0; i != Count; i += STEP)
    sum += Weights.Load<float>(i * 4) * Image.SampleLevel(LinearSampler, Scale + group, 0);
  Sums[index] = sum * FACTOR;
  Keys[index + SHIFT] = Count + index + 100;
}
