//===- RegroupScales.cpp - Reassociates a vector's scalar factors ---------===//

#include "Transforms/Optimize/RegroupScales.h"
#include "Analysis/FoldedForm.h"
#include "Support/IRNames.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"

using namespace llvm;
using namespace dxfold;

PreservedAnalyses RegroupScalesPass::run(Function &F,
                                         FunctionAnalysisManager &) {
  unsigned ScaleKind = F.getContext().getMDKindID(ScaleName);
  SmallPtrSet<Value *, 32> Scales;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *Block) {
      if (I.getOpcode() != Instruction::FMul || !I.hasMetadata(ScaleKind))
        continue;
      I.setMetadata(ScaleKind, nullptr);
      if (!I.hasAllowReassoc())
        continue;
      Scales.insert(&I);
      // A constant stays outermost, where it can fold with another constant.
      if (!Scales.contains(I.getOperand(0)) || isa<Constant>(I.getOperand(1)))
        continue;
      auto *Inner = cast<Instruction>(I.getOperand(0));
      I.setOperand(1, IRBuilder<>(&I).CreateFMulFMF(Inner->getOperand(1),
                                                    I.getOperand(1), &I));
      I.setOperand(0, Inner->getOperand(0));
    }
  return preserveCFG();
}
