//===- RemoveDeadBits.h - Removes operands whose bits are masked off ------===//
//
// After: an integer operand that affects no demanded bit, such as `a` in `(a <<
// 8 | b) & 0xFF`, is zero. DXC does not bind a resource that only such an
// operand reads.
//
// The pass runs LLVM's BDCE, unless no instruction discards computed bits.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_OPTIMIZE_REMOVEDEADBITS_H
#define DXFOLD_TRANSFORMS_OPTIMIZE_REMOVEDEADBITS_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct RemoveDeadBitsPass : llvm::PassInfoMixin<RemoveDeadBitsPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_OPTIMIZE_REMOVEDEADBITS_H
