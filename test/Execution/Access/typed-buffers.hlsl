// A typed store writes the entire element, so a store to one component must preserve the others.
// RUN: %check-values
Buffer<float> Scalars;        // DATA: Scalars = 1.5 2.5
RWBuffer<float> ScalarsOut;   // EXPECT: ScalarsOut = 1.5 2.5
Buffer<float4> Vectors;       // DATA: Vectors = f32 1..8
RWBuffer<float4> VectorsOut;  // EXPECT: VectorsOut = f32 1..8
RWBuffer<uint4> Components;
// DATA: Components = 0..15
// EXPECT: Components = 0 1 2 50   4 5 51 7   61 9 10 60   12 13 16 15
RWBuffer<unorm float2> Normalized;
// DATA: Normalized = 0.0 0.0 1.0 0.0
// EXPECT: Normalized = 0.0 0.0 0.0 1.0

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  ScalarsOut[t] = Scalars[t];
  VectorsOut[t] = Vectors[t];
  Components[t][t ^ 3] = 50 + t;
  Normalized[t] = Normalized[t].yx;
  if (t == 0)
    Components[2].wx = uint2(60, 61);
  else
    Components[3].z += Vectors[0][t];
}
