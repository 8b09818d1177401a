//===- AttributeEvaluation.h - Resolves the inputs of evaluation ops ------===//
//
// Before: the `Element` operand of an op such as evalCentroid holds the bits of
// the intrinsic's argument, because the input that it comes from is only known
// after inlining.
//
//   %v = loadInput(element 2, row 0, component 1)
//   %r = evalCentroid(bitcast %v, undef, undef)
//
// After: the op's operands identify the input, as in `evalCentroid(2, 0, 1)`.
// An input array with a variable index becomes one op for each row and a chain
// of selects. An argument that is not an input is an error.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_SIGNATURES_ATTRIBUTEEVALUATION_H
#define DXFOLD_SIGNATURES_ATTRIBUTEEVALUATION_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct ResolveEvaluationsPass : llvm::PassInfoMixin<ResolveEvaluationsPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

} // namespace dxfold

#endif // DXFOLD_SIGNATURES_ATTRIBUTEEVALUATION_H
