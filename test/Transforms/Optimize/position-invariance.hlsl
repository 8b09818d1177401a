// An expression has a bit-identical result regardless of other uses of its subexpressions. The
// -DSHARED build adds such uses, and both builds must write the same values.
// RUN: clang-dxc -T cs_6_0 %s -Fo %t.alone
// RUN: clang-dxc -T cs_6_0 -DSHARED %s -Fo %t.shared
// RUN: dxil-run --compare --tolerance 0 %t.alone %t.shared
// RUN: clang-dxc -T cs_6_0 %s | FileCheck %s
// RUN: clang-dxc -T cs_6_0 -DSHARED %s | FileCheck %s
StructuredBuffer<float4> In;
RWStructuredBuffer<float4> Out;
cbuffer Frame { float Scale, Weight; uint Zero; }

// Adds a use of the value that is never executed.
void useValue(float4 value) {
#ifdef SHARED
  [branch] if (Zero > 1000)
    Out[4000] = value;
#endif
}

[numthreads(64, 1, 1)]
void main(uint i : SV_GroupIndex) {
  float4 a = In[i], b = In[i + 64], c = In[i + 128];
  useValue(a * Scale);
  Out[i] = a * Scale * Weight;
  useValue(b * Weight);
  Out[i + 64] = b * Weight - c * Weight;
  useValue(1 / (c + 2));
  Out[i + 128] = a * (1 / (c + 2));
  precise float4 exact = a * 0.3;
  useValue(exact);
  Out[i + 192] = a * 0.3 * 0.7;

  // Only the smaller loop is unrolled.
  float4 offset = c;
  for (uint step = 0; step < 3; ++step) {
    offset = offset * 1.1;
    useValue(sin(offset) * cos(offset) + tan(offset));
  }
  Out[i + 256] = offset;

  // CHECK: call float @dx.op.dot3.f32
  useValue(a.x * b.x + a.y * b.y);
  Out[i + 320] = a.x * b.x + a.y * b.y + a.z * b.z;
}
