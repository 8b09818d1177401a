//===- Compilation.h - Compiles one shader in memory ----------------------===//
//
// A Compilation shares no state with other instances and writes no file.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_FRONTEND_COMPILATION_H
#define DXFOLD_FRONTEND_COMPILATION_H

#include "Basic/CompileOptions.h"
#include "Target/DXIL/Container/Container.h"
#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace clang {
class FunctionDecl;
} // namespace clang

namespace dxfold {

class ClangInstance;

class Compilation {
public:
  /// \p Arguments are recorded in the debug information.
  Compilation(const CompileOptions &Options,
              const ContainerOptions &ContainerOpts,
              llvm::ArrayRef<std::string> Arguments,
              llvm::raw_ostream &DiagStream,
              llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> FS);
  ~Compilation();

  /// Returns false if an error was reported.
  bool run();

  /// Returns the paths of the files that were read, main file first.
  std::vector<std::string> collectDependencies() const;

  llvm::SmallVector<char, 0> Container;
  AuxiliaryOutputs AuxOutputs;
  /// The preprocessed source, the front-end IR or the disassembly.
  std::string Text;
  /// The model of the compiled shader.
  ModuleInfo Info;
  /// The root signature of the entry point, or the result of a rootsig profile.
  std::optional<RootSignature> RootSig;

private:
  void parseSource();
  std::optional<RootSignature> compileRootSignatureMacro();
  void lowerForTarget();
  bool printSPIRVDisassembly();
  bool compileEntryPoint(clang::FunctionDecl &Entry, bool EmitLocations);
  void writeDXIL();

  const CompileOptions &Options;
  const ContainerOptions &ContainerOpts;
  llvm::ArrayRef<std::string> Arguments;
  std::unique_ptr<ClangInstance> Clang;
  std::optional<std::pair<std::string, DeclLocation>> RootSignatureText;
  std::unique_ptr<llvm::LLVMContext> IRContext;
  std::unique_ptr<llvm::Module> IR;
};

} // namespace dxfold

#endif // DXFOLD_FRONTEND_COMPILATION_H
