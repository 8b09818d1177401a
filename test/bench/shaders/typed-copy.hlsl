RWBuffer<float> In, Out;
RWBuffer<float4> In4, Out4;

[numthreads(64, 1, 1)]
void main(uint i : SV_DispatchThreadID) {
  Out[i] = In[i];
  Out4[i] = In4[i];
}
