// A matrix in a byte-address buffer has the orientation that its type declares. For SPIR-V it is always
// column-major.
// RUN: %check-values
// RUN: clang-dxc -T cs_6_0 %s -Fo %t 2>&1 | FileCheck %s --implicit-check-not=warning:
typedef row_major int2x2 Rows;
struct Holder { row_major int2x2 rows[1]; };

ByteAddressBuffer In; // DATA: In = 1..8
RWByteAddressBuffer Out;

[numthreads(1, 1, 1)]
void main() {
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: matrix is loaded as column-major, as declared, but DXC
  Out.Store(0, In.Load<int2x2>(0)[0]);           // EXPECT: Out = 1 3
  Out.Store(8, In.Load<Rows>(0)[0]);             // EXPECT: Out = 1 2
  // EXPECT-SPIRV: Out = 1 3
  Out.Store(16, In.Load<row_major int2x2>(0)[1]); // EXPECT: Out = 3 4
  // EXPECT-SPIRV: Out = 2 4

  int2x2 plain = {1, 2, 3, 4};
  Rows rows = plain;
  Holder holder = {plain};
  Out.Store(24, plain);                          // EXPECT: Out = 1 3 2 4
  Out.Store(40, rows);                           // EXPECT: Out = 1 2 3 4
  // EXPECT-SPIRV: Out = 1 3 2 4
  Out.Store(56, holder.rows[0]);                 // EXPECT: Out = 1 2 3 4
  // EXPECT-SPIRV: Out = 1 3 2 4
  Out.Store<Rows>(72, plain);                    // EXPECT: Out = 1 2 3 4
  // EXPECT-SPIRV: Out = 1 3 2 4
  Out.Store<column_major int2x2>(88, rows);      // EXPECT: Out = 1 3 2 4

#pragma pack_matrix(row_major)
  Out.Store(104, In.Load<int2x2>(0)[0]);         // EXPECT: Out = 1 2
  // EXPECT-SPIRV: Out = 1 3
  Out.Store(112, int2x2(1, 2, 3, 4));            // EXPECT: Out = 1 2 3 4
  // EXPECT-SPIRV: Out = 1 3 2 4
}
