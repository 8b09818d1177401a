StructuredBuffer<int4> In;
RWStructuredBuffer<int4> Out;

[numthreads(1, 1, 1)]
void main() { Out[0].y = In[0].y; }
