// Calls that pass type checking, and are errors only if the entry point reaches them.
// RUN: clang-dxc -T cs_6_6 -E other %s -Fo %t.dxil
// RUN: not clang-dxc -T cs_6_6 %s 2>&1 | FileCheck %s

struct Payload { float4 color; };
struct Vertex { float4 position : SV_Position; };

RaytracingAccelerationStructure Scene;
Texture2D<uint> Ids;
Texture2D<double> Doubles;
Texture2D<float> Heights;
SamplerState State;
RWBuffer<float> Out;

void traceRay(RayDesc ray, inout Payload payload) {
  TraceRay(Scene, RAY_FLAG_NONE, 0xff, 0, 1, 0, ray, payload);
}

void reportFailure(float x) {
  printf("%f is below %d", x, 0);
  abort();
}

float4 sampleLegacy(float4 coords) { return tex2D(State, coords.xy) + texCUBElod(State, coords); }

void emitVertex(InputPatch<Vertex, 3> patch, inout TriangleStream<Vertex> stream) {
  stream.Append(patch[patch.Length - 1]);
  stream.RestartStrip();
}

[numthreads(1, 1, 1)]
void other() {}

[numthreads(1, 1, 1)]
void main() {
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} error: 'DispatchRaysIndex' is not supported in a compute, vertex or pixel shader
  Out[0] = DispatchRaysIndex().x;
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} error: 'SampleLevel' cannot read a texture of 'uint' in shader model 6.6
  Out[1] = Ids.SampleLevel(State, 0, 0);
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} error: 'Gather' cannot read a texture of 'double'
  Out[2] = Doubles.Gather(State, 0).x;
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} error: 'GatherRaw' cannot read a texture of 'float'
  Out[3] = Heights.GatherRaw(State, 0).x;
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} error: 'AddUint64' requires uint2 or uint4 operands
  Out[4] = AddUint64((uint3)1, (uint3)2).x;
}
