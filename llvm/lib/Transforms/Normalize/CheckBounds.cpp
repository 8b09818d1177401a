//===- CheckBounds.cpp - Reports out-of-bounds constant indices -----------===//

#include "Transforms/Normalize/CheckBounds.h"
#include "Analysis/Address.h"
#include "Support/Diagnostics.h"
#include "Transforms/Utils/HandleUtils.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;

static bool hasOutOfBoundsIndex(Instruction &I) {
  if (isBinding(&I)) {
    auto *Count = dyn_cast<ConstantInt>(I.getOperand(BindingCount));
    auto *Index = dyn_cast<ConstantInt>(I.getOperand(BindingIndex));
    return Count && Index && !Count->isZero() &&
           Index->getZExtValue() >= Count->getZExtValue();
  }
  return !isa<GetElementPtrInst>(I) &&
         any_of(I.operand_values(), [&](Value *V) {
           return V->getType()->isPointerTy() && getPointerOrigin(V) != V &&
                  evaluateAddress(V, I.getDataLayout()).IsOutOfBounds;
         });
}

PreservedAnalyses CheckBoundsPass::run(Module &M, ModuleAnalysisManager &) {
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (hasOutOfBoundsIndex(I))
        report(I, Diag::ConstantIndexOutOfBounds);
  return PreservedAnalyses::all();
}
