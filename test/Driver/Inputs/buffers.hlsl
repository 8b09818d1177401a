struct Base { float Weight; };
struct Light : Base { float3 Color; double Range; int Kind; };
struct Flags { uint Low : 3; uint High : 5; int Rest; };

cbuffer Frame : register(b1, space2) {
  float A;
  float2 Pairs[2];
  float AfterPairs;
  float2x3 Columns;
  row_major float2x3 Rows;
  Light Lights[2];
  bool Enabled;
  float4 FullRows[2];
  Flags Bits;
  int requires;
}
cbuffer PackOffsets { int Second : packoffset(c1.y); int First : packoffset(c0.z); }
int GlobalValue;
StructuredBuffer<Light> Elements;
StructuredBuffer<float3> Unused;
RWStructuredBuffer<int> Out;

[numthreads(1, 2, 3)]
void main() {
  int Values[] = {A, Pairs[1].y, AfterPairs, Columns[1][2], Rows[1][2],
                  Lights[0].Range, Lights[1].Color.z, Enabled, FullRows[1].w,
                  Bits.High, requires, First, Second, GlobalValue, Elements[1].Weight,
                  Elements[1].Kind};
  for (int i = 0; i < 16; ++i)
    Out[i] = Values[i];
}
