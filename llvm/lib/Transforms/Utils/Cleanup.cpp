//===- Cleanup.cpp - Removes dead instructions and merges blocks ----------===//

#include "Transforms/Utils/Cleanup.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

void dxfold::mergeBlocks(Function &F) {
  // In reverse post-order, each instruction is moved only once.
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    MergeBlockIntoPredecessor(Block);
}

void dxfold::eraseDeadInstructions(Function &F) {
  for (BasicBlock *Block : post_order(&F))
    for (Instruction &I : make_early_inc_range(reverse(*Block)))
      if (isInstructionTriviallyDead(&I))
        I.eraseFromParent();
}
