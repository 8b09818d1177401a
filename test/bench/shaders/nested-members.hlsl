struct Inner { uint tag; float v[5]; };
struct Outer { float2 head; Inner s[3]; };
StructuredBuffer<Outer> In;
StructuredBuffer<double4> Doubles;
StructuredBuffer<half4> Halves;
RWStructuredBuffer<float> Out;

[numthreads(4, 3, 4)]
void main(uint3 id : SV_DispatchThreadID) {
  Out[id.x] = In[id.x].s[id.y].v[id.z] + (float)Doubles[id.x][id.z] + Halves[id.x][id.z];
}
