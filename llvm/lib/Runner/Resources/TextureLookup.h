//===- TextureLookup.h - Texture addressing and filtering -----------------===//
//
// Filter weights have full precision, whereas hardware uses eight fractional
// bits. Filtering is isotropic, and clamps at the edge of a cube's face.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_RUNNER_RESOURCES_TEXTURELOOKUP_H
#define DXFOLD_RUNNER_RESOURCES_TEXTURELOOKUP_H

#include "Runner/Resources/ResourceStorage.h"
#include <optional>

namespace dxfold::run {

using Color = std::array<double, 4>;
using Vector3 = std::array<double, 3>;
using TexelPosition = std::array<int64_t, 3>;

/// A texel index that is past the end of every resource, and small enough that
/// its byte offset cannot overflow.
constexpr uint64_t InvalidTexelIndex = uint64_t(1) << 48;

/// The index of a texel, or InvalidTexelIndex if it is out of bounds. The last
/// coordinate is the depth or the layer.
uint64_t getTexelIndex(const TextureShape &Shape, ResourceKind Kind,
                       TexelPosition Position, uint64_t Mip, uint64_t Sample);

/// One lookup in a texture through a sampler.
class TextureLookup {
public:
  TextureLookup(const ResourceDecl &Decl, const Resource &Texture,
                const SamplerState &Sampler, Color Coordinates);

  /// The level of detail for the gradients \p DDX and \p DDY, before any
  /// bias.
  double computeLOD(Vector3 DDX, Vector3 DDY) const;
  double clampLOD(double LOD) const;
  Color sample(double LOD) const;
  /// The indices of the four texels that a linear filter would blend, in
  /// Direct3D's order.
  std::array<uint64_t, 4> gather() const;
  /// The color of \p Texel or, if Reference is set, the result of comparing it
  /// with channel \p ComparedChannel.
  Color fetchTexel(uint64_t Texel, unsigned ComparedChannel = 0) const;

  TexelPosition Offset = {};
  std::optional<double> Reference;

private:
  Vector3 projectOnFace(Vector3 Direction) const;
  uint64_t findTexel(TexelPosition Texel, uint32_t Mip) const;
  Color filterMipLevel(uint32_t Mip, bool IsLinear) const;
  void accumulateColor(std::optional<Color> &Accumulator, Color Value,
                       double Weight) const;

  const ResourceDecl &Decl;
  const Resource &Texture;
  const SamplerState &Sampler;
  /// Location is the shader's coordinates. Position is the same point within
  /// one layer or cube face.
  Vector3 Location, Position;
  unsigned Face = 0;
  int64_t Layer = 0;
};

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_RESOURCES_TEXTURELOOKUP_H
