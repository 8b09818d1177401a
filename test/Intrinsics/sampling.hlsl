// Filtering and gathering with an explicit level.
// RUN: %check-values --from 6.7
// DATA: Zeros = 0
#include "Inputs/append.hlsli"

Texture1D<float> Line;         // DATA: Line 4 = f32 0..3
Texture2D<float2> Plane;       // DATA: Plane 2x2 mips=2 = f32 0..9
Texture2D Colors;              // DATA: Colors 2x2 = f32 0..15
Texture2DArray<float> Planes;  // DATA: Planes 1x1x3 = f32 0..2
Texture3D<float> Volume;       // DATA: Volume 1x1x2 = 0.0 8.0
TextureCubeArray<float> Cubes; // DATA: Cubes 1x1x12 = f32 0..11
Texture2D<float> Depth;        // DATA: Depth 2x2 mips=2 = 0.1 0.2 0.6 0.7 0.9
Texture2D<uint> Ids;           // DATA: Ids 2x2 = 10..13
SamplerState Smooth;           // DATA: Smooth linear clamp
SamplerState Nearest;          // DATA: Nearest point wrap
SamplerComparisonState Less;   // DATA: Less linear less
// DATA: samplers[1] point

[numthreads(1, 1, 1)]
void main() {
  float2 middle = makeOpaque((float2)0.5), corner = makeOpaque((float2)0.25);
  uint status;
  appendValue(Line.SampleLevel(Smooth, middle.x, 0));         // EXPECT: Out = 1.5
  appendValue(Line.SampleLevel(Smooth, middle.x, 0, 1));      // EXPECT: Out = 2.5
  appendValue(Plane.SampleLevel(Smooth, middle, 0));          // EXPECT: Out = 3.0 4.0
  appendValue(Plane.SampleLevel(Nearest, corner, 1));         // EXPECT: Out = 8.0 9.0
  appendValue(Plane.SampleLevel(Nearest, corner, 0, int2(0, 1), status)); // EXPECT: Out = 4.0 5.0
  appendValue(CheckAccessFullyMapped(status));                // EXPECT: Out = 1
  appendValue(Plane.SampleGrad(Nearest, corner, 0, 0));       // EXPECT: Out = 0.0 1.0
  appendValue(Plane.SampleGrad(Nearest, corner, 0, float2(0, 1))); // EXPECT: Out = 8.0 9.0
  appendValue(Plane.SampleGrad(Nearest, corner, 0, 0, 0, 1)); // EXPECT: Out = 8.0 9.0
  appendValue(Line.SampleLevel(SamplerDescriptorHeap[1], 0.3, 0)); // EXPECT: Out = 1.0
  appendValue(Planes.SampleLevel(Smooth, float3(middle, 2), 0)); // EXPECT: Out = 2.0
  appendValue(Volume.SampleLevel(Smooth, middle.xxx, 0));     // EXPECT: Out = 4.0
  appendValue(Cubes.SampleLevel(Nearest, float4(0, -1, 0, 1), 0, status)); // EXPECT: Out = 9.0

  appendValue(Depth.SampleCmpLevelZero(Less, middle, 0.65)); // EXPECT: Out = 0.25
  appendValue(Depth.SampleCmpLevelZero(Less, corner, 0.5, int2(0, 1))); // EXPECT: Out = 1.0
  appendValue(Depth.SampleCmpLevel(Less, middle, 0.8, 1));   // EXPECT: Out = 1.0

  appendValue(Colors.Gather(Smooth, middle));                // EXPECT: Out = 8.0 12.0 4.0 0.0
  appendValue(Colors.GatherRed(Smooth, middle, int2(1, 0))); // EXPECT: Out = 12.0 12.0 4.0 4.0
  appendValue(Colors.GatherGreen(Smooth, middle));           // EXPECT: Out = 9.0 13.0 5.0 1.0
  appendValue(Colors.GatherBlue(Smooth, middle, 0, status)); // EXPECT: Out = 10.0 14.0 6.0 2.0
  appendValue(Colors.GatherAlpha(Smooth, middle, int2(1, 0), int2(0, -1), 0, int2(0, 1)));
  // EXPECT: Out = 15.0 7.0 7.0 11.0
  appendValue(Depth.GatherCmp(Less, middle, 0.5));           // EXPECT: Out = 1.0 1.0 0.0 0.0
  appendValue(Colors.GatherCmpGreen(Less, middle, 4.5));     // EXPECT: Out = 1.0 1.0 1.0 0.0
  appendValue(Ids.Gather(Smooth, middle));                   // EXPECT: Out = 12 13 11 10
  appendValue(Ids.GatherRaw(Smooth, middle));                // EXPECT: Out = 12 13 11 10
}
