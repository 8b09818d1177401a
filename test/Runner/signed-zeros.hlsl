// min and max return their first operand for zeros of opposite sign, and ignore a NaN operand.
// The result must not depend on the compiler that built dxil-run.
// RUN: clang-dxc -T cs_6_0 -Od %s -Fo %t.dxil
// RUN: dxil-run %s %t.dxil

StructuredBuffer<float> In; // DATA: In = 0 0x80000000 nan 1.0
RWStructuredBuffer<float4> Out;
// EXPECT: Out = 0 0x80000000 0 0x80000000
// EXPECT: Out = 1.0*4

[numthreads(1, 1, 1)]
void main() {
  float positive = In[0], negative = In[1], nan = In[2], one = In[3];
  Out[0] = float4(min(positive, negative), min(negative, positive),
                  max(positive, negative), max(negative, positive));
  Out[1] = float4(min(nan, one), min(one, nan), max(nan, one), max(one, nan));
}
