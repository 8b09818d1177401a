// The resources in a ConstantBuffer's struct are assigned registers in order of use.
// RUN: %check-values
struct Material { Buffer<uint> low, high; uint index; };
ConstantBuffer<Material> Surface; // DATA: Surface = 1
// DATA: t0 = 20 30
// DATA: t1 = 1 2
RWStructuredBuffer<uint> Out; // EXPECT: Out = 20 2

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Surface.high[0];
  Out[1] = Surface.low[Surface.index];
}
