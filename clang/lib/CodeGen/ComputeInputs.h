//===- ComputeInputs.h - Loads the inputs of a compute shader -------------===//

#ifndef DXFOLD_CODEGEN_COMPUTEINPUTS_H
#define DXFOLD_CODEGEN_COMPUTEINPUTS_H

namespace clang {
class FunctionDecl;
} // namespace clang

namespace llvm {
class Function;
class IRBuilderBase;
} // namespace llvm

namespace dxfold {

class Checker;

/// Emits a call to \p Body, the function of the compute shader \p Entry, with
/// the system values that its parameters' semantics name. Reports invalid
/// parameters and a non-void return type.
void emitComputeShaderCall(Checker &C, const clang::FunctionDecl &Entry,
                           llvm::Function &Body, llvm::IRBuilderBase &Builder);

} // namespace dxfold

#endif // DXFOLD_CODEGEN_COMPUTEINPUTS_H
