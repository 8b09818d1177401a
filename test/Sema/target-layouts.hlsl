// Layout rules that the front end chooses for each target, and the warnings for cases where DXC is
// inconsistent.
// RUN: %check-values -w
// RUN: %check-vulkan -w
// RUN: clang-dxc -T cs_6_0 %s -Fo %t 2>&1 | FileCheck %s --check-prefix=DXIL --implicit-check-not=warning:
// RUN: clang-dxc -T cs_6_0 -spirv %s -Fo %t 2>&1 | FileCheck %s --check-prefix=SPIRV --implicit-check-not=warning:
// RUN: clang-dxc -T cs_6_0 -spirv -fvk-use-scalar-layout %s -Fo %t 2>&1 | count 0
#pragma pack_matrix(row_major)
StructuredBuffer<float2x2> UnderPragma; // DATA: UnderPragma = f32 0..3
#pragma pack_matrix(column_major)
RWStructuredBuffer<int> Out;
// DXIL-DAG: :[[@LINE+1]]:{{.*}} warning: {{.*}} [-Wignored-orientation]
StructuredBuffer<row_major int2x2> Rows; // DATA: Rows = 0..3
RWByteAddressBuffer Bytes; // DATA: Bytes = 0..15
struct Padded { int3 first; int2 second; };
struct Aligned { int3 first; int second; };
struct Mixed { uint low : 4; uint next : 4; int high : 8; };

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Rows[0]._12; // EXPECT: Out = 2
                        // EXPECT-SPIRV: Out = 1
  // DXIL-DAG: :[[@LINE+1]]:{{.*}} warning: {{.*}} [-Wmatrix-load]
  Out[1] = Bytes.Load<int2x2>(0)._12; // EXPECT: Out = 2
  Out[2] = Bytes.Load<row_major int2x2>(0)._12; // EXPECT: Out = 1
                                                // EXPECT-SPIRV: Out = 2
  // SPIRV: :[[@LINE+1]]:{{.*}} warning: the members of 'Padded' {{.*}} [-Wstruct-offsets]
  Padded padded = Bytes.Load<Padded>(0);
  Out[3] = padded.second.x + Bytes.Load<Aligned>(0).second; // EXPECT: Out = 6
  // SPIRV: :[[@LINE+1]]:{{.*}} warning: the members of 'Padded' {{.*}} [-Wstruct-offsets]
  Bytes.Store(32, padded);
  // Bit-fields that differ in signedness share a word only in DXIL.
  Mixed mixed = Bytes.Load<Mixed>(16);
  Out[4] = mixed.low * 10 + mixed.high; // EXPECT: Out = 40
                                        // EXPECT-SPIRV: Out = 45
  Out[5] = UnderPragma[0]._12; // EXPECT: Out = 2
                               // EXPECT-SPIRV: Out = 1
}
