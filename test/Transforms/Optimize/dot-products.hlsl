// RUN: %check-values
// RUN: clang-dxc -T cs_6_0 %s | FileCheck %s

// DATA: Data = 1.0 2.0 3.0 4.0   5.0 6.0 7.0 8.0   1.0 0.0 -1.0 2.0
cbuffer Data { float4x2 m; float4 v; }
RWStructuredBuffer<float> Out; // EXPECT: Out = 6.0 14.0 17.0 11.0 15.0 -8.0

[numthreads(1, 1, 1)]
void main() {
  // CHECK-COUNT-2: call float @dx.op.dot4.f32
  float2 product = mul(v, m);
  Out[0] = product.x;
  Out[1] = product.y;
  // CHECK: call float @dx.op.dot2.f32
  Out[2] = m._11 * m._12 + m._21 * m._22;
  // The dot product is formed even if one of its terms has another use.
  // CHECK: call float @dx.op.dot2.f32
  float sharedTerm = m._31 * m._12;
  Out[3] = sharedTerm + m._41 * v.z;
  Out[4] = sharedTerm;
  // CHECK-NOT: call float @dx.op.dot
  precise float exact = m._32 * v.x + m._42 * v.z + m._32 * v.z;
  Out[5] = exact;
}
