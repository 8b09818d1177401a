// Copying a struct preserves all 32 bits of each bool, and any nonzero value is true.
// RUN: %check-values
// RUN: %check-vulkan -fvk-use-scalar-layout
struct Item { bool flag; bool2 pair; };
StructuredBuffer<Item> In;      // DATA: In = 2 0x80000000 0
ByteAddressBuffer Bytes;        // DATA: Bytes = 4 0 6
RWStructuredBuffer<Item> Out;   // EXPECT: Out = 2 0x80000000 0   2 0x80000000 0   1 1 0
RWStructuredBuffer<uint> Tests; // EXPECT: Tests = 1 1 0 1 2 1 1
groupshared Item Shared;

[numthreads(1, 1, 1)]
void main(uint zero : SV_GroupIndex) {
  Out[0] = In[0];
  Item copy = In[0];
  Out[1] = copy;
  Out[2].flag = In[0].flag;
  Out[2].pair = In[0].pair;

  Shared = In[0];
  GroupMemoryBarrierWithGroupSync();
  Item items[2] = {copy, Bytes.Load<Item>(0)};
  Tests[0] = copy.flag;
  Tests[1] = Shared.pair[zero];
  Tests[2] = !Shared.flag;
  Tests[3] = Shared.flag == items[zero + 1].flag;
  Tests[4] = items[zero + 1].pair.y + items[zero].pair.x;
  Tests[5] = any(copy.pair);
  Tests[6] = Bytes.Load<bool>(8);
}
