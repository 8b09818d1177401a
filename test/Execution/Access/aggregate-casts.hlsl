// A cast between aggregates preserves the order of the scalars, regardless of padding.
// RUN: %check-values
struct Split { uint a; uint3 b; uint2 c[2]; };
cbuffer Block { uint lead; uint4 groups[2]; }; // DATA: Block = 0..11
RWStructuredBuffer<Split> Splits; // EXPECT: Splits = 4..11  3*8
RWStructuredBuffer<uint> Out;     // EXPECT: Out = 11 10

uint getElement(uint index) {
  static const uint flattened[8] = (uint[8])groups;
  return flattened[index];
}

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  if (t)
    Splits[0] = (Split)groups;
  else
    Splits[1] = (Split)3;
  Out[t] = getElement(7 - t);
}
