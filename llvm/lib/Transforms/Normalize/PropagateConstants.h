//===- PropagateConstants.h - Propagates constants ------------------------===//
//
// Before: any scalar code.
// After: constants and constant branches are folded, and unreachable blocks are
// removed. Arrays whose indices have become constants are promoted to SSA
// values, and local arrays of constants are constant globals.
//
// The pass does not exploit undefined behavior, and GEPs keep their types.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_NORMALIZE_PROPAGATECONSTANTS_H
#define DXFOLD_TRANSFORMS_NORMALIZE_PROPAGATECONSTANTS_H

#include "llvm/IR/BasicBlock.h"
#include "llvm/IR/Instruction.h"
#include "llvm/IR/PassManager.h"

namespace dxfold {

/// Returns a simpler value for \p I, or null. \p I must be in a block.
llvm::Value *simplifyValue(llvm::Instruction &I);

/// The only successor that a branch or a switch on \p Condition can take, or
/// null.
llvm::BasicBlock *findConstantSuccessor(llvm::Instruction &Terminator,
                                        llvm::Value *Condition);

void simplifyFunction(llvm::Function &F);

struct PropagateConstantsPass : llvm::PassInfoMixin<PropagateConstantsPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &);
};

/// Propagates constants again if simplifyFiniteMath() folds any instruction,
/// which is possible only after `precise` has been propagated. The new
/// constants may determine a handle's resource, and which resources are used at
/// -Od.
struct FoldFiniteMathPass : llvm::PassInfoMixin<FoldFiniteMathPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_NORMALIZE_PROPAGATECONSTANTS_H
