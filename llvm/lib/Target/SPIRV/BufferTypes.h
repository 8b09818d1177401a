//===- BufferTypes.h - Buffer types and their access indices --------------===//
//
// As in DXC, a row of an HLSL matrix is a column of the SPIR-V matrix. Indices
// therefore keep their order, and RowMajor and ColMajor are swapped.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TARGET_SPIRV_BUFFERTYPES_H
#define DXFOLD_TARGET_SPIRV_BUFFERTYPES_H

#include "Model/Layout.h"
#include "Target/SPIRV/ModuleBuilder.h"
#include "llvm/ADT/DenseSet.h"

namespace dxfold::spirv {

/// Returns the type in which a buffer stores \p Component.
Id getStorageType(Builder &B, llvm::dxil::ElementType Component,
                  bool Native16Bit);
bool isSignedComponent(llvm::dxil::ElementType Component);

/// Declares types with the offsets and strides of one set of layout rules.
class BufferTypes {
public:
  BufferTypes(Builder &B, llvm::LLVMContext &Context, LayoutRules Rules,
              bool Native16Bit)
      : B(B), Context(Context), Rules(Rules), Layouts(Rules, Native16Bit),
        Native16Bit(Native16Bit) {}

  /// Direct3D may pack a member into the last row of a matrix, which Vulkan
  /// forbids. Finds such matrices in \p Type, which has \p AvailableSize bytes
  /// before the next member. Must be called for all blocks before any is
  /// declared.
  void findOverlappedMatrices(const DataType &Type,
                              uint64_t AvailableSize = UINT32_MAX);

  /// Declares a block struct with the members of the struct \p Contents.
  Id declareBlockType(const DataType &Contents, bool IsReadOnly);
  /// Declares a block struct that holds a runtime array of \p Element.
  Id declareArrayBlockType(const DataType &Element, bool IsReadOnly);

  /// Returns the SPIR-V member index of \p Member, whose struct must already be
  /// declared.
  uint32_t getMemberIndex(const Field &Member) const {
    return MemberIndices.lookup(&Member);
  }
  /// Adds the indices of one scalar of \p Leaf to \p Chain.
  void addIndices(const DataType &Leaf, Id Row, Id Column, WordList &Chain);
  /// Whether the indices of addIndices(), except the last, select a row vector.
  bool hasRowVectors(const DataType &Leaf);

private:
  enum NumericForm : uint8_t {
    Scalar,
    Vector,
    Matrix,
    /// For matrices that OpTypeMatrix cannot represent.
    ArrayOfRows,
    ArrayOfColumns,
  };
  NumericForm getNumericForm(const DataType &Leaf);
  Id getOrDeclareType(const DataType &Type);
  Id declareNumericType(const DataType &Leaf);
  Id declareStructType(const DataType &Struct, bool IsReadOnly);
  void decorateMemberLayout(Id Struct, uint32_t Member, const DataType &Type,
                            uint32_t Offset, bool IsReadOnly);

  void checkStraddling(const DataType &Type, uint64_t Offset);
  void checkOffsets(const DataType &Struct, llvm::ArrayRef<size_t> Fields);

  Builder &B;
  llvm::LLVMContext &Context;
  LayoutRules Rules;
  LayoutEngine Layouts;
  bool Native16Bit;
  llvm::DenseMap<const DataType *, Id> TypeCache;
  llvm::DenseMap<const Field *, uint32_t> MemberIndices;
  /// The minimum AvailableSize of each type in findOverlappedMatrices().
  llvm::DenseMap<const DataType *, uint64_t> AvailableSizes;
  llvm::DenseSet<std::pair<const DataType *, uint64_t>> CheckedOffsets;
};

} // namespace dxfold::spirv

#endif // DXFOLD_TARGET_SPIRV_BUFFERTYPES_H
