//===- EntryInfo.h - The model of one entry point -------------------------===//

#ifndef DXFOLD_MODEL_ENTRYINFO_H
#define DXFOLD_MODEL_ENTRYINFO_H

#include "Model/Signature.h"
#include "Model/StageInfo.h"
#include <array>
#include <utility>

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace dxfold {

/// A range of registers that a root signature binds.
struct RootBinding {
  enum BindingKind : uint8_t { Table, Descriptor, Constants, StaticSampler };
  BindingKind Kind = Table;
  llvm::dxil::ResourceClass Class = llvm::dxil::ResourceClass::SRV;
  uint32_t Space = 0;
  uint32_t FirstRegister = 0;
  uint32_t LastRegister = 0;
};

struct RootSignature {
  /// The contents of the container's RTS0 part.
  std::string Bytes;
  /// The bindings that are visible to the entry point's stage.
  std::vector<RootBinding> Bindings;
};

/// One entry point of a module.
struct EntryInfo {
  /// Also the name of its void() function in the module.
  std::string Name;
  ShaderStage Stage = ShaderStage::Compute;
  DeclLocation Location = 0;

  std::array<uint32_t, 3> NumThreads = {1, 1, 1};
  /// The minimum, maximum and preferred size of [WaveSize]; zero if omitted.
  std::array<uint32_t, 3> WaveSize = {};
  bool EarlyDepthStencil = false;
  std::optional<RootSignature> RootSig;

  /// Indexed by SignatureKind.
  std::array<StageSignature, NumSignatureKinds> Signatures;

  // The remaining fields are set once the code is final.

  /// The inputs that may affect each output component. Each stream has
  /// SignatureComponentCount consecutive entries.
  std::vector<InputSet> OutputDependencies;
  /// A set of ShaderFlag.
  uint64_t Flags = 0;
  /// The IDs of the resources that need a binding, in ascending order.
  std::vector<uint32_t> UsedResources;

  const StageInfo &getStageInfo() const { return dxfold::getStageInfo(Stage); }
  llvm::Function &getFunction(const llvm::Module &M) const;

  auto &getSignature(this auto &Self, SignatureKind Kind) {
    return Self.Signatures[std::to_underlying(Kind)];
  }
  const StageSignature &inputs() const {
    return getSignature(SignatureKind::Input);
  }
  const StageSignature &outputs() const {
    return getSignature(SignatureKind::Output);
  }
};

} // namespace dxfold

#endif // DXFOLD_MODEL_ENTRYINFO_H
