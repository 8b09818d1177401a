//===- EmitRayQueries.cpp - Lowers ray query ops --------------------------===//
//
// In the IR, a ray query is an integer. It indexes an array with one query
// object for each allocation, so it may pass through phis and variables as in
// DXIL.
//
//===----------------------------------------------------------------------===//

#include "Target/SPIRV/Emitter.h"

using namespace llvm;
using namespace dxfold;
using namespace dxfold::spirv;

static Id emitElementPointer(Emitter &E, Id Array, Id Type, Id Index) {
  return E.emitOp(spv::OpAccessChain,
                  E.getPointerType(spv::StorageClassPrivate, Type),
                  {Array, Index});
}

static void declareQueries(Emitter &E, const Function &AllocateFn) {
  E.requireCapability(spv::CapabilityRayQueryKHR, "SPV_KHR_ray_query");
  uint32_t Count = AllocateFn.getNumUses();
  E.RayQueries = E.createVariable(
      spv::StorageClassPrivate,
      E.getArrayType(E.getType(spv::OpTypeRayQueryKHR), Count));
  E.RayFlags = E.createVariable(spv::StorageClassPrivate,
                                E.getArrayType(E.getIntType(), Count));
}

static Id lowerAllocateRayQuery(Emitter &E, CallInst &Call) {
  if (!E.RayQueries)
    declareQueries(E, *Call.getCalledFunction());
  Id QueryIndex = E.getUInt32(E.RayQueryCount++);
  E.emitInstruction(
      Builder::Code, spv::OpStore,
      {emitElementPointer(E, E.RayFlags, E.getIntType(), QueryIndex),
       E.getValueId(Call, Operand::Kind)});
  return QueryIndex;
}

static Id emitQueryPointer(Emitter &E, CallInst &Call) {
  if (!E.RayQueries)
    return E.reportCurrentError(Diag::RayQueryUsedBeforeDeclaration);
  Id QueryType = E.getType(spv::OpTypeRayQueryKHR);
  return emitElementPointer(E, E.RayQueries, QueryType,
                            E.getValueId(Call, Operand::Query));
}

static Id lowerTraceRayInline(Emitter &E, CallInst &Call) {
  Id Query = emitQueryPointer(E, Call);
  Id FlagsType = E.getIntType();
  Id ConstantFlags =
      E.emitOp(spv::OpLoad, FlagsType,
               emitElementPointer(E, E.RayFlags, FlagsType,
                                  E.getValueId(Call, Operand::Query)));
  WordList Ray = E.getOperandIds(Call, Operand::Value);
  E.emitInstruction(
      Builder::Code, spv::OpRayQueryInitializeKHR,
      {Query,
       E.emitResourceLoad(E.getDescriptor(getOperand(Call, Operand::Handle))),
       E.emitOp(spv::OpBitwiseOr,
                {ConstantFlags, E.getValueId(Call, Operand::Kind)}),
       E.getValueId(Call, Operand::Mask),
       E.emitVector(WordsRef(Ray).slice(0, 3)), Ray[3],
       E.emitVector(WordsRef(Ray).slice(4, 3)), Ray[7]});
  // The ray flags may request primitive culling at run time.
  E.requireCapability(spv::CapabilityRayTraversalPrimitiveCullingKHR);
  return 0;
}

template <spv::Op Op> static Id lowerQueryCommand(Emitter &E, CallInst &Call) {
  WordList Operands = {emitQueryPointer(E, Call)};
  append_range(Operands, E.getOperandIds(Call, Operand::Value));
  E.emitInstruction(Builder::Code, Op, Operands);
  return 0;
}

namespace {
/// Candidate and Committed have the values of SPIR-V's Intersection operand.
enum QueryTarget : uint8_t { Candidate, Committed, Ray };
} // namespace

/// Reads a scalar, a vector of \p ComponentCount components, or a matrix of
/// four such columns.
template <spv::Op Op, QueryTarget Target, unsigned ComponentCount = 1>
static Id lowerQueryGetter(Emitter &E, CallInst &Call) {
  WordList Operands = {emitQueryPointer(E, Call)}, Indices;
  if (Target != Ray)
    Operands.push_back(E.getUInt32(Target));
  Id Scalar = E.translateType(Call.getType()),
     Type = E.getVectorType(Scalar, ComponentCount);
  for (Operand Name : {Operand::Component, Operand::Row})
    if (getOperand(Call, Name))
      Indices.push_back(getConstantOperand(Call, Name));
  if (Indices.size() == 2)
    Type = E.getType(spv::OpTypeMatrix, {Type, 4});
  return E.emitExtract(E.emitOp(Op, Type, Operands), Scalar, Indices);
}

