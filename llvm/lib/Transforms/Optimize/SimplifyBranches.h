//===- SimplifyBranches.h - Simplifies the control flow graph -------------===//
//
// Folds constant branches, merges blocks, and converts branches around a few
// speculatable instructions into selects. [branch] forbids the conversion, and
// [flatten] removes the limit on the instruction count.
//
// The pass replaces SimplifyCFG, which deletes paths that lead to undefined
// behavior and duplicates blocks. Only pure ops are speculated here, so wave
// ops, derivatives and barriers run with the same set of threads.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_OPTIMIZE_SIMPLIFYBRANCHES_H
#define DXFOLD_TRANSFORMS_OPTIMIZE_SIMPLIFYBRANCHES_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct SimplifyBranchesPass : llvm::PassInfoMixin<SimplifyBranchesPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_OPTIMIZE_SIMPLIFYBRANCHES_H
