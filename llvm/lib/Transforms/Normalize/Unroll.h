//===- Unroll.h - Unrolls [unroll] loops ----------------------------------===//
//
// Before: scalar code in one function.
// After: no loop has an unroll request.
//
// A loop is cloned one iteration at a time until constant folding removes its
// back edge, so it may have any number of exits. [unroll(n)] also ends after n
// iterations, as in DXC. Any other loop that does not end is an error. Neither
// rule applies if unrolling is optional (UnrollHints.h): such a loop remains,
// with a hint for the driver.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_NORMALIZE_UNROLL_H
#define DXFOLD_TRANSFORMS_NORMALIZE_UNROLL_H

#include "llvm/IR/PassManager.h"

namespace llvm {
class Loop;
} // namespace llvm

namespace dxfold {

/// Marks \p L for unrolling if it has no hint, its trip count is constant, and
/// its unrolled size fits in \p RemainingCost, from which the size is
/// subtracted.
bool markCountedLoop(llvm::Loop &L, llvm::FunctionAnalysisManager &FAM,
                     uint64_t &RemainingCost);

struct UnrollMarkedLoopsPass : llvm::PassInfoMixin<UnrollMarkedLoopsPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_NORMALIZE_UNROLL_H
