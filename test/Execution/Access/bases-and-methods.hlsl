// A base class is laid out before the derived class's members, and a method call on a buffer
// element accesses the element in place.
// RUN: %check-values
struct Empty {};
struct Point : Empty {
  uint3 position;
  uint getSum() { return position.x + position.y + position.z; }
};
struct Intermediate : Point { uint getDoubledSum() { return 2 * getSum(); } };
struct Particle : Intermediate {
  uint steps[2];
  void advance(uint i) { position[i] += steps[i]; }
};
RWStructuredBuffer<Particle> Particles;
// DATA: Particles = 1 2 3 10 20   4 5 6 30 40
// EXPECT: Particles = 11 2 3 10 20   4 45 6 30 40
cbuffer Block { Particle constants[2]; };
// DATA: Block = 1 1 1 _  _*8  2 2 2 _  _*8
RWStructuredBuffer<uint2> Out; // EXPECT: Out = 32 3  110 6

uint callBaseMethod(Intermediate n) { return n.getDoubledSum(); }

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Particles[t].advance(t);
  Out[t] = uint2(callBaseMethod(Particles[t]), constants[t].getSum());
}
