// The elements of a 16-bit matrix are two bytes apart.
// RUN: %check-values -enable-16bit-types
struct Patch { uint16_t lead; uint16_t2x3 taps; uint16_t end; };
StructuredBuffer<Patch> In;        // DATA: In = u16 0..15
RWStructuredBuffer<uint16_t4> Out; // EXPECT: Out = u16 1 3 5 4   2 4 6 12

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Out[t] = uint16_t4(In[0].taps[t], In[t].taps._m11);
}
