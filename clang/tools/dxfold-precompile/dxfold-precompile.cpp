//===- dxfold-precompile.cpp - Precompiles the HLSL library ---------------===//
//
// Usage: dxfold-precompile HEADER_DIRECTORY BITS OUTPUT, where BITS is 16 to
// enable the 16-bit types and 32 otherwise.
//
//===----------------------------------------------------------------------===//

#include "Lex/Rewriter.h"
#include "Parse/ClangInstance.h"
#include "Sema/BuiltinPatterns.h"
#include "Support/DiagnosticTable.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace clang;
using namespace dxfold;

int main(int Argc, char **Argv) {
  llvm::ExitOnError ExitOnErr("dxfold-precompile: ");
  if (Argc != 4)
    ExitOnErr(createError(Diag::PrecompileUsage));

  // A fixed virtual directory keeps build paths out of the compiler binary.
  auto Headers = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  std::error_code EC;
  for (llvm::sys::fs::directory_iterator Entry(Argv[1], EC), End;
       !EC && Entry != End; Entry.increment(EC))
    Headers->addFile(
        "/hlsl-headers/" + llvm::sys::path::filename(Entry->path()), 0,
        ExitOnErr(llvm::errorOrToExpected(
            llvm::MemoryBuffer::getFile(Entry->path()))));
  ExitOnErr(llvm::errorCodeToError(EC));

  CompileOptions Options{.InputPath = "/hlsl-headers/hlsl.hlsli"};
  Options.Shader.Native16Bit = StringRef(Argv[2]) == "16";
  ClangInstance Clang(Options, llvm::errs(), Headers);
  Clang.Sources.setAllFilesAreTransient(true);
  if (!Clang.openMainFile())
    return 1;
  revertKeywordsToIdentifiers(Clang.PP);
  if (Options.Shader.Native16Bit)
    Clang.PP.setPredefines("#define __HLSL_ENABLE_16_BIT 1\n");
  Clang.PP.EnterMainSourceFile();
  Clang.parseTranslationUnit();
  if (Clang.Reporter.hasErrors())
    return 1;

  stripSignatureSugar(Clang.Context);
  auto Buffer = std::make_shared<PCHBuffer>();
  PCHGenerator Writer(Clang.PP, *Clang.ModCache, "", "", Buffer,
                      Clang.CodeGenOptions, {}, /*AllowASTWithErrors=*/false,
                      /*IncludeTimestamps=*/false);
  Writer.InitializeSema(*Clang.S);
  Writer.HandleTranslationUnit(Clang.Context);
  ExitOnErr(llvm::writeToOutput(Argv[3], [&](raw_ostream &Stream) {
    Stream << StringRef(Buffer->Data.data(), Buffer->Data.size());
    return llvm::Error::success();
  }));
}
