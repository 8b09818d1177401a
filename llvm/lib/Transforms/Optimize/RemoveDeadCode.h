//===- RemoveDeadCode.h - Dead code elimination ---------------------------===//
//
// Assumes that an instruction is dead until a side effect or a branch depends
// on it, so dead phi cycles are removed too. A store to a variable is live only
// if a live instruction reads the variable. Unused globals and declarations are
// also removed, as the validator requires (Decl.NotUsedExternal and
// Decl.UsedInternal).
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_OPTIMIZE_REMOVEDEADCODE_H
#define DXFOLD_TRANSFORMS_OPTIMIZE_REMOVEDEADCODE_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct RemoveDeadCodePass : llvm::PassInfoMixin<RemoveDeadCodePass> {
  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &MAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_OPTIMIZE_REMOVEDEADCODE_H
