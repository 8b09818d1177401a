// A struct keeps its values when copied from a cbuffer through local, static, byte-address and
// groupshared memory to a structured buffer.
// RUN: %check-values
struct Tile { uint id; uint3 color; uint edges[2]; uint2x2 rotation; };
cbuffer Block { Tile tiles[2]; }; // DATA: Block = 0..39
RWStructuredBuffer<Tile> Out;
// EXPECT: Out = 20 21 22 23 24 99 32 33 36 37   0 1 2 3 99 8 12 13 16 17
RWByteAddressBuffer Bytes;
// EXPECT: Bytes = 0 1 2 3 99 8 12 13 16 17   20 21 22 23 24 99 32 33 36 37
groupshared Tile Shared[2];
static Tile Static;

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Tile local = tiles[t];
  local.edges[t] = 99;
  Static = local;
  Bytes.Store<Tile>(t * sizeof(Tile), Static);
  Shared[t] = Bytes.Load<Tile>(t * sizeof(Tile));
  GroupMemoryBarrierWithGroupSync();
  Out[t] = Shared[t ^ 1];
}
