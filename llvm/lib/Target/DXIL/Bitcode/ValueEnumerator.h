//===- ValueEnumerator.h - Assigns bitcode IDs ----------------------------===//
//
// Assigns an ID to each type, value and metadata node, with operands before
// their users. All constants are module-level, never function-local.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TARGET_DXIL_BITCODE_VALUEENUMERATOR_H
#define DXFOLD_TARGET_DXIL_BITCODE_VALUEENUMERATOR_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Attributes.h"

namespace llvm {
class Function;
class Instruction;
class Metadata;
class Module;
class Value;
} // namespace llvm

namespace dxfold {

class BitcodeEnumerator {
public:
  explicit BitcodeEnumerator(const llvm::Module &M);

  /// Opaque pointers are replaced with typed pointers.
  std::vector<llvm::Type *> Types;
  /// Global variables, then functions, then constants.
  std::vector<const llvm::Value *> Values;
  unsigned FirstConstantID = 0;
  std::vector<const llvm::Metadata *> MDs;
  llvm::SmallSetVector<llvm::AttributeSet, 4> FunctionAttributes;
  llvm::SmallSetVector<unsigned, 4> MetadataKinds;

  unsigned getTypeID(llvm::Type *Ty) const { return TypeIDs.lookup(Ty); }
  unsigned getTypeID(const llvm::Value *V) const {
    return getTypeID(getLegacyType(*V));
  }
  /// Basic blocks are numbered separately, from zero.
  unsigned getValueID(const llvm::Value *V) const { return ValueIDs.lookup(V); }
  unsigned getMetadataID(const llvm::Metadata *MD) const {
    return MetadataIDs.lookup(MD);
  }
  /// Returns zero if \p F has no attributes.
  unsigned getAttributesID(const llvm::Function &F) const;

  /// Returns the type of \p V in LLVM 3.7.
  static llvm::Type *getLegacyType(const llvm::Value &V);
  /// Whether \p I is an address that is written as a constant expression.
  static bool isConstantAddress(const llvm::Instruction &I);

private:
  void addType(llvm::Type *Ty);
  void addValue(const llvm::Value &V);
  void addConstant(const llvm::Value &V);
  void addMetadata(const llvm::Metadata *MD);
  void addOperands(const llvm::Instruction &I);
  void enumerateFunctionBody(const llvm::Function &F);

  llvm::DenseMap<llvm::Type *, unsigned> TypeIDs;
  llvm::DenseMap<const llvm::Value *, unsigned> ValueIDs;
  llvm::DenseMap<const llvm::Metadata *, unsigned> MetadataIDs;
};

/// Whether the array \p Data is written as an aggregate of constants. LLVM 3.7
/// has no data array encoding for half.
bool needsElementConstants(const llvm::Value &Data);

} // namespace dxfold

#endif // DXFOLD_TARGET_DXIL_BITCODE_VALUEENUMERATOR_H
