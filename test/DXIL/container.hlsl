// The parts of a container, and its digest.
// RUN: clang-dxc -T cs_6_5 %s -Fo %t && %validate %t
// RUN: obj2yaml %t | FileCheck %s
// RUN: clang-dxc -T cs_6_5 %s -Qstrip_reflect -Qstrip_rootsignature -Fo %t.stripped && %validate %t.stripped
// RUN: obj2yaml %t.stripped | FileCheck %s --check-prefix=STRIPPED

// The digest's final block is padded in one of two ways, depending on the container size modulo 64.
// RUN: %if dxv %{ %python %S/Inputs/compare_digests.py %t %}

// CHECK: Name: SFI0
// CHECK: Name: ISG1
// CHECK: Name: OSG1
// CHECK: Name: PSV0
// CHECK:   NumThreadsX: 8
// CHECK:   NumThreadsY: 4
// CHECK:   NumThreadsZ: 2
// CHECK:   EntryName: main
// CHECK:   Type: CBV
// CHECK:   Type: UAVStructured
// CHECK:   LowerBound: 3
// CHECK: Name: RTS0
// CHECK: Name: STAT
// CHECK: Name: HASH
// CHECK: Name: DXIL
// CHECK:   MinorVersion: 5

// STRIPPED: Name: PSV0
// STRIPPED-NOT: Name: {{RTS0|STAT}}
// STRIPPED: Name: HASH

RWStructuredBuffer<uint> Out : register(u3);
uint Value;

[RootSignature("CBV(b0), UAV(u3)")]
[numthreads(8, 4, 2)] void main() { Out[0] = Value; }
