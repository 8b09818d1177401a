//===- Layout.cpp - Buffer layout rules -----------------------------------===//
//
// The irregular rules are DXC's. They are reproduced wherever DXC's reflection
// and its loads agree, because applications fill their buffers accordingly.
//
//===----------------------------------------------------------------------===//

#include "Model/Layout.h"
#include "Model/ShaderOptions.h"

using namespace llvm;
using namespace dxfold;

LayoutRules dxfold::getConstantBufferRules(const ShaderOptions &Options) {
  using enum LayoutRules;
  // Indexed by VulkanOptions::LayoutKind.
  static constexpr LayoutRules VulkanRules[] = {
      RelaxedStd140, VulkanConstantBuffer, Std140, Structured};
  return getTargetInfo(Options).UsesVulkanLayouts
             ? VulkanRules[Options.Vulkan.Layout]
             : ConstantBuffer;
}

LayoutRules dxfold::getStructuredBufferRules(const ShaderOptions &Options) {
  using enum LayoutRules;
  static constexpr LayoutRules VulkanRules[] = {RelaxedStd430, Structured,
                                                Std430, Structured};
  return getTargetInfo(Options).UsesVulkanLayouts
             ? VulkanRules[Options.Vulkan.Layout]
             : Structured;
}

LayoutRules dxfold::getByteAddressRules(const ShaderOptions &Options) {
  return Options.Vulkan.RawMatricesByRow ? LayoutRules::StructuredByRow
                                         : LayoutRules::Structured;
}

/// A matrix is stored as vectors: its rows or its columns.
static unsigned getVectorCount(const DataType &Type) {
  if (Type.Kind != DataType::Matrix)
    return 1;
  return Type.IsRowMajor ? Type.Rows : Type.Columns;
}

static unsigned getVectorLength(const DataType &Type) {
  return Type.Rows * Type.Columns / getVectorCount(Type);
}

static bool startsRow(const DataType &Type) {
  return Type.Kind == DataType::Array || Type.Kind == DataType::Struct ||
         getVectorCount(Type) > 1;
}

static uint64_t alignInRow(uint64_t Offset, uint64_t Size, uint32_t Alignment) {
  bool CrossesRow = Offset % RowSize + Size > RowSize;
  return alignTo(Offset, CrossesRow ? RowSize : Alignment);
}

/// Applies only without native 16-bit types. DXC also treats a matrix of bool
/// as minimum-precision.
static bool isMinPrecision(const DataType &Type) {
  if (Type.Kind == DataType::Matrix && Type.Component == dxil::ElementType::I1)
    return true;
  return Type.isNumeric() && getComponentBitWidth(Type.Component) == 16;
}

unsigned dxfold::getStorageSize(dxil::ElementType Component, bool Native16Bit) {
  return std::max(getComponentBitWidth(Component) / 8, Native16Bit ? 2u : 4u);
}

bool dxfold::isEmptyType(const DataType &Type) {
  const DataType &InnermostType = Type.getInnermostType();
  return InnermostType.Kind == DataType::Struct &&
         all_of(InnermostType.Fields,
                [](const Field &Member) { return isEmptyType(*Member.Type); });
}

unsigned LayoutEngine::getComponentSize(const DataType &Type) const {
  return getStorageSize(Type.Component, Native16Bit);
}

uint32_t LayoutEngine::getAggregateAlignment(uint32_t MemberAlignment) const {
  bool IsRowAligned =
      Rules == LayoutRules::Std140 || Rules == LayoutRules::RelaxedStd140;
  return IsRowAligned ? std::max(MemberAlignment, RowSize) : MemberAlignment;
}

/// In SPIR-V, a matrix with one row or one column is a vector.
static bool isVectorOrScalar(const DataType &Type) {
  return Type.isNumeric() && (Type.Rows == 1 || Type.Columns == 1);
}

Layout LayoutEngine::computeOpenGLLayout(const DataType &Type) const {
  unsigned ComponentSize = getComponentSize(Type),
           Count = Type.Rows * Type.Columns;
  if (isVectorOrScalar(Type))
    return {Count * ComponentSize, bit_ceil(Count) * ComponentSize,
            ComponentSize, ComponentSize};
  uint32_t Stride =
      getAggregateAlignment(bit_ceil(getVectorLength(Type)) * ComponentSize);
  return {getVectorCount(Type) * Stride, Stride,
          Type.IsRowMajor ? Stride : ComponentSize,
          Type.IsRowMajor ? ComponentSize : Stride};
}

