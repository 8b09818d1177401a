// Swizzles and subscripts of vectors and matrices, as rvalues and as lvalues.
// RUN: %check-values
StructuredBuffer<int4> In; // DATA: In = 1 2 3 4   0 1 2 3
RWStructuredBuffer<int4> Out;
// EXPECT: Out = 4 4 1 2   1 9 3 8   1 9 30 8   2 3 6 4   7 2 3 8   6 6 6 6
// EXPECT: Out = 1 2 4 5   1 2 50 3   0 1 1 1   20 2 20 3

static const int3 Sizes = int3(20, 2, 3);

int2x3 createMatrix() { return int2x3(In[0], 5, 6); }

[numthreads(1, 1, 1)]
void main() {
  int4 v = In[0];
  int one = In[1].y;
  Out[0] = v.wwxy;
  v.wy = int2(8, 9);
  Out[1] = v;
  v.abg.yx[one - 1] *= 10;
  Out[2] = v;

  int2x3 m = createMatrix();
  Out[3] = m._m01_m02_m12_m10;
  m._11_21 = int2(7, 8);
  Out[4] = int4(m[0], m[one].x);
  Out[5] = createMatrix()[one][2].xxxx;
  Out[6] = int4((int2x2)createMatrix());
  m = createMatrix();
  m[one].y *= 10;
  Out[7] = int4(m[0].xy, m[1][one], m._13);

  const bool4 constants = bool4(true, true, false, true);
  bool3 flags = false;
  flags.zy = constants.xy;
  Out[8] = int4(flags, constants.zw[one]);
  int sized[Sizes.y * Sizes[2]];
  Out[9] = int4(Sizes.xy, Sizes[one - 1], sizeof(sized) / 8);
}
