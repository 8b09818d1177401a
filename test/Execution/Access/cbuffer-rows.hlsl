// Scalars and vectors share 16-byte rows, each array element starts a new row, and a component
// index may be a variable.
// RUN: %check-values
struct Inner { uint tag; uint2 span; };
struct Outer { uint first; Inner inners[2]; uint last; };
struct Empty {};
cbuffer Block {
  uint scalar;
  uint3 triple;
  uint list[2];
  uint2 afterList;
  Empty empty;
  Outer outers[2];
};
// DATA: Block = 0..35
RWStructuredBuffer<uint4> Out;
// EXPECT: Out = 2 4 10 18   3 8 9 33   23 0 0 0   35 0 0 0

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Out[t] = uint4(triple[t + 1], list[t], afterList[t ^ 1], outers[t].inners[t].span[t ^ 1]);
  Out[t + 2] = uint4(outers[t].last, scalar.xxx);
}
