// Reading, changing and writing eight scalars takes four operations.
// RUN: %check-values
// RUN: clang-dxc -T cs_6_2 %s | FileCheck %s --implicit-check-not='call {{.*}}dx.op.rawBuffer'

// CHECK-COUNT-2: call {{.*}}dx.op.rawBufferLoad{{.*}}, i8 15,
// CHECK-COUNT-2: call {{.*}}dx.op.rawBufferStore{{.*}}, i8 15,

struct Particle {
  float x, y, z;
  int age;
  float vx, vy, vz;
  uint flags;
};
RWStructuredBuffer<Particle> Particles;
// DATA:   Particles = 1.0 2.0 3.0 4  0.5 0.25 -1.0 6
// EXPECT: Particles = 1.5 2.25 2.0 5  1.0 0.5 -2.0 7

[numthreads(1, 1, 1)]
void main(uint i : SV_DispatchThreadID) {
  Particle p = Particles[i];
  p.x += p.vx;
  p.y += p.vy;
  p.z += p.vz;
  p.age += 1;
  p.vx *= 2;
  p.vy *= 2;
  p.vz *= 2;
  p.flags |= 1;
  Particles[i] = p;
}
