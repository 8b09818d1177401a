//===- RemoveDeadLoops.h - Dead loop elimination --------------------------===//
//
// Removes each loop that has a unique exit block, no side effect and no result
// that is used outside it. A loop that reads groupshared memory or a UAV is
// kept, because it may be waiting for another thread.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_OPTIMIZE_REMOVEDEADLOOPS_H
#define DXFOLD_TRANSFORMS_OPTIMIZE_REMOVEDEADLOOPS_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct RemoveDeadLoopsPass : llvm::PassInfoMixin<RemoveDeadLoopsPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_OPTIMIZE_REMOVEDEADLOOPS_H
