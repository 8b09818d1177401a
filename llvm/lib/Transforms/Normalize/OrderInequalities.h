//===- OrderInequalities.h - Makes x != y false for a NaN -----------------===//
//
// Replaces each `fcmp une` with `fcmp one`. It must run first, because later
// passes also write `!(x == y)` as `une`.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_NORMALIZE_ORDERINEQUALITIES_H
#define DXFOLD_TRANSFORMS_NORMALIZE_ORDERINEQUALITIES_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct OrderInequalitiesPass : llvm::PassInfoMixin<OrderInequalitiesPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_NORMALIZE_ORDERINEQUALITIES_H
