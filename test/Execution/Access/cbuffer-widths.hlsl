// A cbuffer row holds two 64-bit, four 32-bit or eight 16-bit components, and a 64-bit vector may
// span two rows.
// RUN: %check-values -enable-16bit-types
cbuffer Block {
  uint16_t3 shorts;
  half4 halves;
  uint64_t4 quad;
  double3 triples[2];
  double tail;
};
// DATA: Block = u16 1 2 3  f16 4 5 6 7 _
// DATA: Block = u64 8 9 10 11  f64 12 13 14 _ 15 16 17 18
RWStructuredBuffer<float4> Out;
// EXPECT: Out = f32 1 4 11 12   2 5 10 16   3 6 9 14   1 7 8 18

[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Out[t] = float4(shorts[t % 3], halves[t], (uint)quad[t ^ 3],
                  (float)(t == 3 ? tail : triples[t & 1][t]));
}
