// Derivatives, and sampling that computes the mip level from them.
// RUN: %check-values --from 6.8
// WAVE: 4
#include "Inputs/append-per-lane.hlsli"

Texture2D<float> Levels;     // DATA: Levels 4x4 mips=3 = 0.1*16 0.2*4 0.3
SamplerState Nearest;        // DATA: Nearest point
SamplerComparisonState Less; // DATA: Less point less

[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  OutOffset = 4 * lane;
  float x = float4(1, 3, 6, 2)[lane];
  appendValue(ddx(x));        // EXPECT: Out = 2.0*4
  // EXPECT-SPIRV: Out = 2.0 2.0 _ _
  appendValue(ddx_coarse(x)); // EXPECT: Out = 2.0*4
  // EXPECT-SPIRV: Out = 2.0 2.0 _ _
  appendValue(ddx_fine(x));   // EXPECT: Out = 2.0 2.0 -4.0 -4.0
  appendValue(ddy(x));        // EXPECT: Out = 5.0*4
  // EXPECT-SPIRV: Out = 5.0 _ 5.0 _
  appendValue(ddy_coarse(x)); // EXPECT: Out = 5.0*4
  // EXPECT-SPIRV: Out = 5.0 _ 5.0 _
  appendValue(ddy_fine(x));   // EXPECT: Out = 5.0 -1.0 5.0 -1.0
  appendValue(fwidth(-x));    // EXPECT: Out = 7.0*4
  // EXPECT-SPIRV: Out = 7.0 _*3

  // Adjacent lanes sample two texels apart, which selects mip level 1.
  float2 uv = float2(lane & 1, lane >> 1) / 2;
  appendValue(Levels.CalculateLevelOfDetail(Nearest, uv * 8));          // EXPECT: Out = ~2.0*4
  appendValue(Levels.CalculateLevelOfDetailUnclamped(Nearest, uv * 8)); // EXPECT: Out = ~4.0*4
  appendValue(Levels.Sample(Nearest, uv));                 // EXPECT: Out = 0.2*4
  appendValue(Levels.Sample(Nearest, uv, 0, 2));           // EXPECT: Out = 0.3*4
  appendValue(Levels.SampleBias(Nearest, uv, -1));         // EXPECT: Out = 0.1*4
  appendValue(Levels.SampleBias(Nearest, uv, 100));        // EXPECT: Out = 0.3*4
  appendValue(Levels.SampleCmp(Less, uv, 0.15));           // EXPECT: Out = 1.0*4
  appendValue(Levels.SampleCmpBias(Less, uv, 0.15, -1));   // EXPECT: Out = 0.0*4
  appendValue(Levels.SampleCmpGrad(Less, uv, 0.25, 1, 1)); // EXPECT: Out = 1.0*4
}
