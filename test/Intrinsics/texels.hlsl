// Loads, subscripts and sizes of each kind of texture.
// RUN: %check-values
// DATA: Zeros = 0
#include "Inputs/append.hlsli"

Texture1D<float> Line;          // DATA: Line 4 mips=2 = f32 0..5
Texture1DArray<int> Lines;      // DATA: Lines 2x1x3 = 0..5
Texture2D<float2> Plane;        // DATA: Plane 2x2 mips=2 = f32 0..9
Texture2DArray<uint> Planes;    // DATA: Planes 2x1x3 = 0..5
Texture3D<float> Volume;        // DATA: Volume 3x2x2 = f32 0..11
Texture2DMS<float> Samples;     // DATA: Samples 2x1 samples=4 = f32 0..7
Texture2DMSArray<int, 2> SampleLayers; // DATA: SampleLayers 1x1x3 samples=2 = 0..5
TextureCube<float> Cube;        // DATA: Cube 1x1x6 = f32 0..5
TextureCubeArray<float> Cubes;  // DATA: Cubes 1x1x12 = f32 0..11
Texture2D<uint64_t> Wide;       // DATA: Wide 2x1 = u64 1 0x200000003
RWTexture2D<float2> Target;     // DATA: Target 2x1 = f32 0..3
RWTexture3D<int> Target3D;      // DATA: Target3D 1x1x2 = 0 1

[numthreads(1, 1, 1)]
void main() {
  uint one = makeOpaque(1u), status;
  appendValue(Line[2]);                           // EXPECT: Out = 2.0
  appendValue(Line.mips[one][1]);                 // EXPECT: Out = 5.0
  appendValue(Line.Load(int2(one, 0), 2));        // EXPECT: Out = 3.0
  appendValue(Lines[uint2(one, 2)]);              // EXPECT: Out = 5
  appendValue(Lines.Load(int3(one, 1, 0), -1));   // EXPECT: Out = 2
  appendValue(Plane[uint2(0, one)]);              // EXPECT: Out = 4.0 5.0
  appendValue(Plane.mips[1][(uint2)0].y);         // EXPECT: Out = 9.0
  appendValue(Plane.Load(int3(0, 0, one)));       // EXPECT: Out = 8.0 9.0
  appendValue(Plane.Load(0, int2(1, 1), status)); // EXPECT: Out = 6.0 7.0
  appendValue(CheckAccessFullyMapped(status));    // EXPECT: Out = 1
  appendValue(Planes.Load(int4(one, 0, 1, 0)));   // EXPECT: Out = 3
  appendValue(Volume[uint3(2, one, 1)]);          // EXPECT: Out = 11.0
  appendValue(Samples[uint2(one, 0)]);            // EXPECT: Out = 4.0
  appendValue(Samples.sample[2][uint2(one, 0)]);  // EXPECT: Out = 6.0
  appendValue(Samples.Load(0, 3, int2(1, 0)));    // EXPECT: Out = 7.0
  appendValue(SampleLayers.Load(int3(0, 0, 2), one)); // EXPECT: Out = 5
  appendValue((uint)(Wide.Load(0, int2(1, 0)) >> 32)); // EXPECT: Out = 2

  appendValue(Target.Load(int2(one, 0))); // EXPECT: Out = 2.0 3.0
  Target[uint2(0, 0)] = float2(8, 9);     // EXPECT: Target = 8.0 9.0
  Target[uint2(one, 0)] *= 2;             // EXPECT: Target = 4.0 6.0
  Target3D[uint3(0, 0, one)] += 4;        // EXPECT: Target3D = 0 5

  uint4 size;
  float2 real;
  Line.GetDimensions(1, size.x, size.y);
  appendValue(size.xy);  // EXPECT: Out = 2 2
  Lines.GetDimensions(size.x, size.y);
  appendValue(size.xy);  // EXPECT: Out = 2 3
  Plane.GetDimensions(real.x, real.y);
  appendValue(real);     // EXPECT: Out = 2.0 2.0
  Planes.GetDimensions(0, size.x, size.y, size.z, size.w);
  appendValue(size);     // EXPECT: Out = 2 1 3 1
  Volume.GetDimensions(size.x, size.y, size.z);
  appendValue(size.xyz); // EXPECT: Out = 3 2 2
  Samples.GetDimensions(size.x, size.y, size.z);
  appendValue(size.xyz); // EXPECT: Out = 2 1 4
  SampleLayers.GetDimensions(size.x, size.y, size.z, size.w);
  appendValue(size);     // EXPECT: Out = 1 1 3 2
  Cube.GetDimensions(0, size.x, size.y, size.z);
  appendValue(size.xyz); // EXPECT: Out = 1 1 1
  Cubes.GetDimensions(size.x, size.y, size.z);
  appendValue(size.xyz); // EXPECT: Out = 1 1 2
  Target.GetDimensions(size.x, size.y);
  appendValue(size.xy);  // EXPECT: Out = 2 1
}
