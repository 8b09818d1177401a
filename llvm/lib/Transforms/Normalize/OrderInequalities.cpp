//===- OrderInequalities.cpp - Makes x != y false for a NaN ---------------===//

#include "Transforms/Normalize/OrderInequalities.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace dxfold;

PreservedAnalyses OrderInequalitiesPass::run(Function &F,
                                             FunctionAnalysisManager &) {
  for (Instruction &I : instructions(F))
    if (auto *Compare = dyn_cast<FCmpInst>(&I);
        Compare && Compare->getPredicate() == CmpInst::FCMP_UNE)
      Compare->setPredicate(CmpInst::FCMP_ONE);
  return PreservedAnalyses::allInSet<CFGAnalyses>();
}
