//===- Precise.h - Propagates precise and sets fast-math flags ------------===//
//
// Before: no instruction has fast-math flags, and markPrecise() has been called
// for each value that is stored to a precise variable.
// After: every instruction that such a value depends on is precise, which for a
// call means `!dx.precise`. All other floating-point code may be reassociated
// and approximated, but not assumed finite.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_NORMALIZE_PRECISE_H
#define DXFOLD_TRANSFORMS_NORMALIZE_PRECISE_H

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PassManager.h"

namespace dxfold {

bool isPrecise(const llvm::Value *Variable);

/// Emits a marker that outlives the variable to which \p Scalar is stored.
void markPrecise(llvm::IRBuilderBase &B, llvm::Value *Scalar);

struct PropagatePrecisePass : llvm::PassInfoMixin<PropagatePrecisePass> {
  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &MAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_NORMALIZE_PRECISE_H
