//===- Finalize.h - The passes of the finalize phase ----------------------===//
//
// The passes run in this order, on legal scalar functions whose handles are
// still in the folded form: a createHandle of a resource ID and an array index.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TARGET_DXIL_FINALIZE_FINALIZE_H
#define DXFOLD_TARGET_DXIL_FINALIZE_FINALIZE_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

/// Converts flags, attributes and linkage to their LLVM 3.7 form. Afterward,
/// the pointer operand of each memory access is a variable or an instruction
/// whose getPointeeType() is the accessed type.
struct DowngradePass : llvm::PassInfoMixin<DowngradePass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

/// Assigns a record ID to each used resource and, as DXC does, a register if it
/// has no explicit one. Reports registers that overlap or that the root
/// signature does not cover.
struct AssignBindingsPass : llvm::PassInfoMixin<AssignBindingsPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

/// Records the input and output components that the code uses, and the inputs
/// that each output depends on. Reports invalid EvaluateAttribute operands.
struct FindSignatureUsePass : llvm::PassInfoMixin<FindSignatureUsePass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

/// Sets EntryInfo::Flags. The validator recomputes the flags and requires the
/// same value, so no later pass may change the types that the code uses.
struct CollectFlagsPass : llvm::PassInfoMixin<CollectFlagsPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

/// Replaces each folded handle with a createHandle of a record and a register
/// before shader model 6.6, and with an annotated handle from a binding or a
/// heap in later models.
struct FinalizeHandlesPass : llvm::PassInfoMixin<FinalizeHandlesPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

/// Replaces the module's named metadata and op declarations with DXIL's. The
/// module is then ready to be written.
struct EmitMetadataPass : llvm::PassInfoMixin<EmitMetadataPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

} // namespace dxfold

#endif // DXFOLD_TARGET_DXIL_FINALIZE_FINALIZE_H