static Id lowerCandidateNonOpaque(Emitter &E, CallInst &Call) {
  return E.emitOp(
      spv::OpLogicalNot,
      lowerQueryGetter<spv::OpRayQueryGetIntersectionCandidateAABBOpaqueKHR,
                       Ray>(E, Call));
}

/// The rows of the candidate and committed forms of an intersection getter.
#define INTERSECTION_GETTERS(DXILName, SPIRVName, ComponentCount)              \
  {Op::RayQuery_Candidate##DXILName,                                           \
   lowerQueryGetter<spv::OpRayQueryGetIntersection##SPIRVName##KHR, Candidate, \
                    ComponentCount>},                                          \
  {                                                                            \
    Op::RayQuery_Committed##DXILName,                                          \
        lowerQueryGetter<spv::OpRayQueryGetIntersection##SPIRVName##KHR,       \
                         Committed, ComponentCount>                            \
  }

static constexpr Lowering RayQueryLowerings[] = {
    {Op::AllocateRayQuery, lowerAllocateRayQuery},
    {Op::RayQuery_TraceRayInline, lowerTraceRayInline},
    {Op::RayQuery_Proceed, lowerQueryGetter<spv::OpRayQueryProceedKHR, Ray>},
    {Op::RayQuery_Abort, lowerQueryCommand<spv::OpRayQueryTerminateKHR>},
    {Op::RayQuery_CommitNonOpaqueTriangleHit,
     lowerQueryCommand<spv::OpRayQueryConfirmIntersectionKHR>},
    {Op::RayQuery_CommitProceduralPrimitiveHit,
     lowerQueryCommand<spv::OpRayQueryGenerateIntersectionKHR>},

    {Op::RayQuery_RayFlags,
     lowerQueryGetter<spv::OpRayQueryGetRayFlagsKHR, Ray>},
    {Op::RayQuery_RayTMin, lowerQueryGetter<spv::OpRayQueryGetRayTMinKHR, Ray>},
    {Op::RayQuery_WorldRayDirection,
     lowerQueryGetter<spv::OpRayQueryGetWorldRayDirectionKHR, Ray, 3>},
    {Op::RayQuery_WorldRayOrigin,
     lowerQueryGetter<spv::OpRayQueryGetWorldRayOriginKHR, Ray, 3>},

    {Op::RayQuery_CandidateProceduralPrimitiveNonOpaque,
     lowerCandidateNonOpaque},
    {Op::RayQuery_CandidateTriangleRayT,
     lowerQueryGetter<spv::OpRayQueryGetIntersectionTKHR, Candidate>},
    {Op::RayQuery_CommittedRayT,
     lowerQueryGetter<spv::OpRayQueryGetIntersectionTKHR, Committed>},
    {Op::RayQuery_CandidateType,
     lowerQueryGetter<spv::OpRayQueryGetIntersectionTypeKHR, Candidate>},
    {Op::RayQuery_CommittedStatus,
     lowerQueryGetter<spv::OpRayQueryGetIntersectionTypeKHR, Committed>},
    INTERSECTION_GETTERS(GeometryIndex, GeometryIndex, 1),
    INTERSECTION_GETTERS(InstanceContributionToHitGroupIndex,
                         InstanceShaderBindingTableRecordOffset, 1),
    INTERSECTION_GETTERS(InstanceID, InstanceCustomIndex, 1),
    INTERSECTION_GETTERS(InstanceIndex, InstanceId, 1),
    INTERSECTION_GETTERS(ObjectRayDirection, ObjectRayDirection, 3),
    INTERSECTION_GETTERS(ObjectRayOrigin, ObjectRayOrigin, 3),
    INTERSECTION_GETTERS(ObjectToWorld3x4, ObjectToWorld, 3),
    INTERSECTION_GETTERS(PrimitiveIndex, PrimitiveIndex, 1),
    INTERSECTION_GETTERS(TriangleBarycentrics, Barycentrics, 2),
    INTERSECTION_GETTERS(TriangleFrontFace, FrontFace, 1),
    INTERSECTION_GETTERS(WorldToObject3x4, WorldToObject, 3),
};

ArrayRef<Lowering> spirv::getRayQueryLowerings() { return RayQueryLowerings; }
