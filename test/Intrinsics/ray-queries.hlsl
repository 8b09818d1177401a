// Each method of RayQuery calls its op on the query that was allocated.
// RUN: clang-dxc -T cs_6_5 %s -Fo %t.dxil -Fc %t.ll
// RUN: %validate %t.dxil
// RUN: FileCheck %s < %t.ll
#include "Inputs/append.hlsli"

RaytracingAccelerationStructure Scene;
static RayQuery<RAY_FLAG_NONE> Unused;

[numthreads(1, 1, 1)]
void main() {
  // CHECK-NOT: call {{.*}}allocateRayQuery
  // CHECK: [[Q:%[^ ]+]] = call i32 @dx.op.allocateRayQuery(i32 178, i32 20)
  RayQuery<RAY_FLAG_ACCEPT_FIRST_HIT_AND_END_SEARCH |
           RAY_FLAG_CULL_BACK_FACING_TRIANGLES> query;
  RayDesc ray = {float3(1, 2, 3), 4, float3(5, 6, 7), 8};
  // CHECK: (i32 179, i32 [[Q]], %dx.types.Handle %{{[^,]+}}, i32 64, i32 255,
  // CHECK-SAME: float 1.{{.*}}, float 2.{{.*}}, float 3.{{.*}}, float 4.
  // CHECK-SAME: float 5.{{.*}}, float 6.{{.*}}, float 7.{{.*}}, float 8.
  query.TraceRayInline(Scene, RAY_FLAG_CULL_OPAQUE, 0xff, ray);
  // CHECK: (i32 180, i32 [[Q]])
  appendValue(query.Proceed());
  // CHECK: (i32 195, i32 [[Q]])
  appendValue(query.RayFlags());
  // CHECK: (i32 198, i32 [[Q]])
  appendValue(query.RayTMin());
  // CHECK: (i32 196, i32 [[Q]], i8 1)
  appendValue(query.WorldRayOrigin().y);
  // CHECK: (i32 197, i32 [[Q]], i8 1)
  appendValue(query.WorldRayDirection().y);

  // CHECK: (i32 185, i32 [[Q]])
  appendValue(query.CandidateType());
  // CHECK: (i32 190, i32 [[Q]])
  appendValue(query.CandidateProceduralPrimitiveNonOpaque());
  // CHECK: (i32 199, i32 [[Q]])
  appendValue(query.CandidateTriangleRayT());
  // CHECK: (i32 203, i32 [[Q]])
  appendValue(query.CandidateGeometryIndex());
  // CHECK: (i32 214, i32 [[Q]])
  appendValue(query.CandidateInstanceContributionToHitGroupIndex());
  // CHECK: (i32 202, i32 [[Q]])
  appendValue(query.CandidateInstanceID());
  // CHECK: (i32 201, i32 [[Q]])
  appendValue(query.CandidateInstanceIndex());
  // CHECK: (i32 204, i32 [[Q]])
  appendValue(query.CandidatePrimitiveIndex());
  // CHECK: (i32 191, i32 [[Q]])
  appendValue(query.CandidateTriangleFrontFace());
  // CHECK: (i32 193, i32 [[Q]], i8 1)
  appendValue(query.CandidateTriangleBarycentrics().y);
  // CHECK: (i32 205, i32 [[Q]], i8 1)
  appendValue(query.CandidateObjectRayOrigin().y);
  // CHECK: (i32 206, i32 [[Q]], i8 1)
  appendValue(query.CandidateObjectRayDirection().y);
  // CHECK: (i32 186, i32 [[Q]], i32 1, i8 3)
  appendValue(query.CandidateObjectToWorld3x4()[1][3]);
  // CHECK: (i32 186, i32 [[Q]], i32 2, i8 0)
  appendValue(query.CandidateObjectToWorld4x3()[0][2]);
  // CHECK: (i32 187, i32 [[Q]], i32 1, i8 3)
  appendValue(query.CandidateWorldToObject3x4()[1][3]);
  // CHECK: (i32 187, i32 [[Q]], i32 2, i8 0)
  appendValue(query.CandidateWorldToObject4x3()[0][2]);

  // CHECK: (i32 182, i32 [[Q]])
  query.CommitNonOpaqueTriangleHit();
  // CHECK: (i32 183, i32 [[Q]], float 9.
  query.CommitProceduralPrimitiveHit(9);
  // CHECK: (i32 181, i32 [[Q]])
  query.Abort();

  // CHECK: (i32 184, i32 [[Q]])
  appendValue(query.CommittedStatus());
  // CHECK: (i32 200, i32 [[Q]])
  appendValue(query.CommittedRayT());
  // CHECK: (i32 209, i32 [[Q]])
  appendValue(query.CommittedGeometryIndex());
  // CHECK: (i32 215, i32 [[Q]])
  appendValue(query.CommittedInstanceContributionToHitGroupIndex());
  // CHECK: (i32 208, i32 [[Q]])
  appendValue(query.CommittedInstanceID());
  // CHECK: (i32 207, i32 [[Q]])
  appendValue(query.CommittedInstanceIndex());
  // CHECK: (i32 210, i32 [[Q]])
  appendValue(query.CommittedPrimitiveIndex());
  // CHECK: (i32 192, i32 [[Q]])
  appendValue(query.CommittedTriangleFrontFace());
  // CHECK: (i32 194, i32 [[Q]], i8 1)
  appendValue(query.CommittedTriangleBarycentrics().y);
  // CHECK: (i32 211, i32 [[Q]], i8 1)
  appendValue(query.CommittedObjectRayOrigin().y);
  // CHECK: (i32 212, i32 [[Q]], i8 1)
  appendValue(query.CommittedObjectRayDirection().y);
  // CHECK: (i32 188, i32 [[Q]], i32 1, i8 3)
  appendValue(query.CommittedObjectToWorld3x4()[1][3]);
  // CHECK: (i32 188, i32 [[Q]], i32 2, i8 0)
  appendValue(query.CommittedObjectToWorld4x3()[0][2]);
  // CHECK: (i32 189, i32 [[Q]], i32 1, i8 3)
  appendValue(query.CommittedWorldToObject3x4()[1][3]);
  // CHECK: (i32 189, i32 [[Q]], i32 2, i8 0)
  appendValue(query.CommittedWorldToObject4x3()[0][2]);
}
