//===- Layout.h - Buffer layout rules -------------------------------------===//
//
// The only implementation of the packing rules. Folding, copies, sizeof,
// metadata and the disassembly all use it.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_MODEL_LAYOUT_H
#define DXFOLD_MODEL_LAYOUT_H

#include "Model/DataType.h"
#include "llvm/ADT/DenseMap.h"
#include <deque>

namespace dxfold {

enum class LayoutRules : uint8_t {
  /// cbuffer and tbuffer: rows of 16 bytes.
  ConstantBuffer,
  /// Rows of 16 bytes under -fvk-use-dx-layout, where 16-bit and
  /// minimum-precision types get no extra padding.
  VulkanConstantBuffer,
  /// Structured and byte-address buffers, and sizeof: C's rules, with vectors
  /// aligned like their elements.
  Structured,
  /// Like Structured, but every matrix is row-major.
  StructuredByRow,
  /// OpenGL's rules for uniform and for storage buffers.
  Std140,
  Std430,
  /// Vulkan's relaxed rules: a vector that fits in a row is aligned like its
  /// components.
  RelaxedStd140,
  RelaxedStd430,
};

struct ShaderOptions;

/// The rules of the target for constant buffers, for structured buffers, and
/// for the types that a byte-address buffer loads and stores.
LayoutRules getConstantBufferRules(const ShaderOptions &Options);
LayoutRules getStructuredBufferRules(const ShaderOptions &Options);
LayoutRules getByteAddressRules(const ShaderOptions &Options);

/// The layout of one type. Each member or element type has its own Layout.
struct Layout {
  /// In a constant buffer this has no tail padding.
  uint64_t Size = 0;
  uint32_t Alignment = 1;
  /// The bytes between array elements, or between matrix rows.
  uint64_t Stride = 0;
  /// The bytes between vector components, or between matrix columns.
  uint32_t ColumnStride = 0;
  /// One for each of DataType::Fields.
  std::vector<uint64_t> FieldOffsets;
};

/// The size of a constant buffer's row.
constexpr uint32_t RowSize = 16;

/// The size of \p Component in a buffer, in bytes.
unsigned getStorageSize(llvm::dxil::ElementType Component, bool Native16Bit);

/// Whether \p Type contains no scalar and no handle.
bool isEmptyType(const DataType &Type);

class LayoutEngine {
public:
  LayoutEngine(LayoutRules Rules, bool Native16Bit)
      : Rules(Rules), Native16Bit(Native16Bit) {}

  /// The result is cached, and the reference stays valid.
  const Layout &getLayout(const DataType &Type);

  /// The stride of an array of \p Element, in bytes.
  uint64_t getArrayStride(const DataType &Element);

  /// The smallest offset >= \p Offset at which a member of \p Type may start.
  uint64_t alignOffset(uint64_t Offset, const DataType &Type);
  /// Whether Vulkan allows a member of \p Type at the explicit \p Offset.
  bool isValidVulkanOffset(uint64_t Offset, const DataType &Type);

private:
  bool usesRows() const { return Rules <= LayoutRules::VulkanConstantBuffer; }
  bool usesOpenGLRules() const { return Rules >= LayoutRules::Std140; }
  uint32_t getAggregateAlignment(uint32_t MemberAlignment) const;
  unsigned getScalarAlignment(const DataType &Type) const;
  unsigned getComponentSize(const DataType &Type) const;
  Layout computeOpenGLLayout(const DataType &Type) const;
  Layout computeNumericLayout(const DataType &Type) const;
  Layout computeArrayLayout(const DataType &Type);
  Layout computeStructLayout(const DataType &Type);
  Layout computeBlockLayout(const DataType &Type);
  uint64_t alignInStruct(uint64_t Offset, const Field &Member);

  LayoutRules Rules;
  bool Native16Bit;
  llvm::DenseMap<const DataType *, const Layout *> LayoutCache;
  std::deque<Layout> Layouts;
};

} // namespace dxfold

#endif // DXFOLD_MODEL_LAYOUT_H
