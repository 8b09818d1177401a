// RUN: clang-dxc -T cs_6_0 %s -Fo %t.dxil
// RUN: dxil-run --wave-size 16 --groups 2 %s %t.dxil
// RUN: not dxil-run --wave-size 12 %s %t.dxil 2>&1 | FileCheck %s --check-prefix=SIZE
// RUN: not dxil-run --groups 3 --step-limit 1000 %s %t.dxil 2>&1 | FileCheck %s --check-prefix=LIMIT
// RUN: not dxil-run --groups 70000 %s %t.dxil 2>&1 | FileCheck %s --check-prefix=GROUPS

// WAVE: 8
// The wave size on the command line overrides the WAVE directive.
// SIZE: error: the wave size is 12, but must be a power of two from 4 to 128
// LIMIT: error: the shader exceeded the limit of 1000 steps; use --step-limit to raise it
// GROUPS: error: the group count must be at most 65535 along each axis

RWStructuredBuffer<uint> Out; // EXPECT: Out = 16 16

[numthreads(1, 1, 1)]
void main(uint group : SV_GroupID) {
  // The third group's element is out of bounds and always reads zero, so its loop does not end.
  for (uint iteration = 0; Out[group + iteration / 0x10000000] == 0; ++iteration)
    InterlockedAdd(Out[group], WaveGetLaneCount());
}
