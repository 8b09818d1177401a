// A cast may flatten to more elements (66,000) than one PseudoObjectExpr can have subexpressions
// (about 65,535).
// RUN: clang-dxc -T cs_6_0 %s -Fo %t && dxil-run %s %t
struct Wrapped { int value; };
ByteAddressBuffer In;         // DATA: In = 0..65999
RWStructuredBuffer<int> Out;  // EXPECT: Out = 3 65999

[numthreads(1, 1, 1)]
void main() {
  struct Large { Wrapped elements[66000]; };
  int flattened[66000] = (int[66000])In.Load<Large>(0);
  Out[0] = flattened[3];
  Out[1] = flattened[65999];
}
