//===- ExpandRayQueries.cpp - Expands the methods of RayQuery -------------===//

#include "CodeGen/BuiltinExpansions.h"
#include "CodeGen/ShaderInterface.h"
#include "clang/AST/DeclTemplate.h"

using namespace llvm;
using namespace dxfold;

/// A RayQuery object holds the i32 handle that AllocateRayQuery returned.
static Value *loadQueryHandle(BuiltinCall &C) {
  return C.Builder.CreateLoad(C.Builder.getInt32Ty(), C.getObjectAddress());
}

static ComponentList expandAllocateRayQuery(BuiltinCall &C) {
  ArrayRef<clang::TemplateArgument> Flags =
      cast<clang::ClassTemplateSpecializationDecl>(
          C.Object.Type->getAsCXXRecordDecl())
          ->getTemplateArgs()
          .asArray();
  if (Flags[1].getAsIntegral() != 0)
    return C.reportFailure(Diag::RayQueryFlagsRequireShaderModel);
  ComponentList Query =
      emitOp(Op::AllocateRayQuery,
             C.getInt32(Flags[0].getAsIntegral().getZExtValue()));
  // AllocKind lets LLVM remove an unused query, which would otherwise make the
  // shader require ray tracing.
  cast<CallInst>(Query.getValue())
      ->addFnAttr(Attribute::get(C.Builder.getContext(), Attribute::AllocKind,
                                 static_cast<uint64_t>(AllocFnKind::Alloc)));
  C.emitStore(Query, C.getObjectAddress());
  return {};
}

static ComponentList expandTraceRayInline(BuiltinCall &C) {
  SmallVector<Value *, 12> Operands = {loadQueryHandle(C), C.emitHandle(0),
                                       C[1].getValue(), C[2].getValue()};
  // RayDesc lists its members in the order of the op's operands.
  for (auto [Member, MemberField] :
       zip(C.getArgType(3)->getAsRecordDecl()->fields(),
           C.getInterface().getDataType(C.getArgType(3)).Fields)) {
    ComponentList MemberValue = C.emitLoad(
        Member->getType(),
        C.Builder.CreateConstGEP1_32(C.Builder.getInt8Ty(), C[3].getValue(),
                                     MemberField.SourceOffset));
    append_range(Operands, MemberValue.values());
  }
  return C.emitOp(Op::RayQuery_TraceRayInline, Operands);
}

template <Op Opcode> static ComponentList expandScalarQuery(BuiltinCall &C) {
  if (C.getNumArgs() == 1)
    return C.emitOp(Opcode, {loadQueryHandle(C), C[0].getValue()});
  return C.emitOp(Opcode, loadQueryHandle(C));
}

static ComponentList emitVectorQuery(BuiltinCall &C, Op Opcode) {
  Value *Query = loadQueryHandle(C);
  SmallVector<ComponentList, 3> Components;
  for (unsigned I : seq(C.getResultShape().size()))
    Components.push_back(C.emitOp(Opcode, {Query, C.Builder.getInt8(I)}));
  return ComponentList::concat(Components);
}

/// The op reads a 3x4 matrix. A 4x3 result is its transpose.
static ComponentList emitMatrixQuery(BuiltinCall &C, Op Opcode) {
  Value *Query = loadQueryHandle(C);
  TypeShape Shape = C.getResultShape();
  SmallVector<ComponentList, 12> Elements;
  for (unsigned I : seq(Shape.size())) {
    unsigned Row = I / Shape.Columns, Column = I % Shape.Columns;
    if (Shape.Rows == 4)
      std::swap(Row, Column);
    Elements.push_back(C.emitOp(
        Opcode, {Query, C.Builder.getInt32(Row), C.Builder.getInt8(Column)}));
  }
  return ComponentList::concat(Elements);
}

template <Op Opcode> static ComponentList expandVectorQuery(BuiltinCall &C) {
  return emitVectorQuery(C, Opcode);
}
template <Op Opcode> static ComponentList expandMatrixQuery(BuiltinCall &C) {
  return emitMatrixQuery(C, Opcode);
}

