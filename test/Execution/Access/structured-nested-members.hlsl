// Nested members that are accessed with several variable indices have the offsets of a C struct.
// RUN: %check-values
struct Leaf { uint tag; uint3 components; };            // 4 words
struct Branch { uint2 head; Leaf leaves[2]; };          // 10 words
struct Tree { uint id; Branch branches[2]; uint end; }; // 22 words
StructuredBuffer<Tree> In;    // DATA: In = 0..43
RWStructuredBuffer<uint> Out; // EXPECT: Out = 14 19 27 32  21 21 43 43
RWStructuredBuffer<Tree> Destination;
// DATA: Destination = 9*22
// EXPECT: Destination = 9 9 9  9 0 9 9  9 9 1 9  9 9  9 9 2 9  9 9 9 3  9

[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint high = t >> 1, low = t & 1;
  Out[t] = In[high].branches[high ^ 1].leaves[low].components[high + low];
  Out[t + 4] = In[high].end;
  Destination[0].branches[high].leaves[low].components[high + low] = t;
}
