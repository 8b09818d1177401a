// Each access becomes an OpAccessChain of members and indices, which addresses only the accessed
// scalars.
// RUN: clang-dxc -T cs_6_0 -spirv -fspv-target-env=vulkan1.2 %s | FileCheck %s
// RUN: %check-vulkan

struct Inner { float pad; int2 v[3]; };
struct Outer { float3 p; Inner inner[2]; float2x3 m; };

StructuredBuffer<int4> In;        // DATA: In = 1 2 3 4  1 2 0 0
RWStructuredBuffer<int4> Out;     // DATA: Out = 9*12
                                  // EXPECT: Out = 9 2 9 9  9 7 9 9  1 2 3 4
RWStructuredBuffer<Outer> Nested; // DATA: Nested = 0*28
// EXPECT: Nested = 0*4  0*8  0*7 5  0 0  0 0  0.0 6.0  0 0

[numthreads(1, 1, 1)]
void main() {
  // CHECK:      [[SOURCE:%[0-9]+]] = OpAccessChain %_ptr_StorageBuffer_int %In %uint_0 %uint_0 %uint_1
  // CHECK-NEXT: OpLoad %int [[SOURCE]]
  // CHECK:      [[DEST:%[0-9]+]] = OpAccessChain %_ptr_StorageBuffer_int %Out %uint_0 %uint_0 %uint_1
  // CHECK-NEXT: OpStore [[DEST]]
  Out[0].y = In[0].y;

  int one = In[1].x, two = In[1].y;
  // CHECK: OpAccessChain %_ptr_StorageBuffer_int %Out %uint_0 %uint_1 %{{[0-9]+$}}
  Out[1][one] = 7;

  // CHECK: OpAccessChain %_ptr_StorageBuffer_int %Nested %uint_0 %uint_0 %uint_1 %{{[0-9]+}} %uint_1 %{{[0-9]+}} %uint_1
  Nested[0].inner[one].v[two].y = 5;
  // CHECK: OpAccessChain %_ptr_StorageBuffer_float %Nested %uint_0 %uint_0 %uint_2 %{{[0-9]+ %[0-9]+$}}
  Nested[0].m[one][two] = 6;

  // CHECK: [[VECTOR:%[0-9]+]] = OpAccessChain %_ptr_StorageBuffer_v4int %Out %uint_0 %uint_2
  // CHECK: OpStore [[VECTOR]]
  Out[2] = int4(1, 2, 3, 4);
}
