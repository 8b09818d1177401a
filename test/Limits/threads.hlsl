// Limits on the thread group size, the wave size and groupshared memory.

RWByteAddressBuffer Out;

// RUN: clang-dxc -T cs_6_0 -E atTheLimits %s -Fo %t && %validate %t
groupshared uint Tile[8192];
[numthreads(4, 4, 64)] void atTheLimits(uint T : SV_GroupIndex) {
  Tile[T] = T;
  GroupMemoryBarrierWithGroupSync();
  Out.Store(0, Tile[Out.Load(T)]);
}

// RUN: not clang-dxc -T cs_6_0 -E total -DTOTAL_CASE %s 2>&1 | FileCheck %s --check-prefix=TOTAL
#ifdef TOTAL_CASE
// TOTAL: :[[@LINE+1]]:{{[0-9]+}}: error: total number of threads cannot exceed 1024
[numthreads(25, 41, 1)] void total() {}
#endif

// RUN: not clang-dxc -T cs_6_6 -E invalidWaveSize -DWAVE_SIZE_CASE %s 2>&1 | FileCheck %s --check-prefix=WAVE-SIZE
#ifdef WAVE_SIZE_CASE
// WAVE-SIZE: :[[@LINE+1]]:{{[0-9]+}}: error: {{.*}}power of two between 4 and 128
[WaveSize(24)] [numthreads(1, 1, 1)] void invalidWaveSize() {}
#endif

// RUN: not clang-dxc -T cs_6_0 -E largeZ %s 2>&1 | FileCheck %s --check-prefix=LARGE-Z
// LARGE-Z: :[[@LINE+1]]:{{[0-9]+}}: error: numthreads has 65 threads in z; it must be from 1 to 64
[numthreads(1, 1, 65)] void largeZ() {}

// RUN: not clang-dxc -T cs_6_0 -E zeroThreads %s 2>&1 | FileCheck %s --check-prefix=ZERO
// ZERO: :[[@LINE+1]]:{{[0-9]+}}: error: numthreads has 0 threads in y
[numthreads(1, 0, 1)] void zeroThreads() {}

// RUN: not clang-dxc -T cs_6_5 -E oldModel %s 2>&1 | FileCheck %s --check-prefix=OLD-MODEL
// RUN: clang-dxc -T cs_6_6 -E oldModel %s -Fo %t && %validate %t
// OLD-MODEL: :[[@LINE+1]]:{{[0-9]+}}: error: WaveSize requires shader model 6.6
[WaveSize(32)] [numthreads(1, 1, 1)] void oldModel() {}

// RUN: not clang-dxc -T cs_6_7 -E range %s 2>&1 | FileCheck %s --check-prefix=RANGE
// RUN: clang-dxc -T cs_6_8 -E range %s -Fo %t && %validate %t
// RANGE: :[[@LINE+1]]:{{[0-9]+}}: error: a range of wave sizes requires shader model 6.8
[WaveSize(16, 64, 32)] [numthreads(1, 1, 1)] void range() {}

// RUN: not clang-dxc -T cs_6_0 -E memory %s 2>&1 | FileCheck %s --check-prefix=MEMORY
// A minimum-precision value occupies 32 bits.
groupshared min16uint Extra;
[numthreads(1, 1, 1)] void memory(uint T : SV_GroupIndex) {
  // MEMORY: :[[@LINE+1]]:{{[0-9]+}}: error: the shader uses 32772 bytes of groupshared memory; the limit is 32768
  Tile[T] = Extra++; Out.Store(0, Tile[Out.Load(T)]);
}
