//===- FormDotProducts.h - Forms dot products from sums of products -------===//
//
// Before: a row of `mul` is a product followed by up to three `mad` ops.
// After: such a chain, or a chain of additions of products, is one `dot2`,
// `dot3` or `dot4` with the terms in the same order. Drivers expand it into the
// same arithmetic, so only the container size improves. Precise code is
// unchanged.
//
// A device may round the two forms differently, so the decision depends only on
// the expression, and not on other uses of its terms.
//
// The pass runs last, because no other pass simplifies a dot product.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_OPTIMIZE_FORMDOTPRODUCTS_H
#define DXFOLD_TRANSFORMS_OPTIMIZE_FORMDOTPRODUCTS_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct FormDotProductsPass : llvm::PassInfoMixin<FormDotProductsPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_OPTIMIZE_FORMDOTPRODUCTS_H
