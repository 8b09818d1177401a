// A large array is copied by a loop.
// RUN: %check-values
// RUN: clang-dxc -T cs_6_7 -Od %s | FileCheck %s
// CHECK-COUNT-2: call {{.*}}@dx.op.rawBufferLoad
// CHECK-NOT: call {{.*}}@dx.op.rawBufferLoad
struct Page { uint words[400]; };
StructuredBuffer<Page> In;    // DATA: In = 0..399
RWStructuredBuffer<Page> Out; // EXPECT: Out = 0..6 1000 8..399   0..399

[numthreads(1, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Page local = In[t];
  local.words[t + 7] = 1000;
  Out[0] = local;
  Out[1] = In[t];
}
