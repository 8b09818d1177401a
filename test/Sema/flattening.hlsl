// Initializer lists, constructors and casts flatten their operands to a sequence of scalars.
// RUN: %check-values
struct Base { int a; };
struct Empty {};
struct Mixed : Base { float2 b; Empty none; bool c; int2x2 m; };
struct Bits { uint low : 4; int high : 6; uint rest; };

StructuredBuffer<int4> In; // DATA: In = 1 2 3 4   5 6 7 8
RWStructuredBuffer<int4> Out;
// EXPECT: Out = 1 2 3 1   5 6 7 8   2 2 1 2   3 4 5 6   1 2 3 4   2 1 0 0
// EXPECT: Out = 0 1 1 2   9 -3 7 0   5 0 0 12   1 2 3 1

static const int Sparse[12] = {5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
static int counter = 0;
int getNext() { return counter++; }
int2 getNextPair() { return getNext(); }

[numthreads(1, 1, 1)]
void main() {
  Mixed s = {In[0], {In[1].xy, {In[1].z}}, 8};
  Out[0] = int4(s.a, s.b, s.c);
  Out[1] = int4(s.m);
  Mixed filled = (Mixed)In[0].y;
  Out[2] = int4(filled.a, filled.b.y, filled.c, filled.m._22);

  int4 rows[2] = {In[0], In[1]};
  int2 pairs[4] = (int2[4])rows;
  Out[3] = int4(pairs[1], pairs[2]);
  int unsized[] = {rows};
  Out[4] = (int4)unsized;

  int2 swapped[2] = {In[0].xy, 0, 0};
  int reversed[4] = {swapped[0].y, swapped[0].x, swapped[1]};
  swapped = (int2[2])reversed;
  Out[5] = int4(swapped[0], swapped[1]);

  // The elements are evaluated once each and in order, although the second is split into scalars.
  int2 ordered[2] = {getNext(), getNextPair(), getNext()};
  Out[6] = int4(ordered[0], ordered[1]);

  Bits bits = {25, -3, 7};
  Out[7] = int4(bits.low, bits.high, bits.rest, ((Bits)0).high);
  Out[8] = int4(Sparse[In[0].x - 1], Sparse[In[1].w], ((Mixed)0).a, sizeof(Sparse) / 4);
  Out[9] = (int4)s;
}
