// The offsets of members, as docs/layouts.md gives them. DXC must agree.
// RUN: clang-dxc -T cs_6_2 %s | FileCheck %s --check-prefixes=CHECK,MINIMUM
// RUN: clang-dxc -T cs_6_2 -enable-16bit-types %s | FileCheck %s --check-prefixes=CHECK,NATIVE
// RUN: %if dxc %{ dxc -T cs_6_2 %s | FileCheck %s --check-prefixes=CHECK,MINIMUM %}
// RUN: %if dxc %{ dxc -T cs_6_2 -enable-16bit-types %s | FileCheck %s --check-prefixes=CHECK,NATIVE %}

struct Empty {};
struct Pair { float First; Empty EmptyMember; float Second; };

// CHECK-LABEL: ; cbuffer Rows
cbuffer Rows {
  float A;                  // CHECK: A; ; Offset: 0
  float3 B;                 // CHECK: B; ; Offset: 4
  bool C;                   // CHECK: C; ; Offset: 16
  double D;                 // CHECK: D; ; Offset: 24
  float2 E[2];              // CHECK: E[2]; ; Offset: 32
  float F;                  // CHECK: F; ; Offset: 56
  float2 G;                 // CHECK: G; ; Offset: 64
  float2x1 H;               // CHECK: H; ; Offset: 72
  float2x3 I;               // CHECK: I; ; Offset: 80
  row_major float2x3 J;     // CHECK: J; ; Offset: 128
  Empty K;
  float L;                  // CHECK: L; ; Offset: 156
  double3x2 M;              // CHECK: M; ; Offset: 160
  Pair N;                   // CHECK: First; ; Offset: 224
                            // CHECK: Second; ; Offset: 240
  float O;                  // CHECK: O; ; Offset: 244
};                          // CHECK: Size: 248

// CHECK-LABEL: ; cbuffer Small
cbuffer Small {
  float P;
  // MINIMUM: Q; ; Offset: 16
  // NATIVE: Q; ; Offset: 4
  min16float Q;
  // MINIMUM: R; ; Offset: 32
  // NATIVE: R; ; Offset: 8
  float R;
  // CHECK: S; ; Offset: {{48|16}}
  half2x2 S;
  // MINIMUM: T; ; Offset: 72
  // NATIVE: T; ; Offset: 40
  half T;
};

// CHECK-LABEL: ; Resource bind info for Out
struct Element {
  float U;                  // CHECK: U; ; Offset: 0
  double V;                 // CHECK: V; ; Offset: 8
  float3 W[2];              // CHECK: W[2]; ; Offset: 16
  Empty X;
  float2x3 Y;               // CHECK: Y; ; Offset: 40
  bool Z;                   // CHECK: Z; ; Offset: 64
};                          // CHECK: Size: 72
RWStructuredBuffer<Element> Out;

[numthreads(1, 1, 1)] void main() { Out[0].U = A + P; }
