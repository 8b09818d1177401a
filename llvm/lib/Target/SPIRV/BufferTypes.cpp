//===- BufferTypes.cpp - Buffer types and their access indices ------------===//

#include "Target/SPIRV/BufferTypes.h"

using namespace llvm;
using namespace dxfold;
using namespace dxfold::spirv;
using dxil::ElementType;

bool spirv::isSignedComponent(ElementType Component) {
  return is_contained({ElementType::I16, ElementType::I32, ElementType::I64},
                      Component);
}

Id spirv::getStorageType(Builder &B, ElementType Component, bool Native16Bit) {
  unsigned Bits = getStorageSize(Component, Native16Bit) * 8;
  return isFloatComponent(Component)
             ? B.getFloatType(Bits)
             : B.getIntType(Bits, isSignedComponent(Component));
}

BufferTypes::NumericForm BufferTypes::getNumericForm(const DataType &Leaf) {
  if (Leaf.Rows * Leaf.Columns == 1)
    return Scalar;
  const Layout &TypeLayout = Layouts.getLayout(Leaf);
  unsigned Size = getStorageSize(Leaf.Component, Native16Bit);
  if (Leaf.Rows == 1)
    return TypeLayout.ColumnStride == Size ? Vector : ArrayOfColumns;
  if (Leaf.Columns == 1)
    return TypeLayout.Stride == Size ? Vector : ArrayOfRows;
  if (!isFloatComponent(Leaf.Component))
    return Leaf.IsRowMajor ? ArrayOfRows : ArrayOfColumns;
  bool IsOverlapped = AvailableSizes.lookup_or(&Leaf, UINT64_MAX) <
                      Leaf.Rows * TypeLayout.Stride;
  return Leaf.IsRowMajor && IsOverlapped ? ArrayOfRows : Matrix;
}

void BufferTypes::findOverlappedMatrices(const DataType &Type,
                                         uint64_t AvailableSize) {
  const Layout &TypeLayout = Layouts.getLayout(Type);
  AvailableSize =
      std::min(AvailableSize, alignTo(TypeLayout.Size, 2 * RowSize));
  uint64_t &MinSize =
      AvailableSizes.try_emplace(&Type, UINT64_MAX).first->second;
  if (AvailableSize >= MinSize)
    return;
  MinSize = AvailableSize;
  if (Type.Kind == DataType::Array && Type.Count)
    findOverlappedMatrices(
        *Type.Element, AvailableSize - (Type.Count - 1) * TypeLayout.Stride);
  SmallVector<uint64_t, 16> FieldStarts;
  for (auto [Member, Offset] : zip_equal(Type.Fields, TypeLayout.FieldOffsets))
    if (Layouts.getLayout(*Member.Type).Size)
      FieldStarts.push_back(Offset);
  sort(FieldStarts);
  for (auto [Member, Offset] :
       zip_equal(Type.Fields, TypeLayout.FieldOffsets)) {
    uint64_t *Next = upper_bound(FieldStarts, Offset);
    findOverlappedMatrices(*Member.Type,
                           (Next == FieldStarts.end() ? AvailableSize : *Next) -
                               Offset);
  }
}

void BufferTypes::addIndices(const DataType &Leaf, Id Row, Id Column,
                             WordList &Chain) {
  size_t First = Chain.size();
  if (Leaf.Rows > 1)
    Chain.push_back(Row);
  if (Leaf.Columns > 1)
    Chain.push_back(Column);
  if (getNumericForm(Leaf) == ArrayOfColumns)
    std::reverse(Chain.begin() + First, Chain.end());
}

bool BufferTypes::hasRowVectors(const DataType &Leaf) {
  return Leaf.Columns > 1 && getNumericForm(Leaf) != ArrayOfColumns;
}

Id BufferTypes::declareNumericType(const DataType &Leaf) {
  Id ScalarType = getStorageType(B, Leaf.Component, Native16Bit);
  const Layout &TypeLayout = Layouts.getLayout(Leaf);
  switch (getNumericForm(Leaf)) {
  case Scalar:
  case Vector:
    return B.getVectorType(ScalarType, Leaf.Rows * Leaf.Columns);
  case Matrix:
    return B.getType(spv::OpTypeMatrix,
                     {B.getVectorType(ScalarType, Leaf.Columns), Leaf.Rows});
  case ArrayOfRows:
    return B.getArrayType(B.getVectorType(ScalarType, Leaf.Columns), Leaf.Rows,
                          TypeLayout.Stride);
  case ArrayOfColumns:
    return B.getArrayType(B.getVectorType(ScalarType, Leaf.Rows), Leaf.Columns,
                          TypeLayout.ColumnStride);
  }
  llvm_unreachable("covered switch");
}

void BufferTypes::decorateMemberLayout(Id Struct, uint32_t Member,
                                       const DataType &Type, uint32_t Offset,
                                       bool IsReadOnly) {
  B.addMemberDecoration(Struct, Member, spv::DecorationOffset, Offset);
  if (IsReadOnly)
    B.addMemberDecoration(Struct, Member, spv::DecorationNonWritable);
  const DataType &Leaf = Type.getInnermostType();
  if (Leaf.isNumeric() && !Native16Bit &&
      getComponentBitWidth(Leaf.Component) == 16)
    B.addMemberDecoration(Struct, Member, spv::DecorationRelaxedPrecision);
  if (Leaf.Kind != DataType::Matrix || getNumericForm(Leaf) != Matrix)
    return;
  const Layout &TypeLayout = Layouts.getLayout(Leaf);
  B.addMemberDecoration(Struct, Member, spv::DecorationMatrixStride,
                        Leaf.IsRowMajor ? TypeLayout.Stride
                                        : TypeLayout.ColumnStride);
  B.addMemberDecoration(Struct, Member,
                        Leaf.IsRowMajor ? spv::DecorationColMajor
                                        : spv::DecorationRowMajor);
}

