//===- Validate.h - Checks the DXIL validator's rules ---------------------===//
//
// These passes do not modify the IR. They run on legal code after registers are
// assigned, and report each violation of a validator rule at its source
// location.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TARGET_DXIL_VALIDATE_VALIDATE_H
#define DXFOLD_TARGET_DXIL_VALIDATE_VALIDATE_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

/// Reports the declarations that violate a validator rule.
struct CheckDeclarationsPass : llvm::PassInfoMixin<CheckDeclarationsPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

/// Reports the instructions that violate a validator rule.
struct CheckCodePass : llvm::PassInfoMixin<CheckCodePass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

} // namespace dxfold

#endif // DXFOLD_TARGET_DXIL_VALIDATE_VALIDATE_H
