// RUN: %check-vulkan

// For these operations, DXC's SPIR-V and DXIL compute different values. The expected values are
// those of its SPIR-V.
StructuredBuffer<float> In; // DATA: In = 7.0 3.0 -12.0 0.5 0x7FC00000
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  // EXPECT: Out = 1.0 -5.0
  Out[0] = int(fmod(In[0], In[1]));
  Out[1] = round(fmod(In[2], In[0]));

  // EXPECT: Out = -0.75 4.0
  float exponent;
  Out[2] = frexp(In[2], exponent);
  Out[3] = exponent;

  // EXPECT: Out = 1.5
  Out[4] = lit(1, In[3], In[1]).z;

  // EXPECT: Out = 0.0 1.0 1.0
  Out[5] = In[4] != In[0];
  Out[6] = !(In[4] == In[0]);
  Out[7] = In[1] != In[0];
}