/// Reports the explicit offsets among \p Fields that Vulkan does not allow.
void BufferTypes::checkOffsets(const DataType &Struct,
                               ArrayRef<size_t> Fields) {
  if (none_of(Fields, [&](size_t I) { return Struct.Fields[I].PackOffset; }))
    return;
  ArrayRef<uint64_t> Offsets = Layouts.getLayout(Struct).FieldOffsets;
  SmallVector<size_t, 16> SortedFields(Fields);
  stable_sort(SortedFields,
              [&](size_t A, size_t B) { return Offsets[A] < Offsets[B]; });
  const Field *Previous = nullptr;
  uint64_t PreviousEnd = 0;
  for (size_t I : SortedFields) {
    const Field &Member = Struct.Fields[I];
    if (Offsets[I] < PreviousEnd)
      report(Context, Member.Location,
             {Diag::VulkanOffsetOverlap, Member.Name, Offsets[I],
              Previous->Name, PreviousEnd});
    else if (!Layouts.isValidVulkanOffset(Offsets[I], *Member.Type))
      report(Context, Member.Location,
             {Diag::VulkanOffsetMisaligned, Member.Name, Offsets[I]});
    Previous = &Member;
    PreviousEnd = Offsets[I] + Layouts.getLayout(*Member.Type).Size;
  }
}

/// The relaxed rules lay out a vector as if its struct were 16-byte aligned. In
/// a struct at another \p Offset, the vector may straddle a 16-byte boundary,
/// which Vulkan forbids.
void BufferTypes::checkStraddling(const DataType &Type, uint64_t Offset) {
  Offset %= RowSize;
  if (Rules != LayoutRules::RelaxedStd430 ||
      Type.getInnermostType().isNumeric() ||
      !CheckedOffsets.insert({&Type, Offset}).second)
    return;
  const Layout &TypeLayout = Layouts.getLayout(Type);
  for (uint32_t Index : seq(std::min(Type.Count, RowSize)))
    checkStraddling(*Type.Element, Offset + Index * TypeLayout.Stride);
  for (auto [Member, Start] : zip_equal(Type.Fields, TypeLayout.FieldOffsets)) {
    if (!Member.Type->isNumeric())
      checkStraddling(*Member.Type, Offset + Start);
    else if (Offset &&
             !Layouts.isValidVulkanOffset(Offset + Start, *Member.Type))
      report(Context, Member.Location,
             {Diag::VulkanVectorStraddles, Member.Name, Type.Name});
  }
}

Id BufferTypes::declareStructType(const DataType &Struct, bool IsReadOnly) {
  SmallVector<size_t, 16> StoredFields;
  WordList Types;
  for (auto [I, Member] : enumerate(Struct.Fields)) {
    // Handles are not stored in the buffer, nor is an empty struct in $Globals.
    bool IsStored = Layouts.getLayout(*Member.Type).Size;
    if (isEmptyType(*Member.Type))
      IsStored = !Struct.IsGlobals &&
                 (IsStored || Member.Type->Kind == DataType::Struct);
    if (IsStored && !Struct.sharesStorage(I)) {
      StoredFields.push_back(I);
      Types.push_back(getOrDeclareType(*Member.Type));
    }
    MemberIndices[&Member] = StoredFields.size() - 1;
  }
  checkOffsets(Struct, StoredFields);
  Id Result = B.createStructType(Types);
  for (auto [Member, I] : enumerate(StoredFields)) {
    B.emitMemberName(Result, Member, Struct.Fields[I].Name);
    decorateMemberLayout(Result, Member, *Struct.Fields[I].Type,
                         Layouts.getLayout(Struct).FieldOffsets[I], IsReadOnly);
  }
  return Result;
}

Id BufferTypes::getOrDeclareType(const DataType &Type) {
  Id Result = TypeCache.lookup(&Type);
  if (Result)
    return Result;
  if (Type.isNumeric()) {
    Result = declareNumericType(Type);
  } else if (Type.Kind == DataType::Array) {
    Result = B.getArrayType(getOrDeclareType(*Type.Element), Type.Count,
                            Layouts.getLayout(Type).Stride);
  } else {
    Result = declareStructType(Type, /*IsReadOnly=*/false);
    B.emitName(Result, Type.Name);
  }
  return TypeCache[&Type] = Result;
}

Id BufferTypes::declareBlockType(const DataType &Contents, bool IsReadOnly) {
  checkStraddling(Contents, 0);
  return declareStructType(Contents, IsReadOnly);
}

Id BufferTypes::declareArrayBlockType(const DataType &Element,
                                      bool IsReadOnly) {
  checkStraddling(Element, 0);
  uint32_t Stride = std::max<uint32_t>(Layouts.getArrayStride(Element), 1);
  Id Result =
      B.createStructType(B.getArrayType(getOrDeclareType(Element), 0, Stride));
  decorateMemberLayout(Result, 0, Element, 0, IsReadOnly);
  return Result;
}
