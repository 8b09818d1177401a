//===- Resource.h - Buffers, textures and samplers ------------------------===//

#ifndef DXFOLD_MODEL_RESOURCE_H
#define DXFOLD_MODEL_RESOURCE_H

#include "Model/DataType.h"
#include "llvm/ADT/SmallBitVector.h"

namespace dxfold {

/// A declared resource, or one typed view of a descriptor heap.
struct Resource {
  static constexpr uint32_t Unbounded = ~0u;

  std::string Name;
  llvm::dxil::ResourceClass Class = llvm::dxil::ResourceClass::SRV;
  llvm::dxil::ResourceKind Kind = llvm::dxil::ResourceKind::Invalid;
  /// The HLSL type without array bounds, such as "RWBuffer<float>".
  std::string TypeName;
  /// TypeName without template arguments, such as "RWBuffer".
  std::string BaseTypeName;
  /// The element type of a typed or structured buffer or of a texture, or the
  /// members of a constant or texture buffer. Otherwise null.
  const DataType *ContentType = nullptr;
  /// Declared as ConstantBuffer<T> or TextureBuffer<T>. ContentType is T.
  bool IsTemplatedBlock = false;

  /// The first register. Empty until it is assigned, unless the source
  /// specifies it.
  std::optional<uint32_t> Register;
  uint32_t Space = 0;
  /// The number of registers: the product of the array bounds, or Unbounded.
  uint32_t Count = 1;
  bool IsArray = false;
  /// The resource has no registers. The index of its handles is a heap index.
  bool IsFromHeap = false;

  bool IsGloballyCoherent = false;
  bool IsRasterizerOrdered = false;
  bool IsSubpassInput = false;
  bool IsComparisonSampler = false;
  /// The front end sets it for append and consume buffers, and the back end
  /// for any other buffer whose counter is used.
  bool HasCounter = false;
  uint32_t SampleCount = 0;
  /// The template argument of a feedback texture.
  uint32_t FeedbackType = 0;
  /// The element type is made of `half`, which ContentType describes as float.
  bool HasHalfComponents = false;
  DeclLocation Location = 0;

  /// The global variable or block that is, or contains, this resource. Zero for
  /// $Globals and for a heap view.
  DeclLocation VariableLocation = 0;
  /// The resource is inside a struct, or is an array element inside a block.
  bool IsStructMember = false;
  /// For a struct member, its path in HLSL syntax without trailing subscripts:
  /// "materials[1].textures" where Name is "materials.1.textures.0".
  std::string MemberPath;
  /// An array of handles inside a struct or a block has one consecutive
  /// Resource per element. MemberArraySize is zero for any other resource.
  uint32_t MemberArraySize = 0;
  uint32_t MemberArrayIndex = 0;

  /// The index among the used resources of the same class, set once the code is
  /// final. Empty for an unused resource and for a heap view.
  std::optional<uint32_t> RecordID;
  /// How the final code accesses the resource. ReadOffsets has the sorted byte
  /// offsets that are read from a cbuffer or tbuffer.
  bool HasAtomic64 = false;
  bool HasDynamicRead = false;
  std::vector<uint32_t> ReadOffsets;
  /// The members of a cbuffer or tbuffer that are read with a dynamic index.
  llvm::SmallBitVector IndexedMembers;

  /// The result is inclusive. Register must be set.
  uint32_t getLastRegister() const {
    return Count == Unbounded ? Unbounded : *Register + Count - 1;
  }
};

/// A cbuffer or a tbuffer.
bool isBlock(const Resource &R);
/// A texture or a typed buffer, whose data has a format.
bool isTyped(const Resource &R);
bool isMultisampled(const Resource &R);
bool isFeedback(const Resource &R);

/// The component type that DXIL declares for a resource that is neither raw nor
/// structured.
llvm::dxil::ElementType getDeclaredComponentType(const Resource &R);

/// The first register of \p R in HLSL syntax, such as "t3" or "u0, space1".
std::string getRegisterName(const Resource &R);

} // namespace dxfold

#endif // DXFOLD_MODEL_RESOURCE_H
