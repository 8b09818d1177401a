//===- RootSignatureLoader.h - Loads the RTS0 part of a container ---------===//

#ifndef DXFOLD_RUNNER_LOADER_ROOTSIGNATURELOADER_H
#define DXFOLD_RUNNER_LOADER_ROOTSIGNATURELOADER_H

#include "Runner/Resources/ResourceStorage.h"
#include "llvm/Support/Error.h"

namespace dxfold::run {

struct RootSignature {
  /// A range of registers whose descriptors start at index Offset of a table.
  struct Range {
    Slot BaseSlot;
    uint32_t Count = 1;
    uint64_t Offset = 0;
  };
  /// Root constants and root descriptors are represented as one range of one
  /// register.
  struct Parameter {
    bool IsTable = false;
    /// Empty if the parameter is not visible to compute shaders.
    std::vector<Range> Ranges;
  };

  static llvm::Expected<RootSignature> parse(llvm::StringRef Part);

  std::vector<Parameter> Parameters;
  std::vector<std::pair<Slot, Resource>> StaticSamplers;
};

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_LOADER_ROOTSIGNATURELOADER_H
