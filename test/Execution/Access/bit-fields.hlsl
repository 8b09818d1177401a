// Bit-fields share a storage unit of their declared type, and a store to one preserves the others.
// RUN: %check-values
struct Packed { uint low : 4; int middle : 8; uint high : 20; uint next : 3; uint plain; };
ConstantBuffer<Packed> Block; // DATA: Block = 0x12345FE7 5 77 _
// In SPIR-V, the signed bit-field starts a new storage unit.
// DATA-SPIRV: Block = 7 0xFE 0x512345 77
RWStructuredBuffer<Packed> Items;
// DATA: Items = 0xAAAAAAAA 0xFFFFFFF8 1   0 0 0
// DATA-SPIRV: Items = 0xAAAAAAAA 0xAAAAAAAA 0xFF8FFFFF 1   0 0 0 0
// EXPECT: Items = 0xAAAAA07A 0xFFFFFFFD 1   0x12345FE7 5 77
// EXPECT-SPIRV: Items = 0xAAAAAAAA 0xAAAAAA07 0xFFDFFFFF 1   7 0xFE 0x512345 77
RWStructuredBuffer<int> Out; // EXPECT: Out = -2 0x12345

[numthreads(1, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Items[t].middle = Block.low;
  Items[t].next = Block.next;
  Items[t + 1] = Block;
  Out[0] = Block.middle;
  Out[1] = Items[t + 1].high;
}
