//===- GenerateModule.h - Generates front-end IR from the AST -------------===//
//
// Runs Clang's CodeGen on the declarations that are reachable from the entry
// points, and lowers the result to the front-end IR of docs/architecture.md.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_CODEGEN_GENERATEMODULE_H
#define DXFOLD_CODEGEN_GENERATEMODULE_H

#include "llvm/ADT/ArrayRef.h"
#include <memory>

namespace clang {
class FunctionDecl;
} // namespace clang

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace dxfold {

class Checker;
class ModuleInfo;

/// Completes \p Info, which must have its options and an EntryInfo with a stage
/// for each of \p Entries. May run more than once on one AST. Returns null
/// after reporting an error.
std::unique_ptr<llvm::Module>
generateModule(Checker &C, llvm::ArrayRef<clang::FunctionDecl *> Entries,
               bool EmitLocations, llvm::LLVMContext &Context,
               ModuleInfo &Info);

} // namespace dxfold

#endif // DXFOLD_CODEGEN_GENERATEMODULE_H
