// Literals keep their 64-bit values through ?:, and a constant conversion has the same result as
// one at run time.
// RUN: %check-values
// RUN: %check-vulkan
StructuredBuffer<uint> In; // DATA: In = 1 0 77
RWStructuredBuffer<uint> Out;
RWByteAddressBuffer Words; // DATA: Words = 0xF0000000 0xF0000000 0xF0000000
                           // EXPECT: Words = 0xF0000000 2 0xFFFFFFFE
static const float Huge = 1e12f;

[numthreads(1, 1, 1)]
void main() {
  bool isTrue = In[0], isFalse = In[1];
  Out[0] = (isTrue ? 0x80000000 : 1) > 0;                      // EXPECT: Out = 1
  Out[1] = 8 < (isFalse ? 0 : isTrue ? 4000000000 : 2);        // EXPECT: Out = 1
  Out[2] = (isTrue ? 0xF0000000 : 16) >> 28;                   // EXPECT: Out = 15
  Out[3] = (isTrue ? 4000000000 : 2) / 1000;                   // EXPECT: Out = 4000000
  Out[4] = (isTrue ? 0x100000000 : 2) * 0.25;                  // EXPECT: Out = 0x40000000
  Out[5] = -(isTrue ? 0x80000001 : 2) < 0;                     // EXPECT: Out = 1
  Out[6] = min(isTrue ? 0xFFFFFFF0 : 1, 9);                    // EXPECT: Out = 9
  Out[7] = (isTrue ? 0x80000000 : 0) > (isFalse ? 1 : 2);      // EXPECT: Out = 1
  Out[8] = (isTrue ? -3 : 3) < (isFalse ? 1 : 2);              // EXPECT: Out = 1
  Out[9] = In[2] / 0x100000000;                                // EXPECT: Out = 0
  Out[10] = In[2] % 0x100000000;                               // EXPECT: Out = 77
  Out[11] = (int)-5e9f;                                        // EXPECT: Out = 0x80000000
  Out[12] = (int)Huge;                                         // EXPECT: Out = 0x7FFFFFFF
  Out[13] = (uint)-Huge;                                       // EXPECT: Out = 0
  Out[14] = ((uint2)float2(1, 2 * Huge)).y;                    // EXPECT: Out = 0xFFFFFFFF
  int components[3] = {float3(Huge, -Huge, 2)};
  Out[15] = components[1];                                     // EXPECT: Out = 0x80000000
  // Any other literal is truncated to the type of the dividend.
  Out[16] = In[2] / 0x100000007;                               // EXPECT: Out = 11
  Out[17] = (isTrue ? 0x7FFFFFFF : 0) + (isFalse ? 0 : 2) > 0; // EXPECT: Out = 1
  Out[18] = (isTrue ? 0xFFFFFFFF : 0).xx.y > 5;                // EXPECT: Out = 1
  Out[19] = ((isTrue ? 0x80000000 : 0).xxx.yz * 0.5).x;        // EXPECT: Out = 0x40000000
  Out[20] = (isTrue ? (0xFFFFFFFF).xx : 0).y > 5;              // EXPECT: Out = 1
  Words.InterlockedMax(0, isTrue ? 1 : 2);
  Words.InterlockedMin(4, isFalse ? 1 : 2);
  Words.InterlockedMax(8, isFalse ? -1 : -2);
}
