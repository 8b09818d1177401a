// An out-of-bounds read returns zero and an out-of-bounds write is ignored. Bounds are
// checked per component in a byte-address buffer, and per element elsewhere.
// RUN: %check-values

StructuredBuffer<int2> Pairs; // DATA: Pairs = 1 2 3 4
ByteAddressBuffer Bytes;      // DATA: Bytes = 5 6 7
Buffer<int2> OneChannel;      // DATA: OneChannel channels=1 = 8 9
Texture2D<int> Image;         // DATA: Image 2x2 = 1 2 3 4
RWByteAddressBuffer Words;    // EXPECT: Words = 0 1 2
RWStructuredBuffer<int4> Out;
// EXPECT: Out = 3 4 0 0   6 7 0 0   9 0 0 0   4 0 0 0

[numthreads(1, 1, 1)]
void main(uint zero : SV_GroupIndex) {
  Out[0] = int4(Pairs[1], Pairs[zero + 2]);
  Out[1] = Bytes.Load4(4);
  Out[2] = int4(OneChannel[1], OneChannel[zero - 1]);
  Out[3] = int4(Image[uint2(1, 1)], Image[uint2(2, 0)],
                Image.Load(int3(0, 0, 1)), Image.Load(int3(0, 1, 0), int2(-1, 0)));
  Out[zero + 4] = 99;
  Words.Store3(4, uint3(1, 2, 3));
}
