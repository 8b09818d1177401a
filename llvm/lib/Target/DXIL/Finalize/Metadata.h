//===- Metadata.h - The dx.* metadata of a module -------------------------===//

#ifndef DXFOLD_TARGET_DXIL_FINALIZE_METADATA_H
#define DXFOLD_TARGET_DXIL_FINALIZE_METADATA_H

#include "Model/ResourceTable.h"
#include "Target/DXIL/Finalize/RecordTypes.h"
#include "llvm/IR/Constants.h"

namespace dxfold {

/// The minor version of the validator whose rules the output follows.
constexpr unsigned ValidatorMinor = 8;

/// Creates metadata from integers, strings and other metadata.
class MetadataFactory {
public:
  explicit MetadataFactory(llvm::LLVMContext &Context) : Context(Context) {}

  llvm::Metadata *getMetadata(uint32_t Number);
  llvm::Metadata *getMetadata(llvm::StringRef Text);
  llvm::Metadata *getMetadata(llvm::Constant *Value);
  llvm::Metadata *getMetadata(llvm::Metadata *MD) { return MD; }
  llvm::Metadata *getMetadata(std::nullptr_t) { return nullptr; }
  template <typename EnumT>
    requires std::is_enum_v<EnumT>
  llvm::Metadata *getMetadata(EnumT Value) {
    return getMetadata(uint32_t(Value));
  }
  llvm::Metadata *getBool(bool Value);
  llvm::Metadata *getInt8(auto Value) {
    return getMetadata(
        llvm::ConstantInt::get(llvm::Type::getInt8Ty(Context), uint8_t(Value)));
  }

  using List = llvm::SmallVector<llvm::Metadata *, 12>;
  void append(List &Operands, auto... Values) {
    Operands.append({getMetadata(Values)...});
  }
  llvm::MDNode *getTuple(auto... Values) {
    return llvm::MDNode::get(Context, {getMetadata(Values)...});
  }
  /// Returns null if \p Operands is empty.
  llvm::MDNode *getTupleOrNull(llvm::ArrayRef<llvm::Metadata *> Operands);

protected:
  llvm::LLVMContext &Context;
};

/// Emits the metadata of \p Entry and the resources into \p M, which must
/// contain the entry function. Resource names are empty unless \p EmitNames.
void emitShaderMetadata(llvm::Module &M, const ModuleInfo &Info,
                        const EntryInfo &Entry, ResourceTable &Table,
                        RecordTypes &Types, bool EmitNames);

} // namespace dxfold

#endif // DXFOLD_TARGET_DXIL_FINALIZE_METADATA_H
