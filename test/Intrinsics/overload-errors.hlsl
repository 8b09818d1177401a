// Calls of intrinsics and methods that match no signature.
// RUN: not clang-dxc -T cs_6_6 %s 2>&1 | FileCheck %s --implicit-check-not=error:

struct Holder { Texture2D image; };
Texture2D Image;
TextureCube Cube;
SamplerState State;
StructuredBuffer<uint> ReadOnly;
RWStructuredBuffer<float> Floats;
StructuredBuffer<void> VoidElements;
ByteAddressBuffer Bytes;

[numthreads(1, 1, 1)]
void main() {
  float3 v = 0;
  // CHECK: :[[@LINE+2]]:{{.*}} error: no matching function for call to 'lerp'
  // CHECK: note: no overload accepts 2 arguments
  lerp(v, v);
  // CHECK: :[[@LINE+2]]:{{.*}} error: no matching function for call to 'cross'
  // CHECK: note: parameter 'y' does not accept this argument
  cross(v, v.xy);
  // CHECK: :[[@LINE+1]]:{{.*}} error: no matching function for call to 'max'
  max(v, (float3x3)0);
  // CHECK: :[[@LINE+1]]:{{.*}} error: no matching function for call to 'asuint'
  asuint((double)1);
  // CHECK: :[[@LINE+1]]:{{.*}} error: cannot write to 'ReadOnly', which is read-only
  InterlockedAdd(ReadOnly[0], 1);
  // CHECK: :[[@LINE+1]]:{{.*}} error: no matching function for call to 'InterlockedAdd'
  InterlockedAdd(Floats[0], 1);
  // CHECK: :[[@LINE+2]]:{{.*}} error: no matching method for call to 'SampleCmpLevelZero'
  // CHECK: note: parameter 'state' does not accept this argument
  Image.SampleCmpLevelZero(State, v.xy, 0);
  // CHECK: :[[@LINE+1]]:{{.*}} error: no member named 'Load'
  Cube.Load(0);
  // CHECK: :[[@LINE+1]]:{{.*}} error: type 'Holder' cannot be loaded from or stored to a byte-address buffer
  Bytes.Load<Holder>(0);
  // CHECK: :[[@LINE+1]]:{{.*}} error: incomplete type 'void'
  VoidElements.Load(0);
}
