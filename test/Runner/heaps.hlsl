// RUN: %check-values --from 6.6
// DATA: heap[4] = 1.0 2.0
// DATA: heap[5] = 10.0 20.0
// DATA: samplers[4] linear
// EXPECT: heap[0] = 1.5 15.0

[numthreads(2, 1, 1)]
void main(uint index : SV_GroupIndex) {
  Texture1D<float> ramp = ResourceDescriptorHeap[NonUniformResourceIndex(4 + index)];
  SamplerState linearSampler = SamplerDescriptorHeap[4];
  RWStructuredBuffer<float> result = ResourceDescriptorHeap[0];
  result[index] = ramp.SampleLevel(linearSampler, 0.5, 0);
}
