// A resource that only dead branches and loops use is not bound, even at -Od.
// RUN: clang-dxc -T cs_6_0 -Od %s | FileCheck %s --implicit-check-not=Unused
// RUN: clang-dxc -T cs_6_0 %s | FileCheck %s --implicit-check-not=Unused

// CHECK: Out
// CHECK: dx.op.bufferStore

Buffer<uint> Unused;
RWBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  uint sum = 0;
  [branch] if (Unused[0]) {
    [loop] for (uint i = 0; i < Unused[1]; ++i)
      sum += Unused[i];
  }
  Out[0] = 1;
}
