//===- ExpandBuiltins.h - Expands calls to HLSL builtins ------------------===//

#ifndef DXFOLD_CODEGEN_EXPANDBUILTINS_H
#define DXFOLD_CODEGEN_EXPANDBUILTINS_H

namespace llvm {
class Module;
} // namespace llvm

namespace dxfold {

class BuiltinLibrary;
class ShaderInterface;

/// Expands every call to a function that \p Builtins has instantiated, and
/// erases those functions. It may run on several modules generated from one
/// AST.
void expandBuiltinCalls(llvm::Module &M, const BuiltinLibrary &Builtins,
                        ShaderInterface &Interface);

} // namespace dxfold

#endif // DXFOLD_CODEGEN_EXPANDBUILTINS_H
