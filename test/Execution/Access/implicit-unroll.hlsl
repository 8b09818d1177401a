// A loop with a constant trip count is unrolled without [unroll] if the choice of a resource or a
// texel offset depends on it.
// RUN: %check-values
StructuredBuffer<uint> A;     // DATA: A = 1 2
StructuredBuffer<uint> B;     // DATA: B = 10 20
Texture2D<uint> Image;        // DATA: Image 3x3 = 1..9
RWStructuredBuffer<uint> Out; // EXPECT: Out = 12 21 45

[numthreads(1, 1, 1)]
void main(uint t : SV_GroupIndex) {
  StructuredBuffer<uint> grid[2][3];
  for (uint i = 0; i < 3; ++i) {
    grid[0][i] = A;
    grid[1][i] = B;
  }
  Out[0] = grid[0][2][1] + grid[1][1][0];

  StructuredBuffer<uint> current = A;
  uint sum = 0;
  for (uint j = 0; j < 2; ++j) {
    sum += current[j];
    current = B;
  }
  Out[1] = sum;

  sum = 0;
  for (int y = -1; y <= 1; ++y)
    for (int x = -1; x <= 1; ++x)
      sum += Image.Load(int3(t + 1, 1, 0), int2(x, y));
  Out[2] = sum;
}
