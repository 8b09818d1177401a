//===- MakeReducible.cpp - Converts irreducible loops to natural loops ----===//

#include "Transforms/Normalize/MakeReducible.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/FixIrreducible.h"
#include "llvm/Transforms/Utils/LowerSwitch.h"

using namespace llvm;
using namespace dxfold;

PreservedAnalyses MakeReduciblePass::run(Function &F,
                                         FunctionAnalysisManager &FAM) {
  if (none_of(F, [](BasicBlock &Block) {
        return isa<SwitchInst>(Block.getTerminator());
      }))
    return PreservedAnalyses::all();
  ReversePostOrderTraversal<const Function *> RPOT(&F);
  if (!containsIrreducibleCFG<const BasicBlock *>(
          RPOT, FAM.getResult<LoopAnalysis>(F)))
    return PreservedAnalyses::all();

  // FixIrreducible can only redirect two-way branches.
  FAM.invalidate(F, PreservedAnalyses::none());
  LowerSwitchPass().run(F, FAM);
  EliminateUnreachableBlocks(F);
  FAM.invalidate(F, PreservedAnalyses::none());
  FixIrreduciblePass().run(F, FAM);
  return PreservedAnalyses::none();
}
