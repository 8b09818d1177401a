// A bool occupies 32 bits. Any nonzero value loads as true, and true is stored as 1.
// RUN: %check-values
struct Flags { bool scalar; bool2 pair; };
StructuredBuffer<Flags> In; // DATA: In = 2 0 256
cbuffer Block { bool flag; bool3 flags; bool list[2]; };
// DATA: Block = 4 0 8 0   0 _*3  16 _*3
ByteAddressBuffer Bytes;         // DATA: Bytes = 0 6
RWStructuredBuffer<Flags> Out; // EXPECT: Out = 0 1 0   1 1 1
RWStructuredBuffer<uint> Sums; // EXPECT: Sums = 2 2

[numthreads(1, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Out[0].scalar = !In[0].scalar;
  Out[0].pair = In[0].pair.yx;
  Out[1].scalar = flag;
  Out[1].pair = bool2(flags[t + 1], list[t + 1]);
  Flags local = In[0];
  Sums[0] = local.scalar + local.pair[t] + local.pair[t + 1];
  Sums[1] = Bytes.Load<bool>(4) ? 2 : 3;
}
