//===- ModuleInfo.h - The model of a shader module ------------------------===//
//
// Describes everything about a module except its code. The front end creates
// it, and DXIL metadata, container parts and the disassembly are derived from
// it. It can be stored as metadata, so that any pass can run alone on text IR;
// Serialization.cpp documents the syntax.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_MODEL_MODULEINFO_H
#define DXFOLD_MODEL_MODULEINFO_H

#include "Model/DataType.h"
#include "Model/EntryInfo.h"
#include "Model/Resource.h"
#include "Model/ShaderOptions.h"
#include "llvm/IR/PassManager.h"
#include <deque>

namespace dxfold {

class ModuleInfo {
public:
  ModuleInfo() = default;
  ModuleInfo(ModuleInfo &&) = default;
  ModuleInfo &operator=(ModuleInfo &&) = default;

  ShaderOptions Options;
  std::vector<EntryInfo> Entries;
  /// Empty unless the target is SPIR-V.
  VulkanInterface Vulkan;
  /// In order of declaration. A resource ID is the index plus one, so that a
  /// zero-initialized handle refers to no resource.
  std::deque<Resource> Resources;

  auto &getResource(this auto &Self, uint32_t ResourceID) {
    return Self.Resources[ResourceID - 1];
  }

  /// Returns null if \p F is not an entry point.
  EntryInfo *findEntry(const llvm::Function &F);
  /// For the writer of a format that holds exactly one entry point. Any other
  /// count is a fatal error. Passes iterate over Entries instead.
  const EntryInfo &getSingleEntry() const;
  EntryInfo &getSingleEntry() {
    return const_cast<EntryInfo &>(std::as_const(*this).getSingleEntry());
  }
  /// Whether the stage of any entry point has \p Property.
  bool hasStageWith(bool StageInfo::*Property) const;

  /// Returns a copy of \p Type that lives as long as this object.
  const DataType *addType(DataType Type);

  /// Convert between a type and the operand of a `!dxfold.type` attachment. \p
  /// Type must come from addType(), and all calls must use one context.
  llvm::MDNode *encodeType(const DataType &Type, llvm::LLVMContext &Context);
  const DataType *decodeType(const llvm::MDNode &Node);

  /// Replaces the module's `!dxfold.*` named metadata.
  void writeMetadata(llvm::Module &M);
  /// Must be called by a pass that changes the model. It calls writeMetadata()
  /// under opt, and does nothing in the compiler, which keeps the model in
  /// memory.
  void updateMetadata(llvm::Module &M) {
    if (IsStoredInModule)
      writeMetadata(M);
  }
  /// Without `!dxfold.*` metadata, as in upstream Clang's IR, there are no
  /// resources, the options come from the triple, and the entry points are
  /// inferred from the functions.
  static ModuleInfo readMetadata(const llvm::Module &M);

  /// Passes update the model in place, so it is never invalidated.
  bool invalidate(llvm::Module &, const llvm::PreservedAnalyses &,
                  llvm::ModuleAnalysisManager::Invalidator &) {
    return false;
  }

private:
  std::deque<DataType> Types;
  llvm::DenseMap<const DataType *, llvm::MDNode *> EncodedTypes;
  llvm::DenseMap<const llvm::MDNode *, const DataType *> DecodedTypes;
  bool IsStoredInModule = false;
};

/// Reads the model from the module's metadata.
class ModuleInfoAnalysis : public llvm::AnalysisInfoMixin<ModuleInfoAnalysis> {
public:
  using Result = ModuleInfo;
  ModuleInfo run(llvm::Module &M, llvm::ModuleAnalysisManager &) {
    return ModuleInfo::readMetadata(M);
  }

private:
  friend llvm::AnalysisInfoMixin<ModuleInfoAnalysis>;
  static llvm::AnalysisKey Key;
};

} // namespace dxfold

#endif // DXFOLD_MODEL_MODULEINFO_H
