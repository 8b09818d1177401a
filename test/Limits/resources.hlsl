// A resource that the DXIL validator would reject is an error at its declaration, if the entry
// point uses it.

RWByteAddressBuffer Out;

// RUN: clang-dxc -T cs_6_0 -E atTheLimits %s -Fo %t && %validate %t
cbuffer MaxSizeBlock { uint4 AllRows[4096]; };
struct MaxSizeElement { uint Words[512]; };
StructuredBuffer<MaxSizeElement> MaxSizeElements;
Buffer<double2> Pairs;
[numthreads(1, 1, 1)] void atTheLimits() {
  Out.Store(0, AllRows[4095].w + MaxSizeElements[0].Words[511] + (uint)Pairs[0].y);
}

// RUN: not clang-dxc -T cs_6_0 -E rows %s 2>&1 | FileCheck %s --check-prefix=ROWS
// ROWS: :[[@LINE+1]]:{{[0-9]+}}: error: size of constant buffer 'OversizedBlock' is 65540 bytes; the limit is 65536
cbuffer OversizedBlock { uint4 Rows[4096]; uint Extra; };
[numthreads(1, 1, 1)] void rows() { Out.Store(0, Rows[0].x); }

// RUN: not clang-dxc -T cs_6_0 -E stride %s 2>&1 | FileCheck %s --check-prefix=STRIDE
struct OversizedElement { MaxSizeElement First; uint Next; };
// STRIDE: :[[@LINE+1]]:{{[0-9]+}}: error: element size of structured buffer 'OversizedElements' is 2052 bytes; the limit is 2048
StructuredBuffer<OversizedElement> OversizedElements;
[numthreads(1, 1, 1)] void stride() { Out.Store(0, OversizedElements[0].Next); }

// RUN: not clang-dxc -T cs_6_0 -E wide %s 2>&1 | FileCheck %s --check-prefix=WIDE
// WIDE: :[[@LINE+1]]:{{[0-9]+}}: error: {{.*}}texture{{.*}}'Triples'
Texture2D<double3> Triples;
[numthreads(1, 1, 1)] void wide() {
  uint Width, Height;
  Triples.GetDimensions(Width, Height);
  Out.Store(0, Width);
}

// RUN: not clang-dxc -T cs_6_0 -E ordered %s 2>&1 | FileCheck %s --check-prefix=ORDERED
// ORDERED: :[[@LINE+1]]:{{[0-9]+}}: error: rasterizer-ordered view 'OrderedView' requires a pixel shader
RasterizerOrderedBuffer<uint> OrderedView;
[numthreads(1, 1, 1)] void ordered() { OrderedView[0] = 1; }

// RUN: not clang-dxc -T cs_6_0 -E coherent %s 2>&1 | FileCheck %s --check-prefix=COHERENT
// COHERENT: :[[@LINE+1]]:{{[0-9]+}}: error: 'Queue' has a counter, so it cannot be globallycoherent
globallycoherent RWStructuredBuffer<uint> Queue;
[numthreads(1, 1, 1)] void coherent() { Out.Store(0, Queue.IncrementCounter()); }

// RUN: not clang-dxc -T cs_6_0 -E format %s 2>&1 | FileCheck %s --check-prefix=FORMAT
// FORMAT: :[[@LINE+1]]:{{[0-9]+}}: error: 'Small' cannot have elements of type 'unorm half'
RWBuffer<unorm min16float> Small;
[numthreads(1, 1, 1)] void format() { Small[0] = 1; }

// RUN: not clang-dxc -T cs_6_0 -E overlap %s 2>&1 | FileCheck %s --check-prefix=OVERLAP
Buffer<uint> BufferArray[4] : register(t2, space1);
// OVERLAP: :[[@LINE+1]]:{{[0-9]+}}: error: 'Overlapping' at register(t5, space1) overlaps 'BufferArray' at register(t2, space1)
Buffer<uint> Overlapping : register(t5, space1);
[numthreads(1, 1, 1)] void overlap() { Out.Store(0, BufferArray[0][0] + Overlapping[0]); }

// RUN: not clang-dxc -T cs_6_0 -E exhausted %s 2>&1 | FileCheck %s --check-prefix=EXHAUSTED
Buffer<uint> Unbounded[] : register(t0, space2);
// EXHAUSTED: :[[@LINE+1]]:{{[0-9]+}}: error: no free register range for 'Implicit' in space 2
Buffer<uint> Implicit : register(space2);
[numthreads(1, 1, 1)] void exhausted() { Out.Store(0, Unbounded[0][0] + Implicit[0]); }

// RUN: not clang-dxc -T cs_6_0 -E overflow %s 2>&1 | FileCheck %s --check-prefix=OVERFLOW
// OVERFLOW: :[[@LINE+1]]:{{[0-9]+}}: error: register range of 'Overflowing' exceeds the maximum register number
Buffer<uint> Overflowing[8] : register(t4294967290);
[numthreads(1, 1, 1)] void overflow() { Out.Store(0, Overflowing[0][0]); }
