// Loads and stores of scalars, vectors and structs at constant and variable byte offsets.
// RUN: %check-values
struct Record { uint key; uint3 points[2]; uint3x2 basis; }; // 13 words
ByteAddressBuffer In; // DATA: In = 0..31
RWByteAddressBuffer Out;
// EXPECT: Out = 1   2 3   4 5 6   7 8 9 10   7 4 13 9 128   14..26

[numthreads(1, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Out.Store(0, In.Load(4 + t));
  Out.Store2(4, In.Load2(8));
  Out.Store3(12, In.Load3(16));
  Out.Store4(24, In.Load4(28));
  Record r = In.Load<Record>(4 + t);
  Out.Store4(40, uint4(r.points[t + 1].z, r.points[0][t + 2], r.basis._m21, r.basis[1][t]));
  uint size;
  In.GetDimensions(size);
  Out.Store(56, size);
  Out.Store<Record>(60, In.Load<Record>(4 + sizeof(Record)));
}
