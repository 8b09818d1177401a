//===- RecordTypes.h - The IR types of resource records -------------------===//
//
// DXIL consumers read a resource's element type from its record's symbol, and
// reflection reads type names and dimensions from it, so these types match
// DXC's.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TARGET_DXIL_FINALIZE_RECORDTYPES_H
#define DXFOLD_TARGET_DXIL_FINALIZE_RECORDTYPES_H

#include "Model/ModuleInfo.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace llvm {
class StructType;
} // namespace llvm

namespace dxfold {

class RecordTypes {
public:
  RecordTypes(llvm::LLVMContext &Context, bool Native16Bit)
      : Context(Context), Native16Bit(Native16Bit) {}

  /// Returns an undef pointer to the type of \p R, or to an array of that type.
  llvm::Constant *getSymbol(const Resource &R);
  /// Returns the struct type of \p R, without its array dimension.
  llvm::StructType *getIRType(const Resource &R);
  llvm::Type *getIRType(const DataType &Type);

  /// Returns the indices of the fields that become members of the IR struct.
  /// Handles are omitted, and so is each bit-field after the first in a storage
  /// unit.
  static llvm::SmallVector<unsigned, 16>
  collectStoredFields(const DataType &Struct);

private:
  llvm::StructType *
  getOrCreateNamedStruct(const llvm::Twine &Name,
                         llvm::ArrayRef<llvm::Type *> Members);
  llvm::StructType *createStructType(const llvm::Twine &Name,
                                     const DataType &Struct);

  llvm::LLVMContext &Context;
  bool Native16Bit;
  llvm::DenseMap<const DataType *, llvm::Type *> Structs;
  llvm::SmallPtrSet<llvm::StructType *, 16> UsedStructs;
};

} // namespace dxfold

#endif // DXFOLD_TARGET_DXIL_FINALIZE_RECORDTYPES_H
