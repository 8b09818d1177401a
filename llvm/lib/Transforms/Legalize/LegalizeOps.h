//===- LegalizeOps.h - Legalizes the operands of dx.op calls --------------===//
//
// Before: raw accesses have their shader model 6.3 form, with any store mask.
// Typed accesses may have 64-bit values. Any operand may be undef.
//
// After: raw accesses use the ops of the target shader model, and a store mask
// is contiguous from component zero. 64-bit values are split into pairs of
// words where required. An operand is undef only if the resource does not use
// it.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_LEGALIZE_LEGALIZEOPS_H
#define DXFOLD_TRANSFORMS_LEGALIZE_LEGALIZEOPS_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct LegalizeOpsPass : llvm::PassInfoMixin<LegalizeOpsPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_LEGALIZE_LEGALIZEOPS_H
