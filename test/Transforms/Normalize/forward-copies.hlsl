// An array that is only passed by value is not copied: the element is loaded directly from its
// buffer.
// RUN: clang-dxc -T cs_6_2 -Od %s | FileCheck %s --implicit-check-not=alloca --implicit-check-not='internal global' --implicit-check-not='call %dx.types.{{ResRet|CBufRet}}'
struct List { uint head; uint items[32]; };
StructuredBuffer<List> Lists;
ByteAddressBuffer Bytes;
ConstantBuffer<List> Blocks[2];
cbuffer Block { float4 rows[16]; };
static const struct { float4 rows[16]; } StaticCopy = {rows};
RWStructuredBuffer<uint> Out;

uint getItem(List list, uint i) { return list.items[i]; }
List loadList(uint i) { return Lists[i]; }

[numthreads(1, 1, 1)]
void main(uint t : SV_GroupIndex) {
  // CHECK: call %dx.types.ResRet.i32 @dx.op.rawBufferLoad
  Out[0] = getItem(loadList(t), t);
  // CHECK: call %dx.types.ResRet.i32 @dx.op.rawBufferLoad
  Out[1] = getItem(Bytes.Load<List>(t), t);
  // CHECK: call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy
  Out[2] = getItem(Blocks[t], t);
  // CHECK: call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy
  Out[3] = StaticCopy.rows[t].y;
}