Layout LayoutEngine::computeNumericLayout(const DataType &Type) const {
  if (usesOpenGLRules())
    return computeOpenGLLayout(Type);
  Layout Result;
  unsigned ComponentSize = getComponentSize(Type);
  unsigned VectorSize = getVectorLength(Type) * ComponentSize;
  unsigned VectorStride = VectorSize;
  if (usesRows() && Type.Kind == DataType::Matrix) {
    VectorStride = alignTo(VectorSize, RowSize);
    // The last vector of a 16-bit matrix is sized as if its components had 32
    // bits.
    if (Rules == LayoutRules::ConstantBuffer)
      VectorSize = getVectorLength(Type) * std::max(ComponentSize, 4u);
  }
  bool IsColumnMajor = Type.Kind == DataType::Matrix && !Type.IsRowMajor;
  Result.Size = (getVectorCount(Type) - 1) * VectorStride + VectorSize;
  Result.Alignment = ComponentSize;
  Result.Stride = IsColumnMajor ? ComponentSize : VectorStride;
  Result.ColumnStride = IsColumnMajor ? VectorStride : ComponentSize;
  if (Rules == LayoutRules::StructuredByRow) {
    Result.Stride = Type.Columns * ComponentSize;
    Result.ColumnStride = ComponentSize;
  }
  return Result;
}

uint64_t LayoutEngine::getArrayStride(const DataType &Element) {
  const Layout &ElementLayout = getLayout(Element);
  return alignTo(ElementLayout.Size,
                 usesRows() ? RowSize
                            : getAggregateAlignment(ElementLayout.Alignment));
}

Layout LayoutEngine::computeArrayLayout(const DataType &Type) {
  const Layout &ElementLayout = getLayout(*Type.Element);
  Layout Result;
  Result.Alignment = getAggregateAlignment(ElementLayout.Alignment);
  Result.Stride = getArrayStride(*Type.Element);
  // In a Vulkan uniform buffer, even an empty element occupies a row.
  if (!ElementLayout.Size && isEmptyType(Type) &&
      is_contained({LayoutRules::VulkanConstantBuffer, LayoutRules::Std140,
                    LayoutRules::RelaxedStd140},
                   Rules))
    return {uint64_t(Type.Count) * RowSize, RowSize, RowSize};
  if (Type.Count)
    Result.Size = (Type.Count - 1) * Result.Stride +
                  (usesOpenGLRules() ? Result.Stride : ElementLayout.Size);
  return Result;
}

uint64_t LayoutEngine::alignOffset(uint64_t Offset, const DataType &Type) {
  const Layout &MemberLayout = getLayout(Type);
  if (Rules >= LayoutRules::RelaxedStd140 && isVectorOrScalar(Type) &&
      getComponentSize(Type) <= 4)
    return alignInRow(alignTo(Offset, getComponentSize(Type)),
                      MemberLayout.Size, 1);
  if (!usesRows())
    return alignTo(Offset, MemberLayout.Alignment);
  return MemberLayout.Size || Rules == LayoutRules::VulkanConstantBuffer
             ? alignInRow(Offset, MemberLayout.Size, MemberLayout.Alignment)
             : Offset;
}

bool LayoutEngine::isValidVulkanOffset(uint64_t Offset, const DataType &Type) {
  if (!usesOpenGLRules())
    return Offset % getScalarAlignment(Type) == 0;
  if (!isVectorOrScalar(Type))
    return Offset % getLayout(Type).Alignment == 0;
  return Offset == (Rules < LayoutRules::RelaxedStd140
                        ? alignOffset(Offset, Type)
                        : alignInRow(Offset, getLayout(Type).Size,
                                     getComponentSize(Type)));
}

unsigned LayoutEngine::getScalarAlignment(const DataType &Type) const {
  const DataType &InnermostType = Type.getInnermostType();
  unsigned Alignment =
      InnermostType.isNumeric() ? getComponentSize(InnermostType) : 1;
  for (const Field &Member : InnermostType.Fields)
    Alignment = std::max(Alignment, getScalarAlignment(*Member.Type));
  return Alignment;
}

