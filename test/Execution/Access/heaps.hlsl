// RUN: %check-values --from 6.6
// RUN: clang-dxc -T cs_6_6 %s | FileCheck %s
// CHECK-DAG: @dx.op.createHandleFromHeap(i32 218, i32 3, i1 false, i1 false)
// CHECK-DAG: @dx.op.createHandleFromHeap(i32 218, i32 %{{.*}}, i1 false, i1 true)
// DATA: heap[0] = 1 2
// DATA: heap[1] = 3 4
// DATA: heap[2] = 5 _*3
// EXPECT: heap[3] = 7 9
struct Settings { uint bias; };

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  StructuredBuffer<uint2> source = ResourceDescriptorHeap[NonUniformResourceIndex(t)];
  ConstantBuffer<Settings> settings = ResourceDescriptorHeap[2];
  RWByteAddressBuffer destination = ResourceDescriptorHeap[3];
  destination.Store(4 * t, source[0].y + settings.bias);
}
