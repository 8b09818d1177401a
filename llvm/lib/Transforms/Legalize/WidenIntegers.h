//===- WidenIntegers.h - Widens integers to legal bit widths --------------===//
//
// Before: integer SSA values have any width up to 64 bits, which results from
// bit-fields and split variables.
//
// After: they have 1, 16, 32 or 64 bits, except for the constant i8 operands of
// ops. Any other width is zero-extended to 32 or 64 bits.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_LEGALIZE_WIDENINTEGERS_H
#define DXFOLD_TRANSFORMS_LEGALIZE_WIDENINTEGERS_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct WidenIntegersPass : llvm::PassInfoMixin<WidenIntegersPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_LEGALIZE_WIDENINTEGERS_H
