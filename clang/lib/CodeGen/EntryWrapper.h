//===- EntryWrapper.h - Emits the wrapper of an entry point ---------------===//

#ifndef DXFOLD_CODEGEN_ENTRYWRAPPER_H
#define DXFOLD_CODEGEN_ENTRYWRAPPER_H

#include "llvm/ADT/StringRef.h"

namespace clang {
class CodeGenerator;
class FunctionDecl;
} // namespace clang

namespace llvm {
class Function;
} // namespace llvm

namespace dxfold {

class Checker;
class ShaderInterface;
struct EntryInfo;

/// Finds the definition of \p Name, which may be qualified. Reports an error
/// and returns null unless there is exactly one.
clang::FunctionDecl *findEntryPoint(Checker &C, llvm::StringRef Name);

/// Completes \p Info, whose stage is set, and adds the `void()` function that
/// runs the initializers of statics and calls \p Body with its inputs.
llvm::Function &emitEntryPoint(Checker &C, const clang::FunctionDecl &Entry,
                               EntryInfo &Info, llvm::Function &Body,
                               ShaderInterface &Interface,
                               clang::CodeGenerator &Generator);

} // namespace dxfold

#endif // DXFOLD_CODEGEN_ENTRYWRAPPER_H
