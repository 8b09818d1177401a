// An input or output that is invalid for its stage is an error at its declaration.

// RUN: not clang-dxc -T vs_6_0 -E noSemantic %s 2>&1 | FileCheck %s --check-prefix=NO-SEMANTIC
// NO-SEMANTIC: :[[@LINE+1]]:{{[0-9]+}}: error: 'Input' requires a semantic
void noSemantic(float Input) {}

// RUN: not clang-dxc -T ps_6_0 -E wrongStage %s 2>&1 | FileCheck %s --check-prefix=WRONG-STAGE
// WRONG-STAGE: :[[@LINE+1]]:{{[0-9]+}}: error: 'SV_VertexID' is not an input of a pixel shader
void wrongStage(uint ID : SV_VertexID) {}

// RUN: not clang-dxc -T ps_6_0 -E unknown %s 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: :[[@LINE+1]]:{{[0-9]+}}: error: 'COLOR' is not an output of a pixel shader
float4 unknown() : COLOR0 { return 0; }

// RUN: not clang-dxc -T ps_6_0 -E oldModel %s 2>&1 | FileCheck %s --check-prefix=OLD-MODEL
// RUN: clang-dxc -T ps_6_1 -E oldModel %s -Fo %t && %validate %t
// OLD-MODEL: :[[@LINE+1]]:{{[0-9]+}}: error: 'SV_Barycentrics' requires shader model 6.1
void oldModel(float3 Weights : SV_Barycentrics) {}

// RUN: not clang-dxc -T vs_6_0 -E repeated %s 2>&1 | FileCheck %s --check-prefix=REPEATED
void repeated(float2x2 Pair : UV0,
              // REPEATED: :[[@LINE+1]]:{{[0-9]+}}: error: 'uv' with index 1 is already in use
              float Second : uv1) {}

// RUN: not clang-dxc -T vs_6_0 -E wrongType %s 2>&1 | FileCheck %s --check-prefix=WRONG-TYPE
// WRONG-TYPE: :[[@LINE+1]]:{{[0-9]+}}: error: 'SV_Position' must have type float4
float3 wrongType() : SV_Position { return 0; }

// RUN: not clang-dxc -T vs_6_0 -E wide %s 2>&1 | FileCheck %s --check-prefix=WIDE
// WIDE: :[[@LINE+1]]:{{[0-9]+}}: error: 'A' cannot have a 64-bit type
void wide(double Input : A) {}

// RUN: not clang-dxc -T ps_6_0 -E targets %s 2>&1 | FileCheck %s --check-prefix=TARGETS
// TARGETS: :[[@LINE+1]]:{{[0-9]+}}: error: 'SV_Target' cannot have an index above 7
void targets(out float4 Colors[2] : SV_Target7) { Colors[0] = Colors[1] = 0; }

// RUN: not clang-dxc -T ps_6_0 -E tooManyRows %s 2>&1 | FileCheck %s --check-prefix=TOO-MANY-ROWS
void tooManyRows(float3 Many[32] : A, float Fits : B,
          // TOO-MANY-ROWS: :[[@LINE+1]]:{{[0-9]+}}: error: 'C' does not fit in the 32 registers of a signature
          float2 Extra : C) {}

// RUN: not clang-dxc -T ps_6_0 -E distances %s 2>&1 | FileCheck %s --check-prefix=DISTANCES
void distances(float4 A : SV_ClipDistance0, float3 B : SV_ClipDistance1,
               // DISTANCES: :[[@LINE+1]]:{{[0-9]+}}: error: 'SV_CullDistance' does not fit in the 2 registers for clip and cull
               float2 C : SV_CullDistance) {}

// RUN: not clang-dxc -T ps_6_0 -E integer %s 2>&1 | FileCheck %s --check-prefix=INTEGER
// INTEGER: :[[@LINE+1]]:{{[0-9]+}}: error: 'A' cannot be interpolated
void integer(centroid uint Input : A) {}

// RUN: not clang-dxc -T ps_6_0 -E depths %s 2>&1 | FileCheck %s --check-prefix=DEPTHS
// DEPTHS: :[[@LINE+1]]:{{[0-9]+}}: error: a pixel shader can have only one depth output
float depths(out float Other : SV_DepthLessEqual) : SV_Depth { return Other = 0; }

// RUN: not clang-dxc -T ps_6_0 -E conservativeDepth %s 2>&1 | FileCheck %s --check-prefix=CONSERVATIVE-DEPTH
// CONSERVATIVE-DEPTH: :[[@LINE+1]]:{{[0-9]+}}: error: SV_Position must be 'centroid' or 'sample' in a shader that writes SV_DepthLessEqual
float conservativeDepth(float4 Position : SV_Position) : SV_DepthLessEqual { return 0; }

// RUN: not clang-dxc -T ps_6_0 -E computed %s 2>&1 | FileCheck %s --check-prefix=COMPUTED
float computed(float Input : A) : SV_Target {
  // COMPUTED: :[[@LINE+1]]:{{[0-9]+}}: error: attribute evaluation requires an unmodified shader input
  return EvaluateAttributeCentroid(Input + 1);
}

// RUN: not clang-dxc -T ps_6_0 -E flat %s 2>&1 | FileCheck %s --check-prefix=FLAT
float flat(nointerpolation float Input : A) : SV_Target {
  // FLAT: :[[@LINE+1]]:{{[0-9]+}}: error: cannot evaluate input 'A' at another location
  return EvaluateAttributeAtSample(Input, 0);
}

// RUN: not clang-dxc -T ps_6_1 -E interpolated %s 2>&1 | FileCheck %s --check-prefix=INTERPOLATED
float interpolated(float Input : A) : SV_Target {
  // INTERPOLATED: :[[@LINE+1]]:{{[0-9]+}}: error: 'A' must be 'nointerpolation' to be read at a vertex
  return GetAttributeAtVertex(Input, 0);
}

// RUN: not clang-dxc -T vs_6_0 -E derivative %s 2>&1 | FileCheck %s --check-prefix=DERIVATIVE
float derivative(float Input : A) : B {
  // DERIVATIVE: :[[@LINE+1]]:{{[0-9]+}}: error: DerivCoarseX is not available in a vertex shader
  return ddx(Input);
}

// RUN: not clang-dxc -T ps_6_0 -E memory %s 2>&1 | FileCheck %s --check-prefix=MEMORY
groupshared float Cache[4];
float memory(uint Index : A) : SV_Target {
  // MEMORY: :[[@LINE+1]]:{{[0-9]+}}: error: groupshared memory requires a compute shader
  Cache[1] = 2; return Cache[Index];
}

// RUN: not clang-dxc -T ps_6_0 -E barrier %s 2>&1 | FileCheck %s --check-prefix=BARRIER
void barrier() {
  // BARRIER: :[[@LINE+1]]:{{[0-9]+}}: error: a barrier on a thread group requires a compute shader
  GroupMemoryBarrierWithGroupSync();
}
