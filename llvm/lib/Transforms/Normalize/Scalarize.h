//===- Scalarize.h - Splits vector instructions into scalars --------------===//
//
// Before: variables hold scalars.
// After: a vector is only the result or an operand of a resource access or a
// handle cast, with its extractelements or insertelements adjacent to that use.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_NORMALIZE_SCALARIZE_H
#define DXFOLD_TRANSFORMS_NORMALIZE_SCALARIZE_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct ScalarizePass : llvm::PassInfoMixin<ScalarizePass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_NORMALIZE_SCALARIZE_H
