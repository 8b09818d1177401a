//===- ExpandPixels.cpp - Expands derivatives and pixel intrinsics --------===//

#include "CodeGen/BuiltinExpansions.h"
#include "CodeGen/ShaderInterface.h"
#include "Model/TargetInfo.h"
#include "Support/IRNames.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;

/// Emits a derivative that the source specifies as neither coarse nor fine.
template <Op CoarseOpcode>
static ComponentList emitDefaultDerivative(BuiltinCall &C) {
  ComponentList Result = emitPerComponentOp(CoarseOpcode, C[0]);
  if (C.getTarget().HasDefaultDerivatives)
    for (Value *Component : Result.values())
      cast<CallInst>(Component)->addFnAttr(
          Attribute::get(Component->getContext(), DefaultDerivativeAttribute));
  return Result;
}

static ComponentList expandFwidth(BuiltinCall &C) {
  ComponentList AbsDerivativeX =
      emitPerComponentOp(Op::FAbs, emitDefaultDerivative<Op::DerivCoarseX>(C));
  return AbsDerivativeX +
         emitPerComponentOp(Op::FAbs,
                            emitDefaultDerivative<Op::DerivCoarseY>(C));
}

static bool hasHelperLaneOp(BuiltinCall &C) {
  return C.getShaderModel() >= getOpInfo(Op::IsHelperLane).MinModel;
}

/// Returns the global that is nonzero once the pixel has been discarded.
static Value *getDiscardedFlag(BuiltinCall &C) {
  Module &M = *C.Builder.GetInsertBlock()->getModule();

  Constant *Zero = C.Builder.getInt32(0);
  return M.getOrInsertGlobal(DiscardedFlagName, Zero->getType(), [&] {
    return new GlobalVariable(M, Zero->getType(), /*isConstant=*/false,
                              GlobalValue::InternalLinkage, Zero,
                              DiscardedFlagName);
  });
}

static ComponentList emitIsDiscarded(BuiltinCall &C) {
  return C.makeComponents(C.Builder.CreateLoad(C.Builder.getInt32Ty(),
                                               getDiscardedFlag(C))) != 0;
}

static ComponentList emitDiscard(BuiltinCall &C,
                                 const ComponentList &Condition) {
  if (!hasHelperLaneOp(C)) {
    ComponentList IsDiscarded = emitIsDiscarded(C) | Condition;
    C.emitStore(IsDiscarded, getDiscardedFlag(C));
  }
  return emitOp(Op::Discard, Condition);
}

/// Before the op exists, a helper lane is a pixel that covers no sample or has
/// been discarded.
static ComponentList expandIsHelperLane(BuiltinCall &C) {
  if (!C.getInterface().getInfo().hasStageWith(&StageInfo::HasHelperLanes))
    return C.makeComponents(C.Builder.getFalse());
  if (hasHelperLaneOp(C))
    return C.emitOp(Op::IsHelperLane);
  ComponentList IsUncovered = C.emitOp(Op::Coverage) == 0;
  return IsUncovered | emitIsDiscarded(C);
}

/// The op's Element operand holds the input's value until
/// ResolveEvaluationsPass identifies the input. \p LocationOperands select the
/// evaluation position.
static ComponentList
emitAttributeEvaluation(BuiltinCall &C, Op Opcode,
                        ArrayRef<Value *> LocationOperands) {
  IRBuilderBase &B = C.Builder;
  ComponentList Input =
      C[0].getType()->isIntegerTy(1) ? C[0].convertTo(B.getInt32Ty()) : C[0];
  ComponentList Result = ComponentList::map(Input, [&](ArrayRef<Value *> V) {
    Type *Ty = V[0]->getType();
    Value *Bits = B.CreateBitCast(V[0], B.getIntNTy(Ty->getScalarSizeInBits()));
    SmallVector<Value *, 5> Operands = {
        B.CreateZExtOrTrunc(Bits, B.getInt32Ty()), nullptr, nullptr};
    append_range(Operands, LocationOperands);
    return createOp(B, Opcode, Ty, Operands);
  });
  return Result.convertTo(C[0].getType());
}

template <Op Opcode>
static ComponentList expandEvaluateAttribute(BuiltinCall &C) {
  return C.getNumArgs() > 1 ? emitAttributeEvaluation(C, Opcode, C[1].values())
                            : emitAttributeEvaluation(C, Opcode, {});
}

/// The op requires a constant vertex index.
static ComponentList expandAttributeAtVertex(BuiltinCall &C) {
  auto EvaluateAtVertex = [&](uint8_t Vertex) {
    return emitAttributeEvaluation(C, Op::AttributeAtVertex,
                                   C.Builder.getInt8(Vertex));
  };
  ComponentList Result = EvaluateAtVertex(0);
  for (uint8_t Vertex : {1, 2}) {
    ComponentList IsSelected = C[1] == Vertex;
    Result = emitSelect(IsSelected, EvaluateAtVertex(Vertex), Result);
  }
  return Result;
}

static constexpr Expansion PixelExpansions[] = {
    {"ddx", emitDefaultDerivative<Op::DerivCoarseX>},
    {"ddx_coarse", expandUnaryOp<Op::DerivCoarseX>},
    {"ddx_fine", expandUnaryOp<Op::DerivFineX>},
    {"ddy", emitDefaultDerivative<Op::DerivCoarseY>},
    {"ddy_coarse", expandUnaryOp<Op::DerivCoarseY>},
    {"ddy_fine", expandUnaryOp<Op::DerivFineY>},
    {"fwidth", expandFwidth},

    {"EvaluateAttributeAtSample", expandEvaluateAttribute<Op::EvalSampleIndex>},
    {"EvaluateAttributeCentroid", expandEvaluateAttribute<Op::EvalCentroid>},
    {"EvaluateAttributeSnapped", expandEvaluateAttribute<Op::EvalSnapped>},
    {"GetAttributeAtVertex", expandAttributeAtVertex},

    {"__discard",
     [](BuiltinCall &C) {
       return emitDiscard(C, C.makeComponents(C.Builder.getTrue()));
     }},
    {"clip",
     [](BuiltinCall &C) { return emitDiscard(C, emitOrReduction(C[0] < 0)); }},
    {"IsHelperLane", expandIsHelperLane},
    {"GetRenderTargetSampleCount",
     expandNullaryOp<Op::RenderTargetGetSampleCount>},
    {"GetRenderTargetSamplePosition",
     [](BuiltinCall &C) {
       return extractFields(emitOp(Op::RenderTargetGetSamplePosition, C[0]), 2);
     }},
};

ArrayRef<Expansion> dxfold::getPixelExpansions() { return PixelExpansions; }
