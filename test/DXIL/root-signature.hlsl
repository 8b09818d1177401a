// RUN: clang-dxc -T cs_6_0 %s -Fo %t && %validate %t
// RUN: obj2yaml %t | FileCheck %s -DVERSION=2
// RUN: clang-dxc -T rootsig_1_1 -E LAYOUT %s -Fo %t.11
// RUN: obj2yaml %t.11 | FileCheck %s -DVERSION=2
// RUN: clang-dxc -T rootsig_1_0 -E LAYOUT %s -Fo %t.10
// RUN: obj2yaml %t.10 | FileCheck %s -DVERSION=1
// RUN: %if dxc %{ dxc -T rootsig_1_1 -E LAYOUT %s -Fo %t.dxc && cmp %t.11 %t.dxc %}
// RUN: %if dxc %{ dxc -T rootsig_1_0 -E LAYOUT %s -Fo %t.dxc && cmp %t.10 %t.dxc %}

// CHECK: Name: RTS0
// CHECK: Version: [[VERSION]]
// CHECK: NumRootParameters: 3
// CHECK: NumStaticSamplers: 1
// CHECK: Num32BitValues: 4
// CHECK: NumDescriptors: 16
// CHECK: MaxAnisotropy: 4
#define LAYOUT                                                                 \
  "RootConstants(num32BitConstants = 4, b0), UAV(u0), "                        \
  "DescriptorTable(SRV(t0, numDescriptors = 16)), "                            \
  "StaticSampler(s0, maxAnisotropy = 4)"

float2 Coords;
RWStructuredBuffer<float> Out : register(u0);
// A descriptor range of any size covers an unbounded array.
Texture2D<float> Images[] : register(t1);
SamplerState Smooth : register(s0);

[RootSignature(LAYOUT)] [numthreads(1, 1, 1)]
void main() { Out[0] = Images[3].SampleLevel(Smooth, Coords, 0); }

// RUN: not clang-dxc -T cs_6_0 -E wrongVisibility %s 2>&1 | FileCheck %s --check-prefix=VISIBILITY
// VISIBILITY: error: the root signature does not bind 'Out' at register(u0): no parameter or range covers it
[RootSignature("UAV(u0, visibility = SHADER_VISIBILITY_PIXEL)")] [numthreads(1, 1, 1)]
void wrongVisibility() { Out[0] = 1; }

// RUN: not clang-dxc -T cs_6_0 -E counter %s 2>&1 | FileCheck %s --check-prefix=COUNTER
// COUNTER: error: {{.*}}'Out' at register(u0): a root descriptor cannot have a counter
[RootSignature("UAV(u0)")] [numthreads(1, 1, 1)]
void counter() { Out.IncrementCounter(); }

// RUN: not clang-dxc -T cs_6_0 -E typed %s 2>&1 | FileCheck %s --check-prefix=TYPED
// TYPED: :[[@LINE+1]]:{{[0-9]+}}: error: {{.*}}: a root descriptor can only be a raw or structured buffer
RWBuffer<uint> Texels : register(u1);
[RootSignature("UAV(u1)")] [numthreads(1, 1, 1)]
void typed() { Texels[0] = 1; }

// RUN: not clang-dxc -T cs_6_0 -E misspelled %s 2>&1 | FileCheck %s --check-prefix=MISSPELLED
// MISSPELLED: :[[@LINE+1]]:{{[0-9]+}}: error: invalid parameter of UAV
[RootSignature("UAV(u0, spaec = 1)")] [numthreads(1, 1, 1)]
void misspelled() {}

// RUN: not clang-dxc -T cs_6_0 -E overlapping %s 2>&1 | FileCheck %s --check-prefix=OVERLAP
// OVERLAP: :[[@LINE+1]]:{{[0-9]+}}: error: resource ranges {{.*}} overlap
[RootSignature("SRV(t2), DescriptorTable(SRV(t0, numDescriptors = 3))")] [numthreads(1, 1, 1)]
void overlapping() {}
