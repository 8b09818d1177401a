//===- Container.h - Writes the DXIL container ----------------------------===//

#ifndef DXFOLD_TARGET_DXIL_CONTAINER_CONTAINER_H
#define DXFOLD_TARGET_DXIL_CONTAINER_CONTAINER_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

namespace llvm {
class Module;
} // namespace llvm

namespace dxfold {

class ModuleInfo;
struct RootSignature;

struct ContainerOptions {
  /// -Zi: the container records the name of its PDB.
  bool HasDebugName = false;
  /// If empty, the name is derived from the shader hash.
  std::string DebugName;
  bool EmbedsDebugInfo = false;
  /// -Zss: the hash covers the source as well as the code.
  bool HashesSource = false;
  bool EmitPDB = false;
  bool EmitReflection = false;

  bool needsDebugInfo() const {
    return EmbedsDebugInfo || HashesSource || EmitPDB;
  }
};

/// The outputs that may be written to separate files.
struct AuxiliaryOutputs {
  std::string Reflection;
  std::string Hash;
  std::string PDB;
  std::string DebugName;
};

/// Writes the signed container of \p M to \p Out. The finalize phase must have
/// run.
AuxiliaryOutputs writeContainer(llvm::Module &M, const ModuleInfo &Info,
                                llvm::SmallVectorImpl<char> &Out,
                                const ContainerOptions &ContainerOpts = {},
                                llvm::StringRef DebugBitcode = {});

/// Writes a container that holds only \p Root.
void writeRootSignatureContainer(const RootSignature &Root,
                                 llvm::SmallVectorImpl<char> &Out);

} // namespace dxfold

#endif // DXFOLD_TARGET_DXIL_CONTAINER_CONTAINER_H
