// RUN: %check-vulkan -enable-16bit-types
// RUN: clang-dxc -T cs_6_2 -spirv -enable-16bit-types %s | FileCheck %s --implicit-check-not=16BitAccess

// Threads write the two halves of a word, at addresses whose alignment the compiler knows or does not know.
ByteAddressBuffer In;    // DATA: In = 0x00020001 0x00040003 2
RWByteAddressBuffer Out; // DATA: Out = 0xFFFFFFFF*8
// EXPECT: Out = 0x00030004 0x00010002
// EXPECT: Out = 0x0002FFFF 0x00040003
// EXPECT: Out = 0x00020001 0x00040003 0x0001FFFF 0xFFFF0002

// CHECK: OpAtomicAnd
// CHECK: OpAtomicOr
[numthreads(4, 1, 1)]
void main(uint index : SV_GroupIndex) {
  Out.Store<uint16_t>(index * 2, In.Load<uint16_t>(6 - index * 2));
  if (index == 0) {
    uint offset = In.Load(8);
    Out.Store<uint16_t3>(8 + offset, In.Load<uint16_t3>(offset));
    Out.Store<uint16_t4>(16, In.Load<uint16_t4>(0));
    Out.Store<uint16_t2>(26, In.Load<uint16_t2>(0));
  }
}
