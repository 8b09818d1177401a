// Resources declared in a cbuffer are assigned registers function by function, in reverse
// declaration order, and those of a nested cbuffer come first. An unused struct member reserves no
// register.
// RUN: clang-dxc -T ps_6_0 -flegacy-resource-reservation %s | FileCheck %s
// CHECK:      ; InInner {{.*}} t0 1
// CHECK-NEXT: ; InCallee {{.*}} t1 1
// CHECK-NEXT: ; Later {{.*}} t2 1
// CHECK-NEXT: ; InEntry {{.*}} t3 1
struct Group { Buffer<float> member; };
Group Unused : register(t0);
cbuffer Outer {
  Buffer<float> InEntry, InCallee, Later;
  cbuffer Inner { Buffer<float> InInner; }
}

float loadValue() { return InCallee[0]; }

float main() : SV_Target { return InEntry[0] + Later[0] + InInner[0] + loadValue(); }
