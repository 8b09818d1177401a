//===- UnrollForConstants.h - Unrolls loops to obtain constants -----------===//
//
// Before: scalar code whose [unroll] loops are unrolled.
// After: a loop with a constant trip count is also unrolled if a handle's
// resource or a texel offset depends on it. Only some devices support variable
// texel offsets. DXC accepts such shaders without [unroll].
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_NORMALIZE_UNROLLFORCONSTANTS_H
#define DXFOLD_TRANSFORMS_NORMALIZE_UNROLLFORCONSTANTS_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct UnrollForConstantsPass : llvm::PassInfoMixin<UnrollForConstantsPass> {
  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &MAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_NORMALIZE_UNROLLFORCONSTANTS_H
