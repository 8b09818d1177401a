//===- MergeTexelStores.h - Merges stores to the components of a texel ----===//
//
// A store to a typed resource writes a whole element, so
//
//   Image[p].x = a;  Image[p].y = b;
//
// folds to a load, a store, a load and a store. This pass keeps only the first
// load and the last store. The format may round a stored value, so that value
// is forwarded to a load only if the result is stored back unchanged.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_OPTIMIZE_MERGETEXELSTORES_H
#define DXFOLD_TRANSFORMS_OPTIMIZE_MERGETEXELSTORES_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct MergeTexelStoresPass : llvm::PassInfoMixin<MergeTexelStoresPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_OPTIMIZE_MERGETEXELSTORES_H
