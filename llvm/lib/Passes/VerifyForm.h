//===- VerifyForm.h - Verifies the IR form after a phase ------------------===//
//
// The packaged LLVM has no assertions, so these checks run in every build. Each
// traverses the code once. A violation is an internal error.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_PASSES_VERIFYFORM_H
#define DXFOLD_PASSES_VERIFYFORM_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

/// Each form has the properties of those before it.
enum class Form : uint8_t {
  /// Only external definitions, which call only declarations.
  Normal,
  /// Scalar code on flat variables, which accesses resources through ops.
  Folded,
  /// Valid IR that has only DXIL's instructions, types and addresses.
  Legal,
};

struct VerifyFormPass : llvm::PassInfoMixin<VerifyFormPass> {
  explicit VerifyFormPass(Form Expected) : Expected(Expected) {}
  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &MAM);

  Form Expected;
};

} // namespace dxfold

#endif // DXFOLD_PASSES_VERIFYFORM_H
