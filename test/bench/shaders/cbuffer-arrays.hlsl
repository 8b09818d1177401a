cbuffer Arrays {
  float A[3];
  double3 B[2];
  float16_t C[2][2];
  uint64_t D[3];
  int2 E[3][2];
  uint16_t F[1];
  int64_t G[2];
  bool H[4];
};
RWStructuredBuffer<float> Out;

[numthreads(2, 1, 1)]
void main(uint i : SV_GroupIndex) {
  float a[3] = A;
  double3 b[2] = B;
  float16_t c[2][2] = C;
  uint64_t d[3] = D;
  int2 e[3][2] = E;
  uint16_t f[1] = F;
  int64_t g[2] = G;
  bool h[4] = H;
  // These stores prevent loads from the copies from being forwarded to the cbuffer.
  a[i] += 1, b[i] += 1, c[i][0] += 1, d[i] += 1, e[i][0] += 1, g[i] += 1, h[i] = true;
  uint j = 1 - i;
  Out[i] = a[j] + (float)b[j].z + c[j][i] + (uint)d[j] + e[j][i].y + f[0] + (int)g[j] + h[j];
}
