// Moves particles under gravity, and bounces them off the floor.
struct Particle {
  float3 position;
  float3 velocity;
};

cbuffer Step : register(b0) {
  float3 gravity;
  float seconds;
};
RWStructuredBuffer<Particle> Particles : register(u0);

[numthreads(64, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
  Particle p = Particles[id];
  p.velocity += gravity * seconds;
  p.position += p.velocity * seconds;
  if (p.position.y < 0) {
    p.position.y = -p.position.y;
    p.velocity.y = -p.velocity.y;
  }
  Particles[id] = p;
}

// `dxil-run particles.hlsl out.dxil` runs it on these values and checks the result.
// DATA: Step = 0.0 -8.0 0.0 0.5
// DATA: Particles = 1.0 1.0 0.0   2.0 0.0 0.0
// EXPECT: Particles = 2.0 1.0 0.0   2.0 4.0 0.0
