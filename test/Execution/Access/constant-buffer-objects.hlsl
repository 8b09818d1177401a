// ConstantBuffer<T> can be used as a T: member access, method calls, copies and arguments. It can
// also be an array element.
// RUN: %check-values
struct Ramp {
  uint base;
  uint steps[2];
  uint getValue(uint i) { return base + steps[i]; }
};
ConstantBuffer<Ramp> Ramps[2];
// DATA: Ramps[0] = 100 _*3 1 _*3 2 _*3
// DATA: Ramps[1] = 200 _*3 3 _*3 4 _*3
RWStructuredBuffer<Ramp> Copies; // EXPECT: Copies = 200 3 4  100 1 2
RWStructuredBuffer<uint2> Out;   // EXPECT: Out = 101 2  204 3

uint getOtherStep(Ramp ramp, uint i) { return ramp.steps[i ^ 1]; }

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint i = NonUniformResourceIndex(t);
  Out[t] = uint2(Ramps[i].getValue(t), getOtherStep(Ramps[i], t));
  Copies[t ^ 1] = Ramps[i];
}
