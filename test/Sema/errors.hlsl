// Each invalid construct gets one error, on its own line.
// RUN: not clang-dxc -T cs_6_0 %s 2>&1 | FileCheck %s --implicit-check-not=error:
cbuffer Settings { float gain; }
StructuredBuffer<int> Input;
enum Mode { Fast };
struct A { int x; };
struct B { int x; };
// CHECK: errors.hlsl:[[@LINE+1]]:{{.*}} error: a struct field cannot have an initializer
struct WithDefault { int x = 1; };
void callOverload(int a, float b);
void callOverload(float a, int b);
void setValue(out int x);

[numthreads(1, 1, 1)]
void main(uint2 id : SV_GroupID) {
  // CHECK: errors.hlsl:[[@LINE+1]]:8: error: cannot write to 'gain', which is read-only
  gain = 1;
  // CHECK: errors.hlsl:[[@LINE+1]]:{{.*}} error: cannot write to 'Input', which is read-only
  setValue(Input[0]);
  // CHECK: errors.hlsl:[[@LINE+1]]:{{.*}} error: expression is not assignable
  id.xx = 1;
  // CHECK: errors.hlsl:[[@LINE+1]]:{{.*}} error: 'z' is not a swizzle of 'uint2'
  id.z;
  // CHECK: errors.hlsl:[[@LINE+1]]:{{.*}} error: index 2 is out of bounds
  id[2];
  // CHECK: errors.hlsl:[[@LINE+1]]:{{.*}} error: cannot implicitly convert from 'uint2' to 'float3'
  float3 wide = id;
  // CHECK: errors.hlsl:[[@LINE+1]]:{{.*}} error: too few elements for 'float3': expected 3, have 2
  wide = float3(id);
  // CHECK: errors.hlsl:[[@LINE+1]]:{{.*}} error: cannot implicitly convert from 'A' to 'B'
  B b = (A)0;
  // CHECK: errors.hlsl:[[@LINE+1]]:{{.*}} error: cannot implicitly convert from 'literal int' to 'Mode'
  Mode mode = 0;
  // CHECK: errors.hlsl:[[@LINE+1]]:{{.*}} error: a condition must be a scalar, not 'uint2'
  if (id) {}
  // CHECK: errors.hlsl:[[@LINE+1]]:{{.*}} error: {{.*}} use 'and' for vectors
  id && id;
  // CHECK: errors.hlsl:[[@LINE+1]]:{{.*}} error: {{.*}} use 'select' for vectors
  id ? 1 : 2;
  // CHECK: errors.hlsl:[[@LINE+1]]:{{.*}} error: invalid operands to '&': 'float' and 'literal int'
  gain & 1;
  // CHECK: errors.hlsl:[[@LINE+1]]:{{.*}} error: call to 'callOverload' is ambiguous with arguments (int, int)
  callOverload((int)1, (int)2);
  // CHECK: errors.hlsl:[[@LINE+1]]:{{.*}} error: use of undeclared identifier 'missing'
  missing(1);
  // CHECK: errors.hlsl:[[@LINE+1]]:{{.*}} error: reference to a function must be called
  int address = setValue;
}
