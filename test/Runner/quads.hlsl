// From shader model 6.6, a group of even width and height has 2x2 quads.
// RUN: %check-values --from 6.6

Texture2D<float> Levels; // DATA: Levels 4x4 mips=3 = 1.0*16 2.0*4 3.0
SamplerState Nearest;    // DATA: Nearest point
RWStructuredBuffer<float4> Out;
// EXPECT: Out = f32 1 1 5 2   1 1 4 2   5 5 7 2   5 5 6 2
// EXPECT: Out = f32 1 2 1 2   1 2 0 2   5 10 3 2  5 10 2 2

[numthreads(4, 2, 1)]
void main(uint2 id : SV_GroupThreadID, uint index : SV_GroupIndex) {
  float value = id.x * id.x * (id.y + 1);
  Out[index] = float4(ddx_coarse(value), ddx_fine(value),
                      QuadReadAcrossDiagonal(index),
                      Levels.Sample(Nearest, id * 0.5));
}
