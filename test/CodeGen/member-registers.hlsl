// -auto-binding-space does not apply to the resources inside structs and cbuffers.
// RUN: clang-dxc -T cs_6_0 -auto-binding-space 6 -WX %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// For SPIR-V, the binding is the register number, even if the register class does not match.
// RUN: clang-dxc -T cs_6_0 -spirv -DWRONG_CLASS %s 2>&1 | FileCheck %s --check-prefix=SPIRV
// SPIRV: warning: 'Tile' is groupshared, {{.*}} [-Wgroupshared-in-cbuffer]
// SPIRV: OpDecorate %Out Binding 12
struct Material { Buffer<float> weights; };
Material Surface;
cbuffer Block {
  groupshared float Tile;
  Buffer<float> Implicit;
  // CHECK: :[[@LINE+1]]:{{.*}} warning: 'WithSpace' is bound as declared, {{.*}} [-Wresource-in-cbuffer]
  Buffer<float> WithSpace : register(t4, space2);
}
#ifdef WRONG_CLASS
RWBuffer<float> Out : register(s12);
#else
RWBuffer<float> Out;
#endif

// CHECK-DAG: ; Surface.weights {{.*}} t{{[01]}} {{ *}}1
// CHECK-DAG: ; Implicit {{.*}} t{{[01]}} {{ *}}1
// CHECK-DAG: ; WithSpace {{.*}}t4,space2
// CHECK-DAG: ; Out {{.*}}u0,space6
[numthreads(1, 1, 1)]
void main() { Out[0] = Surface.weights[0] + Implicit[0] + WithSpace[0]; }
