// A texel is addressed like the element of a typed buffer.
// RUN: %check-values
Texture2D<uint2> In; // DATA: In 2x2 mips=2 = 0..9
RWTexture2D<uint2> Out;
// DATA: Out 2x2 = 7*8
// EXPECT: Out 2x2 = 5 4   7 8   7 7   9 7

[numthreads(1, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Out[uint2(t, 0)] = In[uint2(0, 1)].yx;
  Out[uint2(1, 0)].y = In.mips[1][uint2(0, 0)].x;
  Out[uint2(1, 1)][t] += In[uint2(1, 0)][t];
}
