// RUN: not clang-dxc -T cs_6_0 -DINVALID %s 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: clang-dxc -T cs_6_0 %s -Fo %t && %validate %t

#ifdef INVALID
cbuffer Misaligned {
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: 'Straddling' at packoffset byte 12 crosses a 16-byte row boundary
  float2 Straddling : packoffset(c0.w);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: packoffset of 'List' is byte 36, which is not a multiple of 16
  float List[2] : packoffset(c2.y);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: packoffset of 'Long' is byte 68, which is not a multiple of 8
  double Long : packoffset(c4.y);
};

cbuffer Overlapping {
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: 'Inner' at packoffset byte 32 overlaps 'Outer'
  float Inner : packoffset(c2);
  float4x4 Outer : packoffset(c0);
};
#endif

// DXC allows these members to overlap.
cbuffer Aliased {
  float4 Color : packoffset(c0);
  uint4 ColorBits : packoffset(c0);
  float Sparse[2] : packoffset(c1);
  float Between : packoffset(c1.z);
};

RWStructuredBuffer<float> Out;
[numthreads(1, 1, 1)] void main() {
  Out[ColorBits.x] = Color.y + Sparse[1] + Between;
#ifdef INVALID
  Out[0] = Straddling.x + Inner;
#endif
}
