//===- FoldedForm.h - Queries on IR in the folded form --------------------===//
//
// In the folded form each entry point is one function on scalars. A variable is
// a scalar or a one-dimensional array of scalars, and a resource access is a
// dx.op call whose handle is a createHandle call with the resource ID.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_ANALYSIS_FOLDEDFORM_H
#define DXFOLD_ANALYSIS_FOLDEDFORM_H

#include "Model/ModuleInfo.h"
#include "Ops/OpBuilder.h"

namespace dxfold {

/// The model, for a function pass.
const ModuleInfo &getModuleInfo(llvm::Function &F,
                                llvm::FunctionAnalysisManager &FAM);

/// The resource that the dx.op \p Call accesses, or null if it has no handle.
const Resource *getResource(const llvm::CallInst &Call, const ModuleInfo &Info);

/// Whether DXIL has values of type \p Ty in registers and variables.
bool isDXILScalar(const llvm::Type *Ty);

/// Returns a mask with one bit set for each used field of the struct \p Result.
unsigned getUsedFieldMask(const llvm::Value &Result);

/// Replaces each extractvalue of the struct \p Result with the value that
/// \p GetField returns for the field index, and erases \p Result.
void replaceFields(llvm::Instruction &Result,
                   llvm::function_ref<llvm::Value *(unsigned)> GetField);

/// The operand of the raw buffer access \p Access that holds a byte offset.
llvm::Use &getByteOffset(llvm::CallInst &Access, const Resource &Buffer);

/// [branch] or [flatten]. Clang and DXIL use the same values.
enum class BranchHint : uint8_t { None, Branch, Flatten };
BranchHint getBranchHint(const llvm::Instruction &Branch);

/// Whether \p I calls an op whose result depends only on its operands.
bool isPureOp(const llvm::Instruction &I);

/// Whether \p V calls an op that reads the set of active lanes.
bool isWaveOp(const llvm::Value &V);

/// The flags of arithmetic that is not precise. They allow NaN and infinity.
llvm::FastMathFlags getDefaultFastMathFlags();

/// See BreakConditionName.
bool isBreakCondition(const llvm::Instruction &I);
llvm::CallInst *createBreakCondition(llvm::IRBuilderBase &B);

/// See LogicalPathName.
bool isLogicalPath(const llvm::Value &V);

/// The result of a pass that has not changed the CFG.
llvm::PreservedAnalyses preserveCFG();

} // namespace dxfold

#endif // DXFOLD_ANALYSIS_FOLDEDFORM_H
