// The result of an assignment, or of a prefix ++ or --, is an lvalue that refers to its target.
// RUN: %check-values
// RUN: %check-vulkan
RWStructuredBuffer<int> Out;
void tripleValue(inout int value) { value *= 3; }

[numthreads(1, 1, 1)]
void main() {
  int count = 1, index = 0, list[2] = {10, 20};
  Out[0] = ++(++count); // EXPECT: Out = 3
  (count += 2) *= 4;
  Out[1] = count; // EXPECT: Out = 20
  (count = 5) -= 1;
  Out[2] = count; // EXPECT: Out = 4
  tripleValue(++list[index++]);
  Out[3] = list[0] + 100 * index; // EXPECT: Out = 133
  int2x2 grid = 1;
  --(grid += 5);
  Out[4] = grid._21; // EXPECT: Out = 5
  int3 components = 0;
  ++(components.zx = int2(7, 8));
  Out[5] = components.x * 100 + components.y * 10 + components.z; // EXPECT: Out = 908

  // An intrinsic's out parameter converts a matrix too.
  modf(float2x2(1.5, 2.5, 3.5, 4.5) + count, grid);
  Out[6] = grid._21; // EXPECT: Out = 7
}
