// RUN: %check-values

Texture2D<float> Image;       // DATA: Image 2x2 mips=2 = 0.0 4.0 8.0 12.0  20.0
Texture1DArray<float> Layers; // DATA: Layers 2x1x2 = f32 1..4
Texture3D<float> Volume;      // DATA: Volume 1x1x2 = 2.0 4.0
TextureCube<float> Cube;      // DATA: Cube 2x2x6 = f32 0..23
Texture2DMS<float> Samples;   // DATA: Samples 2x1 samples=2 = f32 1..4
SamplerState Clamp;           // DATA: Clamp trilinear
SamplerState Wrap;            // DATA: Wrap point wrap
SamplerState Mirror;          // DATA: Mirror point mirror
SamplerState Border;          // DATA: Border linear border
SamplerComparisonState Less;  // DATA: Less less
RWStructuredBuffer<float4> Out;

[numthreads(1, 1, 1)]
void main() {
  float2 center = 0.5, outside = float2(1.25, 0.75);
  // EXPECT: Out = f32 6 13 20 12
  Out[0] = float4(Image.SampleLevel(Clamp, center, 0),
                  Image.SampleLevel(Clamp, center, 0.5),
                  Image.SampleGrad(Clamp, center, float2(1, 0), 0),
                  Image.SampleLevel(Clamp, outside, 0));
  // EXPECT: Out = f32 8 12 6 0.5
  Out[1] = float4(Image.SampleLevel(Wrap, outside, 0),
                  Image.SampleLevel(Mirror, outside, 0),
                  Image.SampleLevel(Border, float2(1, 0.75), 0),
                  Image.SampleCmpLevelZero(Less, center, 5));
  // EXPECT: Out = f32 8 12 4 0
  Out[2] = Image.Gather(Clamp, center);
  // EXPECT: Out = f32 3.5 3 3 0.25
  Out[3] = float4(Layers.SampleLevel(Clamp, float2(0.5, 0.8), 0),
                  Volume.SampleLevel(Clamp, 0.5, 0), Samples.Load(int2(1, 0), 0),
                  Samples.GetSamplePosition(0).x);
  // EXPECT: Out = f32 0 7 11 20
  Out[4] = float4(Cube.SampleLevel(Wrap, float3(1, 0.5, 0.5), 0),
                  Cube.SampleLevel(Wrap, float3(-1, -0.5, 0.5), 0),
                  Cube.SampleLevel(Wrap, float3(0.5, 1, 0.5), 0),
                  Cube.SampleLevel(Wrap, float3(0.5, 0.5, -1), 0));
}
