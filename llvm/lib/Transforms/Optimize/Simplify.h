//===- Simplify.h - Instruction folding, peepholes and CSE ----------------===//
//
// One preorder walk of the dominator tree folds each instruction, applies the
// peepholes, and eliminates common subexpressions and redundant loads. The CFG
// is unchanged, and some dead code remains for RemoveDeadCodePass.
//
// The pass replaces InstCombine and EarlyCSE, which exploit undefined values to
// change other code. Here integers wrap, and arithmetic treats undef as zero.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_OPTIMIZE_SIMPLIFY_H
#define DXFOLD_TRANSFORMS_OPTIMIZE_SIMPLIFY_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

/// Whether `(x + y) - y` or `x * 2 * 3` may be folded, which removes a rounding
/// step.
enum class FloatReassociation : uint8_t { Allowed, Forbidden };

struct SimplifyPass : llvm::PassInfoMixin<SimplifyPass> {
  explicit SimplifyPass(
      FloatReassociation Reassociation = FloatReassociation::Allowed)
      : Reassociation(Reassociation) {}

  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);

private:
  FloatReassociation Reassociation;
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_OPTIMIZE_SIMPLIFY_H
