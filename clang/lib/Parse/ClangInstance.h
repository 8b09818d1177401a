//===- ClangInstance.h - Clang objects for one compilation ----------------===//
//
// Replaces CompilerInstance, which would define hundreds of C macros and
// builtins, and link every front-end action into the compiler.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_PARSE_CLANGINSTANCE_H
#define DXFOLD_PARSE_CLANGINSTANCE_H

#include "Basic/DiagnosticReporter.h"
#include "Basic/HLSLTarget.h"
#include "Lex/MacroExpansion.h"
#include "Sema/Checker.h"
#include "clang/Basic/CodeGenOptions.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Serialization/ModuleCache.h"

namespace dxfold {

class ClangInstance {
public:
  ClangInstance(const CompileOptions &Options, llvm::raw_ostream &DiagStream,
                llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> FileSystem);

  /// Reports an error and returns false if the file cannot be read.
  bool openMainFile();
  /// Makes the declarations of a precompiled header visible.
  void loadLibrary(llvm::StringRef PCHData);
  /// Parses the token stream that has been entered into the preprocessor.
  void parseTranslationUnit();

  const CompileOptions &Options;
  clang::DiagnosticOptions DiagnosticOptions;
  DiagnosticReporter Reporter;
  clang::DiagnosticsEngine Diags;
  clang::FileManager FileMgr;
  clang::SourceManager Sources;
  clang::LangOptions LangOptions;
  clang::TargetOptions TargetOptions;
  clang::HeaderSearchOptions SearchOptions;
  clang::PreprocessorOptions PreprocessorOptions;
  clang::CodeGenOptions CodeGenOptions;
  ShaderTargetInfo Target;
  clang::HeaderSearch HeaderInfo;
  MacroExpansion Expansion;
  std::shared_ptr<clang::ModuleCache> ModCache;
  clang::Preprocessor PP;
  clang::ASTContext Context;
  AnnotationTable Annotations;
  CheckerConsumer Consumer;
  std::optional<clang::Sema> S;
};

} // namespace dxfold

#endif // DXFOLD_PARSE_CLANGINSTANCE_H
