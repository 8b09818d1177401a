//===- LegalizeControlFlow.h - Legalizes branches and loops ---------------===//
//
// After: every block is reachable, `unreachable` has become a return, and the
// hints on branches and loops have DXIL's form. A loop that has no exit is an
// error or, if the target allows it, has an exit that is never taken.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_LEGALIZE_LEGALIZECONTROLFLOW_H
#define DXFOLD_TRANSFORMS_LEGALIZE_LEGALIZECONTROLFLOW_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct LegalizeControlFlowPass : llvm::PassInfoMixin<LegalizeControlFlowPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_LEGALIZE_LEGALIZECONTROLFLOW_H
