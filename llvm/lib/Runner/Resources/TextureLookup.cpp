//===- TextureLookup.cpp - Texture addressing and filtering ---------------===//

#include "Runner/Resources/TextureLookup.h"
#include <cmath>
#include <utility>

namespace dxfold::run {

uint64_t getTexelIndex(const TextureShape &Shape, ResourceKind Kind,
                       TexelPosition Position, uint64_t Mip, uint64_t Sample) {
  if (Mip >= Shape.MipCount || Sample >= Shape.SampleCount)
    return InvalidTexelIndex;
  std::array<uint32_t, 3> Size = Shape.getMipSize(Mip, Kind);
  uint64_t Index = 0;
  for (unsigned Axis : {2, 1, 0}) {
    if (uint64_t(Position[Axis]) >= Size[Axis])
      return InvalidTexelIndex;
    Index = Index * Size[Axis] + Position[Axis];
  }
  return Shape.countTexels(Mip, Kind) + Index * Shape.SampleCount + Sample;
}

/// Clamps \p Value to a range that converts to int64_t without overflow. NaN
/// becomes zero.
static double clampCoordinate(double Value) {
  return std::isnan(Value) ? 0 : std::clamp(Value, -1e12, 1e12);
}

/// The faces are +x, -x, +y, -y, +z and -z.
static unsigned selectCubeFace(Vector3 Direction) {
  unsigned MajorAxis = 2;
  for (unsigned Axis : {1, 0})
    if (std::abs(Direction[Axis]) > std::abs(Direction[MajorAxis]))
      MajorAxis = Axis;
  return 2 * MajorAxis + (Direction[MajorAxis] < 0);
}

Vector3 TextureLookup::projectOnFace(Vector3 Direction) const {
  auto [X, Y, Z] = Direction;
  const double FaceCoordinates[6][2] = {{-Z, -Y}, {Z, -Y}, {X, Z},
                                        {X, -Z},  {X, -Y}, {-X, -Y}};
  double Scale = 0.5 / std::abs(Direction[Face / 2]);
  return {FaceCoordinates[Face][0] * Scale + 0.5,
          FaceCoordinates[Face][1] * Scale + 0.5, 0};
}

TextureLookup::TextureLookup(const ResourceDecl &Decl, const Resource &Texture,
                             const SamplerState &Sampler, Color Coordinates)
    : Decl(Decl), Texture(Texture), Sampler(Sampler),
      Location{Coordinates[0], Coordinates[1], Coordinates[2]},
      Position(Location) {
  unsigned FaceCount = Decl.isCube() ? 6 : 1;
  if (Decl.isArray()) {
    double ArrayIndex =
        Coordinates[Decl.isCube() ? 3 : Decl.getDimensionCount()];
    int64_t MaxArrayIndex = std::max(Texture.Shape.Size[2] / FaceCount, 1u) - 1;
    Layer = std::clamp<int64_t>(std::nearbyint(clampCoordinate(ArrayIndex)), 0,
                                MaxArrayIndex) *
            FaceCount;
  }
  if (Decl.isCube()) {
    Face = selectCubeFace(Location);
    Layer += Face;
    Position = projectOnFace(Location);
  }
}

double TextureLookup::computeLOD(Vector3 DDX, Vector3 DDY) const {
  double MaxLength = 0;
  for (Vector3 Gradient : {DDX, DDY}) {
    if (Decl.isCube()) {
      Vector3 NeighborPosition =
          projectOnFace({Location[0] + Gradient[0], Location[1] + Gradient[1],
                         Location[2] + Gradient[2]});
      Gradient = {NeighborPosition[0] - Position[0],
                  NeighborPosition[1] - Position[1], 0};
    }
    double Length = 0;
    for (unsigned Axis = 0; Axis < Decl.getDimensionCount(); ++Axis)
      Length = std::hypot(Length, Gradient[Axis] * Texture.Shape.Size[Axis]);
    MaxLength = selectMax(MaxLength, Length);
  }
  return std::log2(MaxLength);
}

double TextureLookup::clampLOD(double LOD) const {
  LOD = selectMin(selectMax(LOD, Sampler.MinLOD), Sampler.MaxLOD);
  return std::clamp<double>(clampCoordinate(LOD), 0,
                            Texture.Shape.MipCount - 1);
}

static int64_t applyAddressMode(int64_t Texel, int64_t Size, AddressMode Mode) {
  auto WrapTexel = [&](int64_t Period) {
    return (Texel % Period + Period) % Period;
  };
  switch (Mode) {
  case AddressMode::Wrap:
    return WrapTexel(Size);
  case AddressMode::Mirror:
    return std::min(WrapTexel(2 * Size), 2 * Size - 1 - WrapTexel(2 * Size));
  case AddressMode::MirrorOnce:
    return std::min(Texel < 0 ? -1 - Texel : Texel, Size - 1);
  case AddressMode::Border:
    return Texel;
  default:
    return std::clamp<int64_t>(Texel, 0, Size - 1);
  }
}

uint64_t TextureLookup::findTexel(TexelPosition Texel, uint32_t Mip) const {
  std::array<uint32_t, 3> Size = Texture.Shape.getMipSize(Mip, Decl.Kind);
  TexelPosition ResolvedPosition = {0, 0, Layer};
  for (unsigned Axis = 0; Axis < Decl.getDimensionCount(); ++Axis)
    ResolvedPosition[Axis] = applyAddressMode(
        Texel[Axis] + Offset[Axis], Size[Axis],
        Decl.isCube() ? AddressMode::Clamp : Sampler.AddressModes[Axis]);
  return getTexelIndex(Texture.Shape, Decl.Kind, ResolvedPosition, Mip, 0);
}

Color TextureLookup::fetchTexel(uint64_t Texel,
                                unsigned ComparedChannel) const {
  // Integer texels are converted to doubles, which represent them exactly.
  ScalarType Type = Texture.Format.Component;
  Color Value;
  for (unsigned Channel = 0; Channel < 4; ++Channel) {
    uint64_t Bits = Texture.readChannel(Texel, Channel, Type);
    Value[Channel] = Texel == InvalidTexelIndex ? Sampler.BorderColor[Channel]
                     : Type.IsFloat             ? Type.toFloat(Bits)
                     : Texture.Format.IsSigned  ? double(Type.toSigned(Bits))
                                                : double(Bits);
  }
  if (Reference) {
    // The value of a ComparisonFunc is a bit mask of the outcomes less (1),
    // equal (2) and greater (4).
    double TexelValue = Value[ComparedChannel];
    unsigned Outcome = *Reference < TexelValue    ? 1
                       : *Reference == TexelValue ? 2
                                                  : 4;
    Value.fill((std::to_underlying(Sampler.CompareFunc) & Outcome) != 0);
  }
  return Value;
}

void TextureLookup::accumulateColor(std::optional<Color> &Accumulator,
                                    Color Value, double Weight) const {
  for (unsigned Channel = 0; Channel < 4; ++Channel) {
    double &Result = Value[Channel];
    if (Sampler.Reduction == ReductionType::Minimum)
      Result =
          Accumulator ? selectMin(Result, (*Accumulator)[Channel]) : Result;
    else if (Sampler.Reduction == ReductionType::Maximum)
      Result =
          Accumulator ? selectMax(Result, (*Accumulator)[Channel]) : Result;
    else
      Result = Result * Weight + (Accumulator ? (*Accumulator)[Channel] : 0);
  }
  Accumulator = Value;
}

Color TextureLookup::filterMipLevel(uint32_t Mip, bool IsLinear) const {
  std::array<uint32_t, 3> Size = Texture.Shape.getMipSize(Mip, Decl.Kind);
  unsigned AxisCount = Decl.getDimensionCount();
  std::optional<Color> Accumulator;
  for (unsigned Corner = 0; Corner < (IsLinear ? 1u << AxisCount : 1);
       ++Corner) {
    TexelPosition Texel = {};
    double Weight = 1;
    for (unsigned Axis = 0; Axis < AxisCount; ++Axis) {
      double Coordinate =
          clampCoordinate(Position[Axis] * Size[Axis]) - (IsLinear ? 0.5 : 0);
      double Fraction = IsLinear ? Coordinate - std::floor(Coordinate) : 0;
      bool IsUpperTexel = Corner >> Axis & 1;
      Texel[Axis] = std::floor(Coordinate) + IsUpperTexel;
      Weight *= IsUpperTexel ? Fraction : 1 - Fraction;
    }
    if (Weight != 0)
      accumulateColor(Accumulator, fetchTexel(findTexel(Texel, Mip)), Weight);
  }
  return Accumulator.value_or(Color());
}

Color TextureLookup::sample(double LOD) const {
  bool IsMinified =
      selectMin(selectMax(LOD, Sampler.MinLOD), Sampler.MaxLOD) > 0;
  bool IsLinear = IsMinified ? Sampler.IsMinLinear : Sampler.IsMagLinear;
  LOD = clampLOD(LOD);
  if (!Sampler.IsMipLinear)
    return filterMipLevel(std::floor(LOD + 0.5), IsLinear);
  uint32_t Mip = LOD;
  std::optional<Color> Accumulator;
  accumulateColor(Accumulator, filterMipLevel(Mip, IsLinear), 1 - (LOD - Mip));
  if (LOD > Mip)
    accumulateColor(Accumulator, filterMipLevel(Mip + 1, IsLinear), LOD - Mip);
  return *Accumulator;
}

std::array<uint64_t, 4> TextureLookup::gather() const {
  auto GetLowerTexel = [&](unsigned Axis) -> int64_t {
    return std::floor(
        clampCoordinate(Position[Axis] * Texture.Shape.Size[Axis]) - 0.5);
  };
  int64_t X = GetLowerTexel(0), Y = GetLowerTexel(1);
  return {findTexel({X, Y + 1}, 0), findTexel({X + 1, Y + 1}, 0),
          findTexel({X + 1, Y}, 0), findTexel({X, Y}, 0)};
}

} // namespace dxfold::run
