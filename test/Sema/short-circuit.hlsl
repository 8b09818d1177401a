// From HLSL 2021, &&, || and ?: short-circuit, and a for loop's variable is scoped to the loop.
// RUN: %check-values
// RUN: %check-values -HV 202x
StructuredBuffer<int> In;    // DATA: In = 0
RWStructuredBuffer<int> Out; // EXPECT: Out = 1 9

static int calls = 0;
bool countCall() { return ++calls > 0; }

[numthreads(1, 1, 1)]
void main() {
  bool unused = In[0] && countCall();
  unused = !In[0] || countCall();
  unused = In[0] ? countCall() : countCall();
  Out[0] = calls;
  int i = 9;
  for (int i = 0; i < 3; ++i) {}
  Out[1] = i;
}
