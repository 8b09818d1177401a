// Copying a cbuffer array to a local array removes the padding between its elements.
// RUN: %check-values -enable-16bit-types
cbuffer Block {
  float a[3];
  double3 b[2];
  float16_t c[2][2];
  uint64_t d[3];
  int2 e[3][2];
  uint16_t f[1];
  int64_t g[2];
  bool h[4];
};
// DATA: Block = f32 1 _*3 2 _*3 3 _*3  f64 4 5 6 _ 7 8 9 _
// DATA: Block = f16 10 _*7 11 _*7 12 _*7 13 _*7  u64 14 _ 15 _ 16 _
// DATA: Block = 17 18 _ _ 19 20 _ _ 21 22 _ _ 23 24 _ _ 25 26 _ _ 27 28 _ _
// DATA: Block = u16 29 _*7  i64 -30 _ -31 _  u32 0 _*3 1 _*3 0 _*3 5 _*3
RWStructuredBuffer<int> Out;
// EXPECT: Out = 2 6 11 15 22 30 -30 1 21   3 9 12 16 28 30 -31 1 23

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  float la[3] = a;
  double3 lb[2] = b;
  float16_t lc[2][2] = c;
  uint64_t ld[3] = d;
  int2 le[3][2] = e;
  uint16_t lf[1] = f;
  int64_t lg[2] = g;
  bool lh[4] = h;
  int2 middle[2] = e[1];
  // These stores prevent the copies from being optimized away.
  la[0] = 0;
  lb[0].x = 0;
  lc[0][0] = 0;
  ld[0] = 0;
  le[0][0].x = middle[0].y = 0;
  lf[0] += 1;
  lg[t] *= 1;
  lh[0] = true;
  uint base = t * 9;
  Out[base] = la[t + 1];
  Out[base + 1] = (int)lb[t].z;
  Out[base + 2] = lc[t][t ^ 1];
  Out[base + 3] = (int)ld[t + 1];
  Out[base + 4] = le[t + 1][t].y;
  Out[base + 5] = lf[0];
  Out[base + 6] = (int)lg[t];
  Out[base + 7] = lh[t * 2 + 1];
  Out[base + 8] = middle[t].x;
}