uint64_t LayoutEngine::alignInStruct(uint64_t Offset, const Field &Member) {
  const DataType &Type = *Member.Type;
  if (Member.PackOffset)
    return *Member.PackOffset;
  if (!usesRows() || Member.IsBase)
    return alignOffset(Offset, Type);
  // Unlike in a block, an empty member also starts a row, and a 16-bit matrix
  // is aligned by its unpadded size.
  if (startsRow(Type))
    return alignTo(Offset, RowSize);
  if (!Type.isNumeric())
    return Offset;
  unsigned ComponentSize = getComponentSize(Type);
  return alignInRow(Offset, getVectorLength(Type) * ComponentSize,
                    ComponentSize);
}

Layout LayoutEngine::computeStructLayout(const DataType &Type) {
  Layout Result;
  Result.FieldOffsets.reserve(Type.Fields.size());
  for (auto [I, Member] : enumerate(Type.Fields)) {
    if (Type.sharesStorage(I)) {
      Result.FieldOffsets.push_back(Result.FieldOffsets.back());
      continue;
    }
    const Layout &MemberLayout = getLayout(*Member.Type);
    uint64_t Offset = alignInStruct(Result.Size, Member);
    Result.FieldOffsets.push_back(Offset);
    Result.Size = Offset + MemberLayout.Size;
    Result.Alignment = std::max(Result.Alignment, MemberLayout.Alignment);
  }
  Result.Alignment = getAggregateAlignment(Result.Alignment);
  if (!usesRows())
    Result.Size = alignTo(Result.Size, Result.Alignment);
  return Result;
}

Layout LayoutEngine::computeBlockLayout(const DataType &Type) {
  Layout Result;
  Result.FieldOffsets.reserve(Type.Fields.size());
  // A member without an explicit offset follows all members that have one. In a
  // cbuffer for Vulkan, it follows only the members declared before it.
  bool FollowsExplicitOffsets =
      Rules == LayoutRules::ConstantBuffer || Type.IsGlobals;
  for (const Field &Member : Type.Fields)
    if (Member.PackOffset && FollowsExplicitOffsets)
      Result.Size = std::max(Result.Size,
                             *Member.PackOffset + getLayout(*Member.Type).Size);

  bool InMinPrecisionRow = false;
  for (const Field &Member : Type.Fields) {
    const DataType &MemberType = *Member.Type;
    uint64_t Size = Type.IsGlobals && isEmptyType(MemberType)
                        ? 0
                        : getLayout(MemberType).Size;
    if (Member.PackOffset) {
      Result.FieldOffsets.push_back(*Member.PackOffset);
      Result.Size = std::max(Result.Size, *Member.PackOffset + Size);
      continue;
    }
    // For Vulkan an empty struct is a member of a cbuffer, and is aligned.
    if (!Size &&
        (FollowsExplicitOffsets || MemberType.Kind != DataType::Struct)) {
      Result.FieldOffsets.push_back(Result.Size);
      continue;
    }
    if (Rules == LayoutRules::ConstantBuffer && !Native16Bit &&
        MemberType.Kind != DataType::Array &&
        isMinPrecision(MemberType) != InMinPrecisionRow) {
      InMinPrecisionRow = !InMinPrecisionRow;
      Result.Size = alignTo(Result.Size, RowSize);
    }
    Result.FieldOffsets.push_back(alignOffset(Result.Size, MemberType));
    Result.Size = Result.FieldOffsets.back() + Size;
  }
  return Result;
}

const Layout &LayoutEngine::getLayout(const DataType &Type) {
  if (const Layout *Result = LayoutCache.lookup(&Type))
    return *Result;

  Layout Result;
  if (Type.isNumeric())
    Result = computeNumericLayout(Type);
  else if (Type.Kind == DataType::Array)
    Result = computeArrayLayout(Type);
  else if (Type.Kind == DataType::Struct)
    Result =
        Type.IsBlock ? computeBlockLayout(Type) : computeStructLayout(Type);
  if (usesRows() && startsRow(Type))
    Result.Alignment = RowSize;
  return *(LayoutCache[&Type] = &Layouts.emplace_back(std::move(Result)));
}
