//===- rays.hlsli - Inline ray tracing ------------------------------------===//

struct RaytracingAccelerationStructure {
  uint2 __handle;
};

struct RayDesc {
  float3 Origin;
  float TMin;
  float3 Direction;
  float TMax;
};

struct BuiltInTriangleIntersectionAttributes {
  float2 barycentrics;
};

namespace __hlsl {

// The accessors that exist for both the candidate hit and the committed hit.
#define __HIT(Which)                                                           \
  uint Which##GeometryIndex();                                                 \
  uint Which##InstanceContributionToHitGroupIndex();                           \
  uint Which##InstanceID();                                                    \
  uint Which##InstanceIndex();                                                 \
  uint Which##PrimitiveIndex();                                                \
  float3 Which##ObjectRayDirection();                                          \
  float3 Which##ObjectRayOrigin();                                             \
  float3x4 Which##ObjectToWorld3x4();                                          \
  float4x3 Which##ObjectToWorld4x3();                                          \
  float3x4 Which##WorldToObject3x4();                                          \
  float4x3 Which##WorldToObject4x3();                                          \
  float2 Which##TriangleBarycentrics();                                        \
  bool Which##TriangleFrontFace();

struct Query {
  // The compiler calls this for each variable that has no initializer.
  void __initial();

  void TraceRayInline(RaytracingAccelerationStructure scene, uint flags,
                      uint instanceMask, RayDesc ray);
  bool Proceed();
  void Abort();
  void CommitNonOpaqueTriangleHit();
  void CommitProceduralPrimitiveHit(float distance);

  uint RayFlags();
  float RayTMin();
  float3 WorldRayDirection();
  float3 WorldRayOrigin();

  CANDIDATE_TYPE CandidateType();
  bool CandidateProceduralPrimitiveNonOpaque();
  float CandidateTriangleRayT();
  __HIT(Candidate)

  COMMITTED_STATUS CommittedStatus();
  float CommittedRayT();
  __HIT(Committed)
};

#undef __HIT

} // namespace __hlsl

template <uint Flags, uint QueryFlags = 0> struct RayQuery : __hlsl::Query {
  uint __query;
};
