//===- LegalizeInstructions.cpp - Lowers unsupported instructions ---------===//

#include "Transforms/Legalize/LegalizeInstructions.h"
#include "Analysis/FoldedForm.h"
#include "Support/Diagnostics.h"
#include "Support/IRNames.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace dxfold;

/// The intrinsics that Clang's CodeGen or LLVM's utilities create implicitly.
/// The HLSL library calls ops directly.
static constexpr std::pair<Intrinsic::ID, Op> EquivalentOps[] = {
    {Intrinsic::fabs, Op::FAbs},   {Intrinsic::fmuladd, Op::FMad},
    {Intrinsic::maxnum, Op::FMax}, {Intrinsic::minnum, Op::FMin},
    {Intrinsic::smax, Op::IMax},   {Intrinsic::smin, Op::IMin},
    {Intrinsic::umax, Op::UMax},   {Intrinsic::umin, Op::UMin},
};

static Value *lowerIntrinsic(IntrinsicInst &Call, IRBuilder<> &B) {
  for (auto [ID, Opcode] : EquivalentOps)
    if (ID == Call.getIntrinsicID())
      return createOp(B, Opcode, Call.getType(),
                      SmallVector<Value *, 3>(Call.args()));
  // For example, the intrinsic of a Clang builtin that is not part of HLSL.
  report(Call, {Diag::LLVMIntrinsicUnsupported,
                Intrinsic::getBaseName(Call.getIntrinsicID())});
  return nullptr;
}

/// Instr.MinPrecisonBitCast: a minimum-precision value has no fixed bit
/// pattern, so the bit pattern of a half is used instead.
static Value *lowerMinPrecisionBitCast(Instruction &Cast, IRBuilder<> &B) {
  Value *Source = Cast.getOperand(0);
  if (Source->getType() == Cast.getType())
    return Source;
  if (Source->getType()->isHalfTy())
    return B.CreateTrunc(createOp(B, Op::LegacyF32ToF16, nullptr,
                                  {B.CreateFPExt(Source, B.getFloatTy())}),
                         Cast.getType());
  return B.CreateFPTrunc(createOp(B, Op::LegacyF16ToF32, nullptr,
                                  {B.CreateZExt(Source, B.getInt32Ty())}),
                         Cast.getType());
}

/// Drivers recognize this variable from DXC's output, and do not fold it.
static Value *lowerBreakCondition(Module &M, IRBuilder<> &B) {
  StringRef Name = "dx.break.cond";
  auto *Ty = ArrayType::get(B.getInt32Ty(), 1);
  Value *ZeroGlobal = M.getOrInsertGlobal(Name, Ty, [&] {
    return new GlobalVariable(M, Ty, /*isConstant=*/true,
                              GlobalValue::InternalLinkage,
                              Constant::getNullValue(Ty), Name);
  });
  return B.CreateIsNull(B.CreateLoad(B.getInt32Ty(), ZeroGlobal));
}

static bool is16Bit(const Value *V) {
  return V->getType()->getScalarSizeInBits() == 16;
}

/// A legal value that can replace \p I, or null if \p I can stay.
static Value *lowerInstruction(Instruction &I, IRBuilder<> &B,
                               bool Native16Bit) {
  if (I.isIntDivRem() && match(I.getOperand(1), m_Zero()))
    return Constant::getAllOnesValue(I.getType());
  if (isa<FreezeInst>(I))
    return I.getOperand(0);
  if (auto *Extract = dyn_cast<ExtractValueInst>(&I))
    if (auto *Fields = dyn_cast<Constant>(Extract->getAggregateOperand()))
      return Fields->getAggregateElement(Extract->getIndices()[0]);
  if (!isa<IntrinsicInst, UnaryOperator, BitCastInst>(I) &&
      !isBreakCondition(I))
    return nullptr;

  B.SetInsertPoint(&I);
  if (isBreakCondition(I))
    return lowerBreakCondition(*I.getModule(), B);
  if (auto *Call = dyn_cast<IntrinsicInst>(&I))
    return lowerIntrinsic(*Call, B);
  if (isa<UnaryOperator>(I))
    return B.CreateFSubFMF(ConstantFP::getNegativeZero(I.getType()),
                           I.getOperand(0), &I);
  return !Native16Bit && is16Bit(&I) ? lowerMinPrecisionBitCast(I, B) : nullptr;
}

/// Instr.NoReadingUninitialized. LegalizeOps handles the operands of ops.
static void replaceUndefOperands(Instruction &I) {
  for (Use &U : I.operands()) {
    if (!isa<UndefValue>(U))
      continue;
    U.set(isa<PHINode>(I) || getOp(&I) ? UndefValue::get(U->getType())
                                       : Constant::getNullValue(U->getType()));
  }
}

static bool isAssumeLikeCall(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && Call->isAssumeLikeIntrinsic() && Call->getType()->isVoidTy();
}

PreservedAnalyses LegalizeInstructionsPass::run(Function &F,
                                                FunctionAnalysisManager &FAM) {
  bool Native16Bit = getModuleInfo(F, FAM).Options.Native16Bit;
  LLVMContext &Context = F.getContext();
  unsigned PreciseKind = Context.getMDKindID(PreciseName);
  unsigned BranchMetadataKinds[] = {Context.getMDKindID(DXILBranchHintName),
                                    LLVMContext::MD_loop};
  IRBuilder<> B(Context);

  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F)) {
    for (Instruction &I : make_early_inc_range(*Block)) {
      if (isAssumeLikeCall(I)) {
        I.eraseFromParent();
        continue;
      }
      replaceUndefOperands(I);
      if (Value *Replacement = lowerInstruction(I, B, Native16Bit)) {
        I.replaceAllUsesWith(Replacement);
        I.eraseFromParent();
        continue;
      }
      if (!isa<FPMathOperator>(I))
        I.dropPoisonGeneratingFlags();
      if (!I.hasMetadataOtherThanDebugLoc())
        continue;
      // Instr.MinPrecisionNotPrecise.
      if (isa<CallInst>(I) && (Native16Bit || none_of(I.operands(), is16Bit)))
        I.dropUnknownNonDebugMetadata(PreciseKind);
      else if (I.isTerminator())
        I.dropUnknownNonDebugMetadata(BranchMetadataKinds);
      else
        I.dropUnknownNonDebugMetadata();
    }
  }
  return preserveCFG();
}
