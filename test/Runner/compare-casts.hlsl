// An integer that one build loads or stores as a float still gets a small random value, and is compared exactly.
// RUN: clang-dxc -T cs_6_0 -DTYPE=float -DOFFSET=0 %s -Fo %t.float
// RUN: clang-dxc -T cs_6_0 -DTYPE=uint -DOFFSET=0 %s -Fo %t.uint
// RUN: clang-dxc -T cs_6_0 -DTYPE=uint -DOFFSET=1 %s -Fo %t.offset
// RUN: dxil-run --compare --step-limit 10000 %t.float %t.uint | FileCheck %s --check-prefix=SAME
// RUN: not dxil-run --compare %t.float %t.offset | FileCheck %s --check-prefix=DIFFERENT
// SAME: same: {{[0-9]+}} values in 4 of 4 runs
// DIFFERENT: different: seed 0: Out (u0), byte 0: 1 vs. 2

TYPE Count;
RWStructuredBuffer<TYPE> Out;

void storeBits(out float result, uint bits) { result = asfloat(bits); }
void storeBits(out uint result, uint bits) { result = bits; }

[numthreads(1, 1, 1)]
void main() {
  for (uint i = 0; i < asuint(Count); ++i)
    storeBits(Out[i], i + 1 + OFFSET);
}
