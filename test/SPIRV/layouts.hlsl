// The offsets of the same members under each set of layout rules. Each 32-bit word of the buffers
// holds its own index, so a load returns its byte offset divided by 4.
// RUN: %check-vulkan -DUNIFORM=4,16,32,64,96,144,152 -DSTORAGE=4,16,32,64,96,112,120,128
// RUN: %check-vulkan -DUNIFORM=4,16,32,64,96,132,140 -DSTORAGE=4,16,24,48,72,84,92,96 -fvk-use-dx-layout
// RUN: %check-vulkan -DUNIFORM=16,32,48,80,112,160,168 -DSTORAGE=16,32,48,80,112,128,136,144 -fvk-use-gl-layout
// RUN: %check-vulkan -DUNIFORM=4,16,24,48,72,84,92 -DSTORAGE=4,16,24,48,72,84,92,96 -fvk-use-scalar-layout

// The module has the member names and offsets that reflection tools read.
// RUN: clang-dxc -T cs_6_0 -spirv -DUNIFORM=0,0,0,0,0,0,0 -DSTORAGE=UNIFORM,0 %s | FileCheck %s
// CHECK-DAG: OpMemberName %type_Uniforms 3 "columns"
// CHECK-DAG: OpMemberDecorate %type_Uniforms 3 Offset 32
// CHECK-DAG: OpMemberDecorate %type_Uniforms 3 MatrixStride 16
// CHECK-DAG: OpMemberDecorate %type_Uniforms 3 RowMajor
// CHECK-DAG: OpMemberDecorate %Item 4 ColMajor
// CHECK-DAG: OpDecorate %_runtimearr_Item ArrayStride 128

struct Pair { float2 value; };
#define MEMBERS                                                                \
  float first; float3 tight; Pair pair; float3x2 columns;                      \
  row_major float2x3 rows; float list[3]; float2 late; float last;
#define FIRST_SCALARS(prefix)                                                             \
  prefix tight.x, prefix pair.value.x, prefix columns[0][0], prefix rows[0][0], prefix list[0],    \
  prefix late.x, prefix last

cbuffer Uniforms { MEMBERS }  // DATA: Uniforms = f32 0..63
struct Item { MEMBERS };
StructuredBuffer<Item> Items; // DATA: Items = f32 0..79
RWStructuredBuffer<int> Out;  // DATA: Out = 1*16
                              // EXPECT: Out = 0*16

[numthreads(1, 1, 1)]
void main() {
  float actual[] = {FIRST_SCALARS(), FIRST_SCALARS(Items[0].), Items[1].first};
  float expected[] = {UNIFORM, STORAGE};
  [unroll] for (uint i = 0; i < 15; ++i)
    Out[i] = 4 * actual[i] - expected[i];
  uint count, stride;
  Items.GetDimensions(count, stride);
  Out[15] = stride - expected[14];
}
