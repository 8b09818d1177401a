// Even at -Od, x * 0 folds to 0. That removes the binding of a resource that only x reads, and can
// resolve which resource a variable refers to.
// RUN: %check-values
// RUN: clang-dxc -T cs_6_0 -Od %s | FileCheck %s --implicit-check-not=Dropped
// CHECK: ; In {{.*}} t0 1
StructuredBuffer<float> DroppedFactor, DroppedChoice;
StructuredBuffer<float> In;    // DATA: In = 3.0 5.0
RWStructuredBuffer<float> Out; // EXPECT: Out = 1.0 3.0 5.0

[numthreads(1, 1, 1)]
void main(uint index : SV_GroupIndex) {
  int i = index;
  Out[0] = DroppedFactor[0] * 0 + 1;
  StructuredBuffer<float> selected = DroppedChoice;
  if (mad(In[0], 0, 2) == 2)
    selected = In;
  Out[1] = selected[0];
  bool always = or(i > 0, i <= 0);
  StructuredBuffer<float> other = DroppedChoice;
  if (always)
    other = In;
  Out[2] = other[1];
}
