// Arguments are copied in and out, with conversions, in the same order as in DXC. For SPIR-V, an
// out argument that needs no conversion is passed by reference.
// RUN: %check-values
struct Pair { int a, b; };
RWStructuredBuffer<int4> Out;
// EXPECT: Out = 1 2 0 0   7 5 0 0   2 10 3 20   1 2 9 2   11 12 3 0   4 3 0 1
// EXPECT-SPIRV: Out = 1 2 0 0   7 7 0 0   2 10 3 20   1 2 9 2   11 12 2 0   4 3 0 1
// EXPECT: Out = 321 1 7 0
// EXPECT-SPIRV: Out = 123 0 0 6

static int global = 5;
void writeBoth(out int x, out int y) { y = 2; x = 1; }
int writeAndReadGlobal(inout int x) { x = 7; return global; }
void scaleVector(inout float2 v) { v *= 10.5; }
int modifyCopies(Pair p, int list[2]) { p.a = list[1] = 9; return p.a; }
void addToElements(inout int list[2], int amount = 10) { list[0] += amount; list[1] += amount; }
Pair resetPair(inout Pair p) { Pair old = p; p.a = 0; p.b = 1; return old; }

int incrementGlobal() { return ++global; }
int joinDigits(int a, int b, int c) { return a * 100 + b * 10 + c; }
void assignValue(int value, out int destination) { destination = value; }

[numthreads(1, 1, 1)]
void main() {
  int4 v = 0;
  writeBoth(v.x, v.y);
  Out[0] = v;
  int old = writeAndReadGlobal(global);
  Out[1] = int4(global, old, 0, 0);

  v = int4(2, 1, 3, 2);
  scaleVector(v.yw);
  Out[2] = v - int4(0, 0, 0, 1);

  Pair p = {1, 2};
  int list[2] = {1, 2};
  int changed = modifyCopies(p, list);
  Out[3] = int4(p.a, p.b, changed, list[1]);
  addToElements(list);
  int aliased;
  writeBoth(aliased, aliased);
  Out[4] = int4(list[0], list[1], aliased + 1, 0);

  Pair pairs[2] = {4, 3, 4, 3};
  int i = 0;
  pairs[0] = resetPair(pairs[i + 1]);
  pairs[i] = resetPair(pairs[i]);
  Out[5] = int4(pairs[0].a, pairs[0].b, pairs[1].a, pairs[1].b);

  global = 0;
  int order = joinDigits(incrementGlobal(), incrementGlobal(), incrementGlobal());
  int ordered = step(incrementGlobal(), incrementGlobal()) == 0;
  int slots[8] = (int[8])0;
  assignValue(incrementGlobal(), slots[incrementGlobal()]);
  Out[6] = int4(order, ordered, slots[6], slots[7]);
}
