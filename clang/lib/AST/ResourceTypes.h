//===- ResourceTypes.h - Recognizes resource types ------------------------===//

#ifndef DXFOLD_AST_RESOURCETYPES_H
#define DXFOLD_AST_RESOURCETYPES_H

#include "clang/AST/Type.h"
#include "llvm/Support/DXILABI.h"
#include <optional>

namespace dxfold {

/// The properties of a buffer, texture or sampler type from hlsl-headers. Such
/// a type is a struct whose only field is its handle, a uint2.
struct ResourceType {
  llvm::dxil::ResourceClass Class;
  llvm::dxil::ResourceKind Kind;
  /// The first template argument, if there is one.
  clang::QualType Element;
  unsigned SampleCount = 0;
  /// The SAMPLER_FEEDBACK constant of a feedback texture, which has no Element.
  unsigned FeedbackKind = 0;
  bool IsRasterizerOrdered = false;
  bool IsSubpassInput = false;
  bool IsComparisonSampler = false;
  /// Set for append and consume buffers.
  bool HasCounter = false;

  /// Returns std::nullopt for any other type, including an array of resources.
  static std::optional<ResourceType> get(clang::QualType Type);
};

/// Describes the texel addressing of a texture kind.
struct TextureShape {
  /// The number of spatial dimensions. It is 3 for a cube, which is addressed
  /// by a direction vector.
  unsigned AxisCount = 0;
  bool IsArray = false;
  bool IsCube = false;
  bool IsMultisampled = false;

  /// AxisCount is zero if \p Kind is not a texture.
  static TextureShape get(llvm::dxil::ResourceKind Kind);

  unsigned getCoordCount() const { return AxisCount + IsArray; }
  unsigned getOffsetCount() const { return IsCube ? 0 : AxisCount; }
  /// Returns how many of width, height, depth and layer count the texture has.
  unsigned getSizeCount() const { return getCoordCount() - IsCube; }
  bool operator==(const TextureShape &) const = default;
};

} // namespace dxfold

#endif // DXFOLD_AST_RESOURCETYPES_H
