// RUN: clang-dxc -T cs_6_0 -E small %s | FileCheck %s --check-prefix=UNROLLED
// RUN: clang-dxc -T cs_6_0 -E nested %s | FileCheck %s --check-prefix=UNROLLED
// RUN: clang-dxc -T cs_6_0 -E unused %s | FileCheck %s --check-prefix=UNROLLED
// RUN: clang-dxc -T cs_6_0 -E once %s | FileCheck %s --check-prefix=UNROLLED
// RUN: clang-dxc -T cs_6_0 -E bounded %s | FileCheck %s --check-prefix=BOUNDED
// RUN: clang-dxc -T cs_6_0 -E large %s | FileCheck %s --check-prefix=LOOP
// RUN: clang-dxc -T cs_6_0 -E hinted %s | FileCheck %s --check-prefixes=LOOP,HINT

// UNROLLED: define void
// UNROLLED-NOT: {{alloca|phi|br }}
// UNROLLED: ret void
// BOUNDED-COUNT-3: call void @dx.op.bufferStore
// LOOP: phi
// HINT: llvm.loop.unroll.disable

RWStructuredBuffer<float> Data;

[numthreads(1, 1, 1)]
void small() {
  float values[3];
  for (int i = 0; i < 3; ++i)
    values[i] = Data[i];
  for (int j = 0; j < 3; ++j)
    Data[j] = values[2 - j];
}

[numthreads(1, 1, 1)]
void nested() {
  float x = Data[0];
  for (int i = 0; i < 3; ++i)
    for (int j = 0; j < i; ++j)
      x *= x;
  Data[0] = x;
}

[numthreads(1, 1, 1)]
void unused(uint n : SV_GroupIndex) {
  float x = 1;
  for (uint i = 0; i < n; ++i)
    x *= 2;
  Data[0] = 1;
}

[numthreads(1, 1, 1)]
void large() {
  for (int i = 0; i < 100; ++i)
    Data[i] = i;
}

[numthreads(1, 1, 1)]
void hinted() {
  [loop] for (int i = 0; i < 2; ++i)
    Data[i] = i;
}

[numthreads(1, 1, 1)]
void once() {
  for (int i = 0; i < 1; ++i) {
    Data[i] += 1;
    DeviceMemoryBarrier();
  }
}

[numthreads(1, 1, 1)]
void bounded(uint n : SV_GroupIndex) {
  for (uint i = 0; i < 3 && i < n; ++i)
    Data[i] = i;
}
