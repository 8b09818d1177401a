// packoffset and register(cN) give members explicit offsets, which need not follow declaration
// order.
// RUN: %check-values
cbuffer Block : register(b1) {
  uint3 triple : packoffset(c3.y);
  uint list[2] : packoffset(c1);
  uint scalar : packoffset(c0.z);
  uint2 pair : packoffset(c2.z);
};
// DATA: Block = 0..15
uint globalScalar : register(c2);
uint2 globalPair : register(c0);
// DATA: $Globals = 100..111
RWStructuredBuffer<uint4> Out; // EXPECT: Out = 13 4 10 2   15 8 11 2   108 100 101 0

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Out[t] = uint4(triple[2 * t], list[t], pair[t], scalar);
  if (t)
    Out[2] = uint4(globalScalar, globalPair, 0);
}
