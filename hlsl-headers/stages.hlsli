//===- stages.hlsli - Names that belong to other stages -------------------===//
//
// One file often holds the entry points of several stages. These declarations
// let the entire file be type-checked. A call to one of them is an error only
// if the selected entry point reaches it.
//
//===----------------------------------------------------------------------===//

namespace __hlsl {

struct Stream {
  void Append(Element vertex);
  void RestartStrip();
};

struct Patch {
  Ref<Element> operator[](uint index);
};

namespace intrinsics {

//===-- Debugging, which DXIL lacks ---------------------------------------===//

void abort();
void printf(Anything format, Repeated<Size<32>, Optional<Anything>> value);
void source_mark();

//===-- The samplers of Direct3D 9 ----------------------------------------===//

#define __LOOKUPS(Name, Size)                                                  \
  float4 Name(SamplerState state, float##Size at);                             \
  float4 Name(SamplerState state, float##Size at, float##Size ddx,             \
              float##Size ddy);                                                \
  float4 Name##grad(SamplerState state, float##Size at, float##Size ddx,       \
                    float##Size ddy);                                          \
  float4 Name##bias(SamplerState state, float4 at);                            \
  float4 Name##lod(SamplerState state, float4 at);                             \
  float4 Name##proj(SamplerState state, float4 at);

__LOOKUPS(tex1D, 1)
__LOOKUPS(tex2D, 2)
__LOOKUPS(tex3D, 3)
__LOOKUPS(texCUBE, 3)

#undef __LOOKUPS

//===-- Tessellation ------------------------------------------------------===//

#define __TESS_FACTORS(Domain, Edges, Scale, Inside)                           \
  void Process##Domain##TessFactorsAvg(Edges raw, Scale scale,                 \
                                       Out<Edges> edges, Out<Inside> rounded,  \
                                       Out<Inside> unrounded);                 \
  void Process##Domain##TessFactorsMax(Edges raw, Scale scale,                 \
                                       Out<Edges> edges, Out<Inside> rounded,  \
                                       Out<Inside> unrounded);                 \
  void Process##Domain##TessFactorsMin(Edges raw, Scale scale,                 \
                                       Out<Edges> edges, Out<Inside> rounded,  \
                                       Out<Inside> unrounded);

__TESS_FACTORS(2DQuad, float4, float2, float2)
__TESS_FACTORS(Quad, float4, float1, float2)
__TESS_FACTORS(Tri, float3, float1, float1)
void ProcessIsolineTessFactors(float1 rawDetail, float1 rawDensity,
                               Out<float1> detail, Out<float1> density);

#undef __TESS_FACTORS

//===-- Meshes ------------------------------------------------------------===//

void SetMeshOutputCounts(uint vertices, uint primitives);
template <typename T> void DispatchMesh(uint x, uint y, uint z, T payload);

//===-- Ray-tracing pipelines ---------------------------------------------===//

template <typename T>
void TraceRay(RaytracingAccelerationStructure scene, uint flags,
              uint instanceMask, uint hitGroupOffset, uint hitGroupStride,
              uint missShader, RayDesc ray, Ref<T> payload);
template <typename T> void CallShader(uint index, Ref<T> parameter);
template <typename T> bool ReportHit(float distance, uint kind, T attributes);
void AcceptHitAndEndSearch();
void IgnoreHit();

uint3 DispatchRaysDimensions();
uint3 DispatchRaysIndex();
uint GeometryIndex();
uint HitKind();
uint InstanceID();
uint InstanceIndex();
uint PrimitiveIndex();
uint RayFlags();
float RayTCurrent();
float RayTMin();
float3 ObjectRayDirection();
float3 ObjectRayOrigin();
float3 WorldRayDirection();
float3 WorldRayOrigin();
float3x4 ObjectToWorld();
float3x4 ObjectToWorld3x4();
float4x3 ObjectToWorld4x3();
float3x4 WorldToObject();
float3x4 WorldToObject3x4();
float4x3 WorldToObject4x3();

} // namespace intrinsics
} // namespace __hlsl

template <typename T> struct PointStream : __hlsl::Stream {};
template <typename T> struct LineStream : __hlsl::Stream {};
template <typename T> struct TriangleStream : __hlsl::Stream {};

template <typename T, int Size> struct InputPatch : __hlsl::Patch {
  enum : uint { Length = Size };
};
template <typename T, int Size> struct OutputPatch : __hlsl::Patch {
  enum : uint { Length = Size };
};
