// The STAT part, which Direct3D's reflection reads, has DXC's type names and marks a cbuffer member
// as used only if the shader reads it.
// RUN: clang-dxc -T cs_6_2 -enable-16bit-types %s -Fo %t
// RUN: %python %S/Inputs/dump_part.py %t STAT | tail -c +25 | llvm-dis | FileCheck %s

// CHECK-DAG: %"struct.Box<vector<unsigned int, 2> >" = type
template <typename T> struct Box { T value; };

cbuffer Data {
  Box<uint2> boxed;  // CHECK-DAG: !"boxed", i32 3, i32 0, i32 9, i1 true}
  uint unread;       // CHECK-DAG: !"unread", i32 3, i32 8, i32 7, i32 5}
  uint before[2];    // CHECK-DAG: !"before", i32 3, i32 16, i32 7, i32 5}
  uint indexed[4];   // CHECK-DAG: !"indexed", i32 3, i32 48, i32 7, i32 5, i32 9, i1 true}
}
RWBuffer<uint> Out;

[numthreads(1, 1, 1)] void main() { Out[0] = indexed[boxed.value.x - 1]; }
