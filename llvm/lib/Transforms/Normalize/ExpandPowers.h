//===- ExpandPowers.h - Expands calls to llvm.pow -------------------------===//
//
// Before: scalar code whose constants have been propagated.
// After: no `llvm.pow` is left.
//
// DXIL has only exp2 and log2, which return a NaN for a negative base. Shaders
// rely on DXC to multiply instead if the exponent folds to 2 or, in HLSL 2016
// (`!dxfold.multiply`), to any small integer.
//
//   pow(x, 2.0)  ->  x * x
//   pow(x, y)    ->  exp2(log2(x) * y)
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_NORMALIZE_EXPANDPOWERS_H
#define DXFOLD_TRANSFORMS_NORMALIZE_EXPANDPOWERS_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct ExpandPowersPass : llvm::PassInfoMixin<ExpandPowersPass> {
  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &MAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_NORMALIZE_EXPANDPOWERS_H
