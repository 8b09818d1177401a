// Merging accesses does not change the results of out-of-bounds loads and stores.
// RUN: %check-values

StructuredBuffer<uint> In; // DATA: In = 0 5
ByteAddressBuffer Bytes;   // DATA: Bytes = 7 8
RWStructuredBuffer<uint2> Pairs; // EXPECT: Pairs = 0 0
RWStructuredBuffer<uint> Out;    // EXPECT: Out = 0 7 0

[numthreads(1, 1, 1)]
void main() {
  uint negativeOffset = In[0] * 4 - 4;
  Out[0] = Bytes.Load(negativeOffset);
  Out[1] = Bytes.Load(negativeOffset + 4);

  uint invalidIndex = In[1];
  Pairs[invalidIndex].x = 3;
  Out[2] = Pairs[invalidIndex].x;
}
