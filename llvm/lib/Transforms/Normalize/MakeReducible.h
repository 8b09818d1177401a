//===- MakeReducible.h - Converts irreducible loops to natural loops ------===//
//
// A case label inside a loop is a second entry, which DXIL forbids
// (Flow.Reducible). This pass runs early, because the passes that visit blocks
// in reverse post-order also require a reducible CFG. All of them preserve it.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_NORMALIZE_MAKEREDUCIBLE_H
#define DXFOLD_TRANSFORMS_NORMALIZE_MAKEREDUCIBLE_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct MakeReduciblePass : llvm::PassInfoMixin<MakeReduciblePass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_NORMALIZE_MAKEREDUCIBLE_H
