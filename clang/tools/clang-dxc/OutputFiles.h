//===- OutputFiles.h - Resolves output paths and writes files -------------===//

#ifndef DXFOLD_CLANG_DXC_OUTPUTFILES_H
#define DXFOLD_CLANG_DXC_OUTPUTFILES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"

namespace dxfold {

/// Equal for all paths to one file. An existing file has its own ID and an
/// empty name; a new file has its directory's ID and its name there.
using FileIdentity = std::pair<llvm::sys::fs::UniqueID, std::string>;

struct OutputFile {
  enum FileKind : uint8_t {
    /// Created or replaced atomically.
    Regular,
    /// A device, a pipe or another process's descriptor, which is appended to.
    Stream,
    /// A descriptor of this process, such as /dev/stdout or /dev/fd/3.
    Descriptor,
  };

  /// Follows the symbolic links in \p Path; "-" is the standard output. Fails
  /// if \p Path is a directory or its directory does not exist.
  static llvm::Expected<OutputFile> resolve(llvm::StringRef Path);

  /// The path as spelled on the command line.
  std::string Path;
  /// Path after following symbolic links in its last component.
  std::string ResolvedPath;
  FileKind Kind = Regular;
  int FileDescriptor = -1;
  /// Set if the output requires exclusive use of the file.
  std::optional<FileIdentity> Identity;
  /// The permissions of the file that is replaced.
  std::optional<llvm::sys::fs::perms> Permissions;
  llvm::StringRef Contents;
};

/// Replaces the regular files only once all of \p Files are written. No error
/// or signal leaves a temporary file, provided that the process has one thread.
llvm::Error writeOutputFiles(llvm::ArrayRef<OutputFile> Files);

} // namespace dxfold

#endif // DXFOLD_CLANG_DXC_OUTPUTFILES_H
