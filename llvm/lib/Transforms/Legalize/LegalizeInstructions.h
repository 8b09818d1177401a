//===- LegalizeInstructions.h - Lowers unsupported instructions -----------===//
//
// After: there are no LLVM intrinsics, no `freeze` or `fneg`, no poison and no
// poison-generating flags, no undef outside phis and calls, no division by a
// constant zero, and no metadata or minimum-precision operation that the
// validator rejects.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_LEGALIZE_LEGALIZEINSTRUCTIONS_H
#define DXFOLD_TRANSFORMS_LEGALIZE_LEGALIZEINSTRUCTIONS_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct LegalizeInstructionsPass
    : llvm::PassInfoMixin<LegalizeInstructionsPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_LEGALIZE_LEGALIZEINSTRUCTIONS_H
