//===- CheckBounds.h - Reports out-of-bounds constant indices -------------===//
//
// Before: front-end IR, whose constants are those of the source.
//
// As in DXC, an index that becomes constant later is not an error, because a
// condition often guards it. In a variable, such a load returns zero and such a
// store is removed. In a buffer, it behaves like a variable index.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_NORMALIZE_CHECKBOUNDS_H
#define DXFOLD_TRANSFORMS_NORMALIZE_CHECKBOUNDS_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct CheckBoundsPass : llvm::PassInfoMixin<CheckBoundsPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_NORMALIZE_CHECKBOUNDS_H
