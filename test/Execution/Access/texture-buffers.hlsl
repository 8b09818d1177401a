// A tbuffer has the layout of a cbuffer, and is loaded in rows of four 32-bit words.
// RUN: %check-values
tbuffer Table { float lead; int3 triple; float list[2]; uint64_t2 wide; double real; };
// DATA: Table = 1.5 -1 -2 -3  2.5 _*3  3.5 _*3  u64 0x700000000 0x800000000  f64 4.5 _
struct Pair { uint2 a; uint b[2]; };
TextureBuffer<Pair> Object;     // DATA: Object = 0..11
RWStructuredBuffer<float4> Out; // EXPECT: Out = f32 -2 4 11.5 4   -3 5 12.5 9

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Out[t] = float4(triple[t + 1], lead + list[t], (uint)(wide[t] >> 32) + (float)real,
                  Object.a[t] + Object.b[t]);
}
