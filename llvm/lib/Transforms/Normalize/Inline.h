//===- Inline.h - Inlines all functions -----------------------------------===//
//
// Before: no function is recursive.
// After: only external definitions remain, and they call only declarations.
// Variables that are only loaded and stored whole are promoted to SSA values.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_NORMALIZE_INLINE_H
#define DXFOLD_TRANSFORMS_NORMALIZE_INLINE_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct InlineAllPass : llvm::PassInfoMixin<InlineAllPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_NORMALIZE_INLINE_H
