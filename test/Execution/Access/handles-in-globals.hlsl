// A global struct may hold resources beside its constants.
// RUN: %check-values
// RUN: not clang-dxc -T cs_6_0 -DLAYER=t %s 2>&1 | FileCheck %s
struct Material { uint bias; Buffer<uint> layers[2]; };
Material Surface : register(t0);
// DATA: $Globals = 100 _*3
// DATA: t0 = 1
// DATA: t1 = 2
RWStructuredBuffer<uint> Out; // EXPECT: Out = 101 102

// CHECK: :[[@LINE+1]]:{{.*}} error: index into resources that are members of a global struct must be a constant
uint loadLayer(Material m, uint i) { return m.bias + m.layers[i][0]; }

#ifndef LAYER
#define LAYER 1
#endif

[numthreads(1, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Out[0] = loadLayer(Surface, 0);
  Out[1] = loadLayer(Surface, LAYER);
}
