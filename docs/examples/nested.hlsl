// The shader that docs/worked-example.md follows through the compiler.
struct Inner {
  float weight;
  float4 v;
};
struct Outer {
  float3 position;
  Inner s[4];
};

StructuredBuffer<Outer> In;
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint i = id.x, j = id.y, k = id.z;
  Out[i] = In[i].s[j].v[k];
}
