// Before HLSL 2021, &&, || and ?: evaluate all operands and accept vectors, a for loop's variable
// stays in scope after the loop, and structs with the same sequence of scalars convert implicitly.
// RUN: %check-values -HV 2016
// RUN: %check-values -HV 2017
// RUN: %check-values -HV 2018
struct A { int x, y; };
struct B { int2 both; };
StructuredBuffer<int3> In;    // DATA: In = 0 5 -1
RWStructuredBuffer<int3> Out; // EXPECT: Out = 0 1 0   9 5 -1   4 0 0   3 5 7   1 2 0

static int calls = 0;
bool countCall() { return ++calls > 0; }

[numthreads(1, 1, 1)]
void main() {
  int3 v = In[0];
  Out[0] = v && v > 0;
  Out[1] = v ? v : 9;
  bool unused = v.x && countCall();
  unused = v.y || countCall();
  unused = v.x ? countCall() : countCall();
  Out[2] = int3(calls, 0, 0);

  for (int i = 0; i < 3; ++i) {}
  int first = i;
  for (int i = 0; i < 5; ++i) {}
  int second = i;
  Out[3] = int3(first, second, 7);

  A a = {1, 2};
  B b = a;
  Out[4] = int3(b.both, 0);
}
