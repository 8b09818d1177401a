// spirv-run cannot initialize a multisampled texture, so it skips the shader with exit status 77.
// The test then fails unless expected-skips.txt lists it.
// RUN: not %check-vulkan 2>&1 | FileCheck %s
// RUN: sh -c 'spirv-run %s %t.cs.dxil %t.cs.O3.spv; echo "status $?"' | FileCheck %s --check-prefix=STATUS
// CHECK: expected-skips.txt does not list 'Tools/unexpected-skip.hlsl: spirv-run cannot fill Samples'
// STATUS: not run: spirv-run cannot fill Samples
// STATUS-NEXT: status 77

Texture2DMS<int> Samples;    // DATA: Samples 1x1 samples=2 = 1 2
RWStructuredBuffer<int> Out; // EXPECT: Out = 2

[numthreads(1, 1, 1)] void main() { Out[0] = Samples.Load(int2(0, 0), 1); }
