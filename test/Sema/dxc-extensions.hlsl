// Constructs that DXC accepts although they are invalid in C++.
// RUN: %check-values --from 6.5
// RUN: clang-dxc -T cs_6_5 %s -D USER_DECLARED_HEAP -Fo %t.dxil
struct Math { static int getDouble(int x); };
static int Math::getDouble(int x) { return 2 * x; }
#ifdef USER_DECLARED_HEAP
Buffer<int> ResourceDescriptorHeap[] : register(t0, space1);
#endif
cbuffer Settings { // DATA: Settings = 7 8
  int first;
  namespace inner { int second; }
}
namespace outer { cbuffer Hidden { int third; } } // DATA: Hidden = 9
struct Boxed { int value; };
static const int Count = 2;
int duplicateValue(Boxed p)[Count] { int pair[Count] = {p, p}; return pair; }
RWStructuredBuffer<int> Out; // EXPECT: Out = 0 2 8 7 9

[numthreads(1, 1, 1)]
void main() {
  [unroll(0)] for (int i = 0; i < 2; ++i) Out[i] = Math::getDouble(i);
  int3 v = first;
  (int)v = inner::second;
  Out[2] = v.x;
  Out[3] = v.y;
  Out[4] = duplicateValue((Boxed)third)[1];
#ifdef USER_DECLARED_HEAP
  RayQuery<RAY_FLAG_NONE> query = RayQuery<RAY_FLAG_NONE>();
  Out[5] = ResourceDescriptorHeap[3][0];
#endif
}
