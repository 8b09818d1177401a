// Each error names the line of the access, through any number of calls.
// DEFINE: %{reject} = not clang-dxc -T cs_6_0 %s
// RUN: %{reject} -DAMBIGUOUS 2>&1 | FileCheck %s --check-prefix=AMBIGUOUS
// RUN: %{reject} -DAMBIGUOUS -Od 2>&1 | FileCheck %s --check-prefix=AMBIGUOUS
// RUN: %{reject} -DUNSET 2>&1 | FileCheck %s --check-prefix=UNSET
// RUN: %{reject} -DBOUNDS 2>&1 | FileCheck %s --check-prefix=BOUNDS
// RUN: %{reject} -DWRITE 2>&1 | FileCheck %s --check-prefix=WRITE
// RUN: %{reject} -DLOOP 2>&1 | FileCheck %s --check-prefix=LOOP
// RUN: clang-dxc -T cs_6_0 %s -DLOOP -HV 2016 2>&1 | FileCheck %s --check-prefix=OLD
// RUN: %{reject} -DTOO_LARGE 2>&1 | FileCheck %s --check-prefix=TOO_LARGE
RWStructuredBuffer<uint> Out, Other, BufferArray[2];
struct Counter {
  uint value;
  // WRITE: errors.hlsl:[[@LINE+1]]:{{.*}} error: cannot write to 'Constants', which is read-only
  void increment() { ++value; }
};
cbuffer Constants { Counter counter; uint list[3]; uint4 after; };
groupshared uint Shared[4];

// AMBIGUOUS: errors.hlsl:[[@LINE+2]]:{{.*}} error: resource variable does not resolve to a unique global resource
// UNSET: errors.hlsl:[[@LINE+1]]:{{.*}} error: resource is used before it is assigned
void storeValue(RWStructuredBuffer<uint> buffer) { buffer[0] = 1; }

[numthreads(1, 1, 1)]
void main(uint t : SV_GroupIndex) {
  RWStructuredBuffer<uint> target;
#if AMBIGUOUS
  target = Out;
  if (t)
    target = Other;
  // AMBIGUOUS: errors.hlsl:[[@LINE+1]]:{{.*}} note: called from here
  storeValue(target);
#elif UNSET
  storeValue(target);
#elif BOUNDS
  // BOUNDS: errors.hlsl:[[@LINE+1]]:{{.*}} error: {{.*}}out of bounds
  Out[0] = list[3];
  // BOUNDS: errors.hlsl:[[@LINE+1]]:{{.*}} error: {{.*}}out of bounds
  Shared[4] = t;
  // BOUNDS: errors.hlsl:[[@LINE+1]]:{{.*}} error: {{.*}}out of bounds
  BufferArray[2][0] = t;
#elif WRITE
  counter.increment();
#elif LOOP
  // OLD: errors.hlsl:[[@LINE+2]]:{{.*}} warning: could not unroll loop
  // LOOP: errors.hlsl:[[@LINE+1]]:{{.*}} error: could not unroll loop: its bound is not known at compile time
  [unroll] for (uint i = 0; i < t; ++i)
    Out[i] = i;
#elif TOO_LARGE
  // TOO_LARGE: errors.hlsl:[[@LINE+1]]:{{.*}} error: could not unroll loop: the shader would have more than 1000000 instructions
  [unroll] for (uint i = 0; i < 2000000000; ++i)
    Out[i] = i;
#endif
}
