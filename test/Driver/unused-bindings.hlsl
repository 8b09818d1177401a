// RUN: clang-dxc -T cs_6_7 %s | FileCheck %s --check-prefix=DEFAULT
// RUN: clang-dxc -T cs_6_7 %s -Fc - --layout-header %t.h | FileCheck %s --check-prefix=DEFAULT
// RUN: clang-dxc -T cs_6_7 %s -flegacy-resource-reservation | FileCheck %s --check-prefix=RESERVED
// RUN: clang-dxc -T cs_6_7 %s -fkeep-unused-bindings -Fo %t -Fc - | FileCheck %s --check-prefix=KEPT
// RUN: %validate %t

cbuffer UnusedBlock { float Scale; }
Buffer<float> Explicit : register(t0);
Buffer<float> Dead;
Buffer<float> In;
RWBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  float UnusedValue = Dead[0];
  Out[0] = In[0];
}

// DEFAULT:      ; ---
// DEFAULT-NEXT: ; In {{.*}} t0 1
// DEFAULT-NEXT: ; Out {{.*}} u0 1

// RESERVED:      ; ---
// RESERVED-NEXT: ; In {{.*}} t1 1

// KEPT:      ; ---
// KEPT-NEXT: ; UnusedBlock {{.*}} cb0 1
// KEPT-NEXT: ; Explicit {{.*}} t0 1
// KEPT-NEXT: ; Dead {{.*}} t1 1
// KEPT-NEXT: ; In {{.*}} t2 1
