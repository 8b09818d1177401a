//===- DebugInfo.h - Writes debug bitcode and PDB files -------------------===//

#ifndef DXFOLD_TARGET_DXIL_CONTAINER_DEBUGINFO_H
#define DXFOLD_TARGET_DXIL_CONTAINER_DEBUGINFO_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallString.h"
#include <string>
#include <vector>

namespace llvm {
class Module;
} // namespace llvm

namespace dxfold {

/// The inputs that a debugger needs to display or recompile the shader.
struct ShaderSource {
  /// Names and contents, the main file first.
  std::vector<std::pair<llvm::StringRef, llvm::StringRef>> Files;
  llvm::ArrayRef<std::string> Defines;
  llvm::ArrayRef<std::string> Arguments;
};

/// Returns the bitcode of the finalized module \p M with a line table and \p
/// Source, and strips all debug information from \p M.
llvm::SmallString<0> extractDebugBitcode(llvm::Module &M, bool Native16Bit,
                                         const ShaderSource &Source);

/// Wraps \p Container in a PDB whose GUID is the 16 bytes of \p Hash.
std::string writePDB(llvm::StringRef Container, llvm::StringRef Hash);

} // namespace dxfold

#endif // DXFOLD_TARGET_DXIL_CONTAINER_DEBUGINFO_H
