//===- UnrollForConstants.cpp - Unrolls loops to obtain constants ---------===//

#include "Transforms/Normalize/UnrollForConstants.h"
#include "Analysis/Address.h"
#include "Analysis/BackwardSlice.h"
#include "Ops/OpBuilder.h"
#include "Transforms/Fold/ResourceAccess.h"
#include "Transforms/Normalize/Unroll.h"
#include "Transforms/Utils/HandleUtils.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;

/// Unrolling may not produce a constant, for example if an offset also depends
/// on a buffer, so the code growth is limited.
static constexpr uint64_t MaxAddedInstructions = 200'000;

/// Returns the handle casts whose resource ID is a phi, a select or a load.
static SmallVector<Instruction *> findMergedHandles(Function &F) {
  SmallVector<Instruction *> Casts;
  for (Instruction &I : instructions(F)) {
    if (!isHandleCast(&I) || !isa<InsertElementInst>(I.getOperand(0)))
      continue;
    if (isa_and_nonnull<PHINode, SelectInst, LoadInst>(
            findScalarElement(I.getOperand(0), 0)))
      Casts.push_back(&I);
  }
  return Casts;
}

static SmallVector<Value *> collectRequiredConstants(Function &F,
                                                     ModuleInfo &Info) {
  SmallVector<Value *> RequiredValues;
  if (!findMergedHandles(F).empty()) {
    foldHandleLoads(F, Info);
    HandleResolver Handles(F, Info);
    for (Instruction *Cast : findMergedHandles(F))
      if (!Handles.resolveResourceID(Cast, nullptr))
        RequiredValues.push_back(findScalarElement(Cast->getOperand(0), 0));
  }

  for (Instruction &I : instructions(F)) {
    // Gathers, which have two offsets, always allow variable offsets.
    ArrayRef<Use> Offsets;
    if (getOp(&I))
      Offsets = getOperands(cast<CallInst>(I), Operand::TexelOffset);
    if (Offsets.size() == 3)
      copy_if(Offsets, std::back_inserter(RequiredValues),
              [](Value *Offset) { return !isa<Constant>(Offset); });
  }
  return RequiredValues;
}

static bool markLoops(Function &F, ModuleInfo &Info,
                      FunctionAnalysisManager &FAM, uint64_t &RemainingCost) {
  SmallVector<Value *> RequiredValues = collectRequiredConstants(F, Info);
  if (RequiredValues.empty())
    return false;
  BackwardSlice Slice(F);
  for (Value *V : RequiredValues)
    Slice.addRoot(V);
  bool Changed = false;
  SmallVector<Loop *> Worklist = to_vector(FAM.getResult<LoopAnalysis>(F));
  while (!Worklist.empty()) {
    Loop &L = *Worklist.pop_back_val();
    if (any_of(L.getHeader()->phis(),
               [&](PHINode &Phi) { return Slice.contains(Phi); }) &&
        markCountedLoop(L, FAM, RemainingCost))
      Changed = true;
    else
      append_range(Worklist, L);
  }
  return Changed;
}

PreservedAnalyses UnrollForConstantsPass::run(Module &M,
                                              ModuleAnalysisManager &MAM) {
  auto &FAM = MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  ModuleInfo &Info = MAM.getResult<ModuleInfoAnalysis>(M);
  uint64_t RemainingCost = MaxAddedInstructions;
  for (Function &F : M)
    while (F.size() > 1 && !hasErrors(M.getContext()) &&
           markLoops(F, Info, FAM, RemainingCost))
      FAM.invalidate(F, UnrollMarkedLoopsPass().run(F, FAM));
  return PreservedAnalyses::none();
}
