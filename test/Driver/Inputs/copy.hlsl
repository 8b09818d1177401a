#ifndef VALUE
#define VALUE 7
#endif

RWStructuredBuffer<int> Out;

[numthreads(1, 1, 1)]
void main() { Out[0] = VALUE; }

[numthreads(2, 1, 1)]
void other() { Out[1] = VALUE; }