#define QUERY_METHOD(Name, Expand, OpName)                                     \
  {"Query." #Name, Expand<Op::RayQuery_##OpName>}
#define HIT_METHODS(Hit)                                                       \
  QUERY_METHOD(Hit##GeometryIndex, expandScalarQuery, Hit##GeometryIndex),     \
      QUERY_METHOD(Hit##InstanceContributionToHitGroupIndex,                   \
                   expandScalarQuery,                                          \
                   Hit##InstanceContributionToHitGroupIndex),                  \
      QUERY_METHOD(Hit##InstanceID, expandScalarQuery, Hit##InstanceID),       \
      QUERY_METHOD(Hit##InstanceIndex, expandScalarQuery, Hit##InstanceIndex), \
      QUERY_METHOD(Hit##PrimitiveIndex, expandScalarQuery,                     \
                   Hit##PrimitiveIndex),                                       \
      QUERY_METHOD(Hit##TriangleFrontFace, expandScalarQuery,                  \
                   Hit##TriangleFrontFace),                                    \
      QUERY_METHOD(Hit##ObjectRayDirection, expandVectorQuery,                 \
                   Hit##ObjectRayDirection),                                   \
      QUERY_METHOD(Hit##ObjectRayOrigin, expandVectorQuery,                    \
                   Hit##ObjectRayOrigin),                                      \
      QUERY_METHOD(Hit##TriangleBarycentrics, expandVectorQuery,               \
                   Hit##TriangleBarycentrics),                                 \
      QUERY_METHOD(Hit##ObjectToWorld3x4, expandMatrixQuery,                   \
                   Hit##ObjectToWorld3x4),                                     \
      QUERY_METHOD(Hit##ObjectToWorld4x3, expandMatrixQuery,                   \
                   Hit##ObjectToWorld3x4),                                     \
      QUERY_METHOD(Hit##WorldToObject3x4, expandMatrixQuery,                   \
                   Hit##WorldToObject3x4),                                     \
      QUERY_METHOD(Hit##WorldToObject4x3, expandMatrixQuery,                   \
                   Hit##WorldToObject3x4)

static constexpr Expansion RayQueryExpansions[] = {
    {"Query.__initial", expandAllocateRayQuery},
    {"Query.TraceRayInline", expandTraceRayInline},
    {"Query.Proceed", expandScalarQuery<Op::RayQuery_Proceed>},
    {"Query.Abort", expandScalarQuery<Op::RayQuery_Abort>},
    {"Query.CommitNonOpaqueTriangleHit",
     expandScalarQuery<Op::RayQuery_CommitNonOpaqueTriangleHit>},
    {"Query.CommitProceduralPrimitiveHit",
     expandScalarQuery<Op::RayQuery_CommitProceduralPrimitiveHit>},

    {"Query.RayFlags", expandScalarQuery<Op::RayQuery_RayFlags>},
    {"Query.RayTMin", expandScalarQuery<Op::RayQuery_RayTMin>},
    {"Query.WorldRayDirection",
     expandVectorQuery<Op::RayQuery_WorldRayDirection>},
    {"Query.WorldRayOrigin", expandVectorQuery<Op::RayQuery_WorldRayOrigin>},
    {"Query.CandidateType", expandScalarQuery<Op::RayQuery_CandidateType>},
    {"Query.CandidateProceduralPrimitiveNonOpaque",
     expandScalarQuery<Op::RayQuery_CandidateProceduralPrimitiveNonOpaque>},
    {"Query.CandidateTriangleRayT",
     expandScalarQuery<Op::RayQuery_CandidateTriangleRayT>},
    {"Query.CommittedStatus", expandScalarQuery<Op::RayQuery_CommittedStatus>},
    {"Query.CommittedRayT", expandScalarQuery<Op::RayQuery_CommittedRayT>},

    HIT_METHODS(Candidate),
    HIT_METHODS(Committed),
};

ArrayRef<Expansion> dxfold::getRayQueryExpansions() {
  return RayQueryExpansions;
}
