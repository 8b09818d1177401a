//===- Compile.h - Runs a command line in memory --------------------------===//

#ifndef DXFOLD_DRIVER_COMPILE_H
#define DXFOLD_DRIVER_COMPILE_H

#include "Driver/CommandLine.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace dxfold {

struct CompileResult {
  /// In order of severity.
  enum StatusKind : uint8_t { Succeeded, Failed, Crashed };
  StatusKind Status = Failed;
  /// The outputs that have a path in the command line, and the diagnostics.
  /// After an error, only the diagnostics and the time trace are set.
  PerOutputStrings Contents;
  /// The PDB file name that the container records.
  std::string DebugName;
};

struct CompileEnvironment {
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> FS;
  bool ShowColors = false;
  /// The process is about to exit, so the compilation need not be freed.
  bool SkipCleanup = false;
};

/// The entry point that clang-dxc, batches and libdxfold share. The calling
/// thread needs a stack of CompileStackSize bytes.
CompileResult compileShader(const CommandLine &Command,
                            const CompileEnvironment &Env);

/// Formats \p Err, an error without a source location, as a diagnostic line.
std::string formatError(llvm::Error Err);

} // namespace dxfold

#endif // DXFOLD_DRIVER_COMPILE_H
