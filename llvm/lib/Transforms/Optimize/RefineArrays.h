//===- RefineArrays.h - Promotes local arrays after simplification --------===//
//
// Simplification may leave an array with only constant indices or only constant
// contents. This pass promotes the former to SSA values and turns the latter
// into a constant global, as the normalize phase does.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_OPTIMIZE_REFINEARRAYS_H
#define DXFOLD_TRANSFORMS_OPTIMIZE_REFINEARRAYS_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct RefineArraysPass : llvm::PassInfoMixin<RefineArraysPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_OPTIMIZE_REFINEARRAYS_H
