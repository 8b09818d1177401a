// An unsuffixed literal has 64 bits until it is combined with a typed operand or converted.
// RUN: %check-values
StructuredBuffer<uint> In;     // DATA: In = 4294967295 1
RWStructuredBuffer<uint> Out;  // EXPECT: Out = 2147483647 1 1 2147483648 0 4 8 97 0 268435455
RWStructuredBuffer<float> Floats;
// EXPECT: Floats = 8589934592.0 4294967296.0 0.5 1.5 3.0 inf 2.0

[numthreads(1, 1, 1)]
void main() {
  Out[0] = In[0] / 2;
  Out[1] = (int)In[0] < 0;
  Out[2] = 0xFFFFFFFF > 0;
  Out[3] = 1 << 31;
  Out[4] = (uint)-1.0;
  Out[5] = sizeof(1L);
  Out[6] = sizeof(1ull);
  Out[7] = 'a';
  Out[8] = 0x1u - 2 < 0;
  Out[9] = 0xFFFFFFFF >> 4;
  Floats[0] = 1 << 33;
  Floats[1] = 0xFFFFFFFF;
  Floats[2] = In[1] * 0.5;
  Floats[3] = 5.5 % 2;
  Floats[4] = (In[1] ? 1 : 2) * 3;
  Floats[5] = 1.#INF;
  Floats[6] = dot(1.xx, 1.0.rr);
}
