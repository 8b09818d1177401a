//===- ImageTypes.h - The types of textures and typed buffers -------------===//
//
// A texel is four 32-bit values, regardless of the element type. A 64-bit
// component occupies two of them, as in DXIL, unless the element is a single
// integer.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TARGET_SPIRV_IMAGETYPES_H
#define DXFOLD_TARGET_SPIRV_IMAGETYPES_H

#include "Target/SPIRV/Emitter.h"

namespace dxfold::spirv {

struct ImageShape {
  spv::Dim Dim = spv::Dim2D;
  /// Excludes the array layer.
  unsigned CoordCount = 2;
  bool IsArray = false;

  unsigned getTotalCoordCount() const { return CoordCount + IsArray; }
};

struct NamedFormat {
  llvm::StringLiteral Name;
  spv::ImageFormat Format;
  bool IsExtended;
};

ImageShape getImageShape(const Resource &R);
/// Returns the type of the first scalar in an element of the image \p R.
llvm::dxil::ElementType getTexelComponent(const Resource &R);
/// Whether the element is one 64-bit integer.
bool hasInt64Texels(const Resource &R);
/// Returns the component type of a texel as SPIR-V reads and writes it.
llvm::dxil::ElementType getSampledComponent(const Resource &R);
Id getSampledType(Emitter &E, const Resource &R);
const NamedFormat &getImageFormat(Emitter &E, const Resource &R);
/// Declares the image type of the texture or typed buffer \p R.
Id declareImage(Emitter &E, const Resource &R);

} // namespace dxfold::spirv

#endif // DXFOLD_TARGET_SPIRV_IMAGETYPES_H
