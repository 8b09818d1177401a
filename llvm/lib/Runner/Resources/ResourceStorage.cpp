//===- ResourceStorage.cpp - The contents of resources --------------------===//

#include "Runner/Resources/ResourceStorage.h"
#include <cstring>

namespace dxfold::run {

bool TextureShape::isWithinLimits() const {
  auto IsInRange = [](uint32_t Value, uint32_t Max) {
    return Value >= 1 && Value <= Max;
  };
  return IsInRange(Size[0], 16384) && IsInRange(Size[1], 16384) &&
         IsInRange(Size[2], 2048) && IsInRange(MipCount, 15) &&
         IsInRange(SampleCount, 32);
}

std::array<uint32_t, 3> TextureShape::getMipSize(uint32_t Mip,
                                                 ResourceKind Kind) const {
  auto ReduceExtent = [&](uint32_t Value) {
    return std::max(Value >> Mip, 1u);
  };
  return {ReduceExtent(Size[0]), ReduceExtent(Size[1]),
          Kind == ResourceKind::Texture3D ? ReduceExtent(Size[2]) : Size[2]};
}

uint64_t TextureShape::countTexels(uint32_t LevelCount,
                                   ResourceKind Kind) const {
  uint64_t TexelCount = 0;
  for (uint32_t Level = 0; Level < LevelCount; ++Level) {
    auto [Width, Height, Depth] = getMipSize(Level, Kind);
    TexelCount += uint64_t(Width) * Height * Depth * SampleCount;
  }
  return TexelCount;
}

uint64_t Resource::read(uint64_t Offset, ScalarType Type) const {
  if (!contains(Offset, Type.getByteSize()))
    return 0;
  if (Observer)
    Observer->notifyRead(Offset, Type);
  uint64_t Value = 0;
  std::memcpy(&Value, &Bytes[Offset], Type.getByteSize());
  return Value;
}

void Resource::write(uint64_t Offset, ScalarType Type, uint64_t Value) {
  if (!contains(Offset, Type.getByteSize()))
    return;
  if (Observer)
    Observer->notifyWrite(Offset, Type);
  std::memcpy(&Bytes[Offset], &Value, Type.getByteSize());
}

uint64_t convertWidth(uint64_t Value, ScalarType From, ScalarType To,
                      bool IsSigned) {
  if (From.Width == To.Width)
    return Value;
  if (From.IsFloat && To.IsFloat)
    return To.fromFloat(From.toFloat(Value));
  return (IsSigned ? From.toSigned(Value) : Value) & To.getMask();
}

uint64_t Resource::readChannel(uint64_t Texel, unsigned Channel,
                               ScalarType Type) const {
  uint64_t Offset = Texel * Format.getByteSize();
  if (!contains(Offset, Format.getByteSize()))
    return 0;
  if (Channel >= Format.ChannelCount) {
    bool IsAlpha = Channel == 3;
    return Type.IsFloat ? Type.fromFloat(IsAlpha) : IsAlpha;
  }
  ScalarType StoredType = Format.Component;
  return convertWidth(
      read(Offset + Channel * StoredType.getByteSize(), StoredType), StoredType,
      Type, Format.IsSigned);
}

void Resource::writeChannel(uint64_t Texel, unsigned Channel, ScalarType Type,
                            uint64_t Value) {
  uint64_t Offset = Texel * Format.getByteSize();
  if (Channel >= Format.ChannelCount || !contains(Offset, Format.getByteSize()))
    return;
  ScalarType StoredType = Format.Component;
  write(Offset + Channel * StoredType.getByteSize(), StoredType,
        convertWidth(Value, Type, StoredType, Format.IsSigned));
}

} // namespace dxfold::run
