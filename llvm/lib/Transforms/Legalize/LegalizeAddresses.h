//===- LegalizeAddresses.h - Canonicalizes addresses ----------------------===//
//
// Before: a pointer is any chain of GEPs, phis and selects that is derived from
// one variable. Handles and the structs that ops return may also be operands of
// phis and selects.
//
// After: phis and selects have only scalar types. An address is a scalar
// variable or `getelementptr [N x T], ptr %variable, i32 0, i32 %index`, where
// a constant index is in bounds: an out-of-bounds store is removed, and such a
// load returns zero. LLVM folds element zero of a global to the global itself.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_LEGALIZE_LEGALIZEADDRESSES_H
#define DXFOLD_TRANSFORMS_LEGALIZE_LEGALIZEADDRESSES_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct LegalizeAddressesPass : llvm::PassInfoMixin<LegalizeAddressesPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_LEGALIZE_LEGALIZEADDRESSES_H
