//===- LegalizeControlFlow.cpp - Legalizes branches and loops -------------===//

#include "Transforms/Legalize/LegalizeControlFlow.h"
#include "Analysis/FoldedForm.h"
#include "Model/TargetInfo.h"
#include "Support/Diagnostics.h"
#include "Support/IRNames.h"
#include "Transforms/Utils/UnrollHints.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace dxfold;

/// Creates a node whose first operand is itself, as branch and loop hints
/// require.
static MDNode *createHint(LLVMContext &Context, ArrayRef<Metadata *> Contents) {
  SmallVector<Metadata *, 3> Operands = {nullptr};
  append_range(Operands, Contents);
  MDNode *Hint = MDNode::getDistinct(Context, Operands);
  Hint->replaceOperandWith(0, Hint);
  return Hint;
}

static void translateBranchHint(Instruction &Branch) {
  BranchHint Hint = getBranchHint(Branch);
  Branch.setMetadata(BranchHintName, nullptr);
  if (Hint == BranchHint::None || Branch.getNumSuccessors() < 2)
    return;
  IRBuilder<> B(&Branch);
  StringRef Name = DXILBranchHintName;
  Branch.setMetadata(
      Name, createHint(B.getContext(), {MDString::get(B.getContext(), Name),
                                        ConstantAsMetadata::get(B.getInt32(
                                            std::to_underlying(Hint)))}));
}

/// Meta.WellFormed: a loop has at most one property, and it is about unrolling.
static MDNode *translateLoopHint(MDNode *LoopID) {
  for (StringRef Name : {"llvm.loop.unroll.disable", "llvm.loop.unroll.full",
                         "llvm.loop.unroll.count"})
    if (MDNode *Property = findOptionMDForLoopID(LoopID, Name))
      return createHint(LoopID->getContext(), {Property});
  if (!findOptionMDForLoopID(LoopID, DeferredUnrollName))
    return nullptr;
  LLVMContext &Context = LoopID->getContext();
  return createHint(
      Context,
      {MDNode::get(Context, MDString::get(Context, "llvm.loop.unroll.full"))});
}

static void translateHints(Function &F) {
  SmallDenseMap<MDNode *, MDNode *> LoopHints;
  for (BasicBlock &Block : F) {
    Instruction &Branch = *Block.getTerminator();
    if (!Branch.hasMetadataOtherThanDebugLoc())
      continue;
    translateBranchHint(Branch);
    if (MDNode *LoopID = Branch.getMetadata(LLVMContext::MD_loop)) {
      auto [It, IsNew] = LoopHints.try_emplace(LoopID);
      if (IsNew)
        It->second = translateLoopHint(LoopID);
      Branch.setMetadata(LLVMContext::MD_loop, It->second);
    }
  }
}

/// Adds a never-taken exit to the loop at \p Header.
static void addUnreachedExit(BasicBlock &Header) {
  BasicBlock *Body = Header.splitBasicBlock(Header.getFirstNonPHIIt());
  auto *Exit = BasicBlock::Create(Header.getContext(), "", Header.getParent());
  ReturnInst::Create(Header.getContext(), Exit);
  Header.getTerminator()->eraseFromParent();
  IRBuilder<> B(&Header);
  B.CreateCondBr(createBreakCondition(B), Body, Exit);
}

PreservedAnalyses LegalizeControlFlowPass::run(Function &F,
                                               FunctionAnalysisManager &FAM) {
  if (EliminateUnreachableBlocks(F))
    FAM.invalidate(F, PreservedAnalyses::none());
  for (BasicBlock &Block : F)
    if (isa<UnreachableInst>(Block.getTerminator()))
      ReplaceInstWithInst(Block.getTerminator(),
                          ReturnInst::Create(F.getContext()));
  if (F.size() == 1)
    return preserveCFG();

  // Flow.DeadLoop. A loop with no exit cannot be part of another.
  bool HasNewExits = false;
  for (Loop *L : FAM.getResult<LoopAnalysis>(F)) {
    if (!L->hasNoExitBlocks())
      continue;
    if (getTargetInfo(getModuleInfo(F, FAM).Options).AllowsInfiniteLoops) {
      addUnreachedExit(*L->getHeader());
      HasNewExits = true;
      continue;
    }
    Instruction &Terminator = *L->getHeader()->getTerminator();
    if (DebugLoc StartLoc = L->getStartLoc())
      Terminator.setDebugLoc(StartLoc);
    report(Terminator, Diag::LoopHasNoExit);
  }
  translateHints(F);
  return HasNewExits ? PreservedAnalyses::none() : preserveCFG();
}
