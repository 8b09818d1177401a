// -Zpr and #pragma pack_matrix set the orientation of matrices without an explicit one.
// RUN: %check-values -Zpr
struct ByFlag { uint2x2 m; };
#pragma pack_matrix(column_major)
struct ByPragma { uint2x2 m; };
StructuredBuffer<ByFlag> Rows;      // DATA: Rows = 1 2 3 4
ByteAddressBuffer Bytes;            // DATA: Bytes = 5 6 7 8
RWStructuredBuffer<ByPragma> Columns; // EXPECT: Columns = 1 3 2 4   5 7 6 8
// In SPIR-V a byte-address buffer is always column-major.
// EXPECT-SPIRV: Columns = 1 3 2 4   5 6 7 8

[numthreads(1, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Columns[0].m = Rows[t].m;
  Columns[1].m = Bytes.Load<ByFlag>(0).m;
}
