//===- RegroupScales.h - Reassociates the scalar factors of a vector ------===//
//
// Before: the code is scalar, and CSE has not run. ScaleName metadata marks
// each component of a product of a vector and a scalar.
// After: `v * a * b` is `v * (a * b)`, as in DXC, so that SimplifyPass computes
// `a * b` once. The metadata is removed.
//
// The result depends only on the expression, and not on other uses of `v * a`,
// so two shaders compute the same bits. Precise code is unchanged, and so is
// half arithmetic, whose range is too small.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_OPTIMIZE_REGROUPSCALES_H
#define DXFOLD_TRANSFORMS_OPTIMIZE_REGROUPSCALES_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct RegroupScalesPass : llvm::PassInfoMixin<RegroupScalesPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_OPTIMIZE_REGROUPSCALES_H
