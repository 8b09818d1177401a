// Implicit registers are assigned first to $Globals, then to the used resources in declaration
// order, and last to the resources inside structs.
// RUN: clang-dxc -T cs_6_0 %s | FileCheck %s
struct Material { Texture2D<float> maps[2]; float gain; };
cbuffer Constants { float offset; }
Buffer<float> Unused, Implicit, Explicit : register(t0), WithSpace : register(space3);
Material ImplicitStruct;
Material ExplicitStruct : register(t7);
RWBuffer<float> Out;

// CHECK-LABEL: Resource Bindings:
// CHECK-DAG: $Globals {{.*}} cb0 1
// CHECK-DAG: Constants {{.*}} cb1 1
// CHECK-DAG: Implicit {{.*}} t1 1
// CHECK-DAG: Explicit {{.*}} t0 1
// CHECK-DAG: WithSpace {{.*}} t0,space3 1
// CHECK-DAG: ImplicitStruct.maps.1 {{.*}} t2 1
// CHECK-DAG: ExplicitStruct.maps.1 {{.*}} t8 1
[numthreads(1, 1, 1)]
void main() {
  uint2 coords = 0;
  Out[0] = offset + Implicit[0] + Explicit[0] + WithSpace[0] + ImplicitStruct.gain +
           ImplicitStruct.maps[1][coords] + ExplicitStruct.maps[1][coords];
}
