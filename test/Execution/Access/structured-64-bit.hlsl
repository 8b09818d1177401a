// Before shader model 6.3, 64-bit values are loaded and stored as pairs of 32-bit words.
// RUN: %check-values
struct Wide { uint lead; uint64_t3 big; double real; };
RWStructuredBuffer<Wide> Items;
// DATA: Items = 1 _  u64 0x100000002 0x300000004 0x500000006  f64 0.5
// EXPECT: Items = 1 _  u64 0x500000006 0x300000005 0x100000002  f64 1.5

[numthreads(1, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Items[t].big = Items[t].big.zyx;
  Items[t].big[t + 1] += Items[t].lead;
  Items[t].real *= 3;
}
