// In HLSL 2016, pow with a constant integer exponent expands to multiplications, so the base may be
// zero or negative.
// RUN: %check-values -HV 2016
StructuredBuffer<float2> In;    // DATA: In = -2.0 0.0
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  float2 x = In[0];
  float five = 5;
  Out[0] = pow(x.y, 0);    // EXPECT: Out = 1.0
  Out[1] = pow(x.x, 1);    // EXPECT: Out = -2.0
  Out[2] = pow(x.x, five); // EXPECT: Out = -32.0
  Out[3] = pow(x.x, -3);   // EXPECT: Out = -0.125
}
