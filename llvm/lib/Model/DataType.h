//===- DataType.h - The back end's model of HLSL types --------------------===//

#ifndef DXFOLD_MODEL_DATATYPE_H
#define DXFOLD_MODEL_DATATYPE_H

#include "Support/Diagnostics.h"
#include "llvm/ADT/BitmaskEnum.h"
#include "llvm/Support/DXILABI.h"
#include <optional>
#include <string>
#include <vector>

namespace dxfold {

LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

struct DataType;

/// The interpolation modifiers on a declaration.
enum class InterpolationFlags : uint8_t {
  None = 0,
  NoInterpolation = 1,
  Linear = 2,
  NoPerspective = 4,
  Centroid = 8,
  Sample = 16,
  LLVM_MARK_AS_BITMASK_ENUM(Sample)
};

/// A member of a struct or of a cbuffer. A base class is a leading field.
struct Field {
  std::string Name;
  const DataType *Type = nullptr;
  /// The byte offset in source memory. For a bit-field, the offset of its
  /// storage unit.
  uint32_t SourceOffset = 0;
  /// The byte offset specified by packoffset, register(cN) or `vk::offset`.
  std::optional<uint32_t> PackOffset;
  /// Zero unless this is a bit-field. Bit-fields that share a storage unit have
  /// the same SourceOffset, and the first of them allocates the unit.
  uint8_t BitWidth = 0;
  uint8_t BitOffset = 0;
  bool IsBase = false;
  DeclLocation Location = 0;
  /// The semantic as written, including its index. Semantic and Interpolation
  /// apply only to inputs and outputs.
  std::string Semantic;
  InterpolationFlags Interpolation = InterpolationFlags::None;
};

/// An HLSL type, with its sizes and offsets in source memory, which is the
/// memory that Clang's CodeGen addresses. Layout describes the same type in a
/// buffer.
///
/// In source memory a bool is an i32, a matrix is row-major regardless of its
/// declared orientation, and a handle is <2 x i32>.
struct DataType {
  enum TypeKind : uint8_t { Scalar, Vector, Matrix, Array, Struct, Handle };
  TypeKind Kind = Scalar;
  /// Includes padding, so it is also the stride of an array of this type.
  uint32_t SourceSize = 0;

  /// For Scalar, Vector and Matrix. A vector has one row. The 16-bit types are
  /// minimum-precision types unless Native16Bit is set.
  llvm::dxil::ElementType Component = llvm::dxil::ElementType::Invalid;
  uint8_t Rows = 1;
  uint8_t Columns = 1;
  bool IsRowMajor = false;

  /// For Array. A Count of zero denotes an unbounded array of handles.
  const DataType *Element = nullptr;
  uint32_t Count = 0;

  /// For Struct.
  std::string Name;
  /// DXC's name for a template specialization, such as "Box<vector<int, 2> >".
  std::string ReflectedName;
  std::vector<Field> Fields;
  /// The fields are the members of a cbuffer, a tbuffer or $Globals, whose
  /// packing rules differ slightly from those of a struct.
  bool IsBlock = false;
  /// The block is $Globals.
  bool IsGlobals = false;

  /// For Handle. In the type of a global, the ID of the resource that the
  /// handle refers to. The flattened index of the enclosing arrays is the index
  /// within that resource.
  uint32_t ResourceID = 0;

  bool isNumeric() const { return Kind <= Matrix; }
  /// Whether field \p I is a bit-field in the storage unit of field \p I - 1.
  bool sharesStorage(size_t I) const {
    return I && Fields[I].BitWidth && Fields[I - 1].BitWidth &&
           Fields[I].SourceOffset == Fields[I - 1].SourceOffset;
  }
  /// The type without its array bounds.
  const DataType &getInnermostType() const {
    return Kind == Array ? Element->getInnermostType() : *this;
  }
};

/// The width of \p Component in source memory.
unsigned getComponentBitWidth(llvm::dxil::ElementType Component);
bool isFloatComponent(llvm::dxil::ElementType Component);
/// The IR type of \p Component in source memory.
llvm::Type *getComponentType(llvm::LLVMContext &Context,
                             llvm::dxil::ElementType Component);
/// The HLSL name of \p Component with native 16-bit types, such as "unorm
/// float".
llvm::StringRef getComponentName(llvm::dxil::ElementType Component);
/// The HLSL name of a scalar, vector or matrix type, such as "float3x4".
std::string getNumericTypeName(const DataType &Type, bool Native16Bit = true);
/// The number of scalars in \p Type.
uint64_t getComponentCount(const DataType &Type);
/// The type of the first scalar in \p Type, or Invalid if it has none.
llvm::dxil::ElementType getFirstComponentType(const DataType &Type);

} // namespace dxfold

#endif // DXFOLD_MODEL_DATATYPE_H
