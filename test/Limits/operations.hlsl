// An operation that the DXIL validator would reject is an error at its source line. If a later
// shader model allows the operation, the output for that model must be valid.

RWByteAddressBuffer Out;
RWStructuredBuffer<uint> List;
Texture2D<float> Image;
RWTexture2DMS<uint, 4> Samples;
SamplerState Smooth;
SamplerComparisonState Shadow;
groupshared uint64_t Shared64;

// RUN: not clang-dxc -T cs_6_4 -E model %s 2>&1 | FileCheck %s --check-prefix=MODEL
// RUN: clang-dxc -T cs_6_5 -E model %s -Fo %t && %validate %t
[numthreads(1, 1, 1)] void model() {
  // MODEL: :[[@LINE+1]]:{{[0-9]+}}: error: WaveMatch requires shader model 6.5
  Out.Store4(0, WaveMatch(List[0]));
}

// RUN: not clang-dxc -T cs_6_6 -E stage %s 2>&1 | FileCheck %s --check-prefix=STAGE
[numthreads(1, 1, 1)] void stage() {
  // STAGE: :[[@LINE+1]]:{{[0-9]+}}: error: RenderTargetGetSampleCount is not available in a compute shader
  List[0] = GetRenderTargetSampleCount();
}

// RUN: not clang-dxc -T cs_6_5 -E derivative %s 2>&1 | FileCheck %s --check-prefix=DERIVATIVE
// RUN: clang-dxc -T cs_6_6 -E derivative %s -Fo %t && %validate %t
[numthreads(2, 2, 1)] void derivative() {
  // DERIVATIVE: :[[@LINE+1]]:{{[0-9]+}}: error: DerivCoarseX in a compute shader requires shader model 6.6
  List[0] = ddx(asfloat(List[1]));
}

// RUN: not clang-dxc -T cs_6_6 -E quads %s 2>&1 | FileCheck %s --check-prefix=QUADS
[numthreads(6, 1, 1)] void quads() {
  // QUADS: :[[@LINE+1]]:{{[0-9]+}}: error: Sample computes derivatives, so numthreads({{.*}}) must be a multiple of
  List[0] = Image.Sample(Smooth, 0.5);
}

// RUN: not clang-dxc -T cs_6_6 -E offset %s 2>&1 | FileCheck %s --check-prefix=OFFSET
// RUN: clang-dxc -T cs_6_7 -E offset %s -Fo %t && %validate %t
[numthreads(1, 1, 1)] void offset() {
  // OFFSET: :[[@LINE+1]]:{{[0-9]+}}: error: a texel offset that is not a constant from -8 to 7 requires shader model 6.7
  List[0] = Image.SampleLevel(Smooth, 0.5, 0, int2(0, List[1]));
}

// RUN: not clang-dxc -T cs_6_6 -E largeOffset %s 2>&1 | FileCheck %s --check-prefix=LARGE-OFFSET
[numthreads(1, 1, 1)] void largeOffset() {
  // LARGE-OFFSET: :[[@LINE+1]]:{{[0-9]+}}: error: a texel offset that is not a constant from -8 to 7
  List[0] = Image.Load(int3(1, 2, 0), int2(8, 0));
}

// RUN: not clang-dxc -T cs_6_6 -E multisampled %s 2>&1 | FileCheck %s --check-prefix=MULTISAMPLED
// RUN: clang-dxc -T cs_6_7 -E multisampled %s -Fo %t && %validate %t
[numthreads(1, 1, 1)] void multisampled() {
  // MULTISAMPLED: :[[@LINE+1]]:{{[0-9]+}}: error: {{.*}}requires shader model 6.7
  List[0] = Samples[uint2(0, 0)];
}

// RUN: not clang-dxc -T cs_6_7 -E levelOfDetail %s 2>&1 | FileCheck %s --check-prefix=LOD
// RUN: clang-dxc -T cs_6_8 -E levelOfDetail %s -Fo %t && %validate %t
[numthreads(4, 1, 1)] void levelOfDetail() {
  // LOD: :[[@LINE+1]]:{{[0-9]+}}: error: CalculateLOD with a comparison sampler requires shader model 6.8
  List[0] = Image.CalculateLevelOfDetail(Shadow, 0.5);
}

// RUN: not clang-dxc -T cs_6_5 -E counter %s 2>&1 | FileCheck %s --check-prefix=COUNTER
// RUN: clang-dxc -T cs_6_6 -E counter %s -Fo %t && %validate %t
[numthreads(1, 1, 1)] void counter() {
  List[0] = List.DecrementCounter();
  // COUNTER: :[[@LINE+1]]:{{[0-9]+}}: error: the counter of 'List' is both incremented and decremented
  List[1] = List.IncrementCounter();
}

// RUN: not clang-dxc -T cs_6_5 -E atomic %s 2>&1 | FileCheck %s --check-prefix=ATOMIC
// RUN: clang-dxc -T cs_6_6 -E atomic %s -Fo %t && %validate %t
[numthreads(1, 1, 1)] void atomic() {
  // ATOMIC: :[[@LINE+1]]:{{[0-9]+}}: error: a 64-bit atomic operation requires shader model 6.6
  Out.InterlockedAdd64(0, 1);
}

// RUN: not clang-dxc -T cs_6_5 -E sharedAtomic %s 2>&1 | FileCheck %s --check-prefix=SHARED-ATOMIC
// RUN: clang-dxc -T cs_6_6 -E sharedAtomic %s -Fo %t && %validate %t
[numthreads(1, 1, 1)] void sharedAtomic() {
  uint64_t Original;
  // SHARED-ATOMIC: :[[@LINE+1]]:{{[0-9]+}}: error: a 64-bit atomic operation requires shader model 6.6
  InterlockedMax(Shared64, 7, Original);
  List[0] = (uint)Original;
}

// RUN: not clang-dxc -T cs_6_8 -E flags %s 2>&1 | FileCheck %s --check-prefix=FLAGS
[numthreads(1, 1, 1)] void flags() {
  // FLAGS: :[[@LINE+1]]:{{[0-9]+}}: error: barrier flags have undefined bits set
  Barrier(UAV_MEMORY, 64);
}

// RUN: not clang-dxc -T cs_6_8 -E node %s 2>&1 | FileCheck %s --check-prefix=NODE
[numthreads(1, 1, 1)] void node() {
  // NODE: :[[@LINE+1]]:{{[0-9]+}}: error: a barrier on node memory requires a node shader
  Barrier(NODE_INPUT_MEMORY, GROUP_SCOPE);
}

// RUN: not clang-dxc -T cs_6_8 -E variableFlags %s 2>&1 | FileCheck %s --check-prefix=VARIABLE-FLAGS
[numthreads(1, 1, 1)] void variableFlags() {
  // VARIABLE-FLAGS: :[[@LINE+1]]:{{[0-9]+}}: error: barrier flags must be constant
  Barrier(UAV_MEMORY, List[0]);
}
