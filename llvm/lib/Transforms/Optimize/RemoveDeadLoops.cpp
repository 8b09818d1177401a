//===- RemoveDeadLoops.cpp - Dead loop elimination ------------------------===//

#include "Transforms/Optimize/RemoveDeadLoops.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace dxfold;

static bool hasObservableEffect(const Instruction &I, const Loop &L) {
  const auto *Load = dyn_cast<LoadInst>(&I);
  if (Load ? Load->getPointerAddressSpace() != 0 : I.mayReadOrWriteMemory())
    return true;
  return any_of(I.users(), [&](const User *U) {
    return !L.contains(cast<Instruction>(U));
  });
}

/// Makes the header of \p L branch directly to the exit if \p L is dead, and
/// returns whether it did.
static bool bypassLoopIfDead(Loop &L) {
  for (const BasicBlock *Block : L.blocks())
    if (any_of(*Block,
               [&](const Instruction &I) { return hasObservableEffect(I, L); }))
      return false;
  BasicBlock *Exit = L.getUniqueExitBlock(), *Header = L.getHeader();
  if (!Exit || isa<PHINode>(Exit->front()))
    return false;
  for (BasicBlock *Succ : successors(Header))
    if (Succ != Exit)
      Succ->removePredecessor(Header);
  ReplaceInstWithInst(Header->getTerminator(), BranchInst::Create(Exit));
  return true;
}

static bool bypassDeadLoops(ArrayRef<Loop *> Loops) {
  bool Changed = false;
  for (Loop *L : Loops)
    Changed |= bypassLoopIfDead(*L) || bypassDeadLoops(L->getSubLoops());
  return Changed;
}

PreservedAnalyses RemoveDeadLoopsPass::run(Function &F,
                                           FunctionAnalysisManager &FAM) {
  if (F.size() == 1 ||
      !bypassDeadLoops(FAM.getResult<LoopAnalysis>(F).getTopLevelLoops()))
    return PreservedAnalyses::all();
  EliminateUnreachableBlocks(F);
  return PreservedAnalyses::none();
}
