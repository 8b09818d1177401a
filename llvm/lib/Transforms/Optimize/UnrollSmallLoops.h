//===- UnrollSmallLoops.h - Unrolls small loops implicitly ----------------===//
//
// Selects the loops that DXC unrolls without an attribute, and unrolls them
// with UnrollMarkedLoopsPass. Such a loop has a constant trip count, no [loop]
// attribute and no barrier, and its unrolled cost is below a threshold.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_OPTIMIZE_UNROLLSMALLLOOPS_H
#define DXFOLD_TRANSFORMS_OPTIMIZE_UNROLLSMALLLOOPS_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct UnrollSmallLoopsPass : llvm::PassInfoMixin<UnrollSmallLoopsPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_OPTIMIZE_UNROLLSMALLLOOPS_H
