// Explicit flags are serialized even if they equal the default. Omitted flags are serialized as
// zero.
// RUN: clang-dxc -T rootsig_1_1 -E LAYOUT %s -Fo %t
// RUN: obj2yaml %t | FileCheck %s --implicit-check-not=DATA_
// RUN: %if dxc %{ dxc -T rootsig_1_1 -E LAYOUT %s -Fo %t.dxc && cmp %t %t.dxc %}

// CHECK: BaseShaderRegister: 1
// CHECK: DATA_STATIC_WHILE_SET_AT_EXECUTE: true
// CHECK: BaseShaderRegister: 2
#define LAYOUT                                                                 \
  "UAV(u0), DescriptorTable(SRV(t0), "                                         \
  "SRV(t1, flags = DATA_STATIC_WHILE_SET_AT_EXECUTE), SRV(t2))"
