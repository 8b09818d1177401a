// A minimum-precision value occupies 32 bits in every buffer.
// RUN: %check-values
struct Small { min16float2 f; min16int i; min16uint u; };
StructuredBuffer<Small> In; // DATA: In = 1.5 2.5 -3 4
cbuffer Block { min16float3 scale; min16int bias; }; // DATA: Block = 1.0 2.0 4.0 -5
Buffer<min16float2> Typed;  // DATA: Typed = 0.5 0.25
RWStructuredBuffer<Small> Out; // EXPECT: Out = 10.0 0.25 -8 5

[numthreads(1, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Out[t].f = min16float2(In[t].f[t + 1] * scale[t + 2], Typed[t].y);
  Out[t].i = In[t].i + bias;
  Out[t].u = In[t].u + 1;
}
