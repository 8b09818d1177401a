//===- PropagateLoopConstants.h - Propagates constants through loops ------===//
//
// Before: the code is scalar and its constants are folded.
// After: a loop header phi that keeps its initial constant in every iteration,
// such as a flag that is only set while it is true, is replaced with that
// constant. Later passes fold its users.
//
// LLVM's SCCP is not used, because it also infers ranges and exploits undef.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_OPTIMIZE_PROPAGATELOOPCONSTANTS_H
#define DXFOLD_TRANSFORMS_OPTIMIZE_PROPAGATELOOPCONSTANTS_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct PropagateLoopConstantsPass
    : llvm::PassInfoMixin<PropagateLoopConstantsPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_OPTIMIZE_PROPAGATELOOPCONSTANTS_H
