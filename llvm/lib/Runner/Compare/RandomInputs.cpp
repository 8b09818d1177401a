//===- RandomInputs.cpp - Identical random resources for two builds -------===//

#include "Runner/Compare/RandomInputs.h"
#include "llvm/ADT/StableHashing.h"
#include <cstring>
#include <utility>

using namespace llvm;

namespace dxfold::run {

constexpr unsigned GranuleSize = 2;

static TextureShape getDefaultShape(const ResourceDecl &Decl) {
  TextureShape Shape;
  if (Decl.Kind == ResourceKind::Texture3D)
    Shape.Size = {16, 16, 16};
  else
    Shape.Size = {64, Decl.getDimensionCount() == 1 ? 1u : 64u,
                  Decl.isCube()    ? 6u
                  : Decl.isArray() ? 16u
                                   : 1u};
  if (Decl.isMultisampled())
    Shape.SampleCount = 4;
  else if (!Decl.IsWritable)
    Shape.MipCount = 4;
  return Shape;
}

static uint64_t getDefaultSize(const ResourceDecl &Decl) {
  constexpr uint64_t ElementCount = 4096, MaxBufferSize = 1 << 20;
  if (Decl.isTexture()) {
    TextureShape Shape = getDefaultShape(Decl);
    return Shape.countTexels(Shape.MipCount, Decl.Kind) *
           Decl.Format.getByteSize();
  }
  switch (Decl.Kind) {
  case ResourceKind::Sampler:
    return 0;
  case ResourceKind::TypedBuffer:
    return ElementCount * Decl.Format.getByteSize();
  case ResourceKind::StructuredBuffer:
    return std::min(ElementCount * Decl.Stride, MaxBufferSize);
  default:
    return ElementCount * 16;
  }
}

ResourceCopy::ResourceCopy(RandomResource &Source, const ResourceDecl &Decl)
    : Source(Source) {
  Observer = this;
  Bytes.resize(getDefaultSize(Source.Decl));
  Granules.resize(Bytes.size() / GranuleSize + 1);
  Format = Decl.Format;
  Shape = getDefaultShape(Source.Decl);
  // Append needs a counter below the buffer's size, and Consume needs one above
  // zero.
  Counter = Source.getRandomBits(1) & 1 ? 1024 : 0;
  // With point filtering, a rounding difference could select a different texel.
  Sampler.IsMipLinear = true;
  Sampler.CompareFunc = ComparisonFunc::LessEqual;
  Sampler.AddressModes.fill(Source.getRandomBits(0) & 1 ? AddressMode::Wrap
                                                        : AddressMode::Mirror);
}

void ResourceCopy::notifyRead(uint64_t Offset, ScalarType Type) {
  for (uint64_t ByteOffset = alignDown(Offset, GranuleSize);
       ByteOffset < Offset + Type.getByteSize(); ByteOffset += GranuleSize)
    if (!std::exchange(Granules[ByteOffset / GranuleSize].IsInitialized,
                       true)) {
      uint16_t Value =
          Source.getInitialGranule(ByteOffset / GranuleSize, Offset, Type);
      std::memcpy(&Bytes[ByteOffset], &Value, GranuleSize);
    }
}

void ResourceCopy::notifyWrite(uint64_t Offset, ScalarType Type) {
  for (uint64_t ByteOffset = Offset; ByteOffset < Offset + Type.getByteSize();
       ByteOffset += GranuleSize)
    Granules[ByteOffset / GranuleSize] = {true, ByteOffset == Offset, Type};
}

std::optional<ScalarType> ResourceCopy::getWrittenType(uint64_t Offset) const {
  const Granule &G = Granules[Offset / GranuleSize];
  return G.StartsWrite ? std::optional(G.WrittenType) : std::nullopt;
}

RandomResource::RandomResource(const ResourceDecl &Decl, uint32_t Index,
                               uint64_t Seed)
    : Decl(Decl), Index(Index), Seed(Seed),
      ResourceSeed(stable_hash_combine(
          Seed, xxh3_64bits((Decl.BaseSlot + Index).getName()))),
      InitialGranules(getDefaultSize(Decl) / GranuleSize + 1) {}

uint64_t RandomResource::getRandomBits(uint64_t Key) const {
  return stable_hash_combine(ResourceSeed, Key);
}

uint64_t RandomResource::generateValue(uint64_t Offset, ScalarType Type) const {
  // The seed selects one set of ranges. Integers in cbuffers are mostly sizes,
  // counts and flags, and integers in other buffers are mostly indices or
  // packed data.
  struct ValueRanges {
    uint64_t MinConstant, ConstantCount, BufferMask;
    double MinFloat, MaxFloat;
  };
  static constexpr ValueRanges RangesBySeed[] = {{16, 48, 0x3F, 0, 1},
                                                 {1, 8, 0x7, 0, 1},
                                                 {0, 2, 0x3FF, -1, 1},
                                                 {2, 30, 0x3BFF3BFF, 0, 4}};
  const ValueRanges &Ranges = RangesBySeed[Seed % std::size(RangesBySeed)];
  uint64_t Bits = getRandomBits(Offset);
  if (Type.IsFloat)
    return Type.fromFloat(Ranges.MinFloat +
                          (Ranges.MaxFloat - Ranges.MinFloat) *
                              (Bits * 0x1p-64));
  if (Decl.Kind == ResourceKind::CBuffer)
    return Ranges.MinConstant + Bits % Ranges.ConstantCount;
  return Bits & Ranges.BufferMask;
}

uint16_t RandomResource::getInitialGranule(uint64_t GranuleIndex,
                                           uint64_t Offset, ScalarType Type) {
  std::optional<uint16_t> &Value = InitialGranules[GranuleIndex];
  if (!Value)
    Value = generateValue(Offset, Type) >>
            (16 * (GranuleIndex - Offset / GranuleSize) % 64);
  return *Value;
}

static ViewTraits getViewTraits(const ResourceDecl &Decl) {
  const TexelFormat &Format = Decl.Format;
  return {Decl.Kind,
          Decl.IsWritable,
          Decl.Kind == ResourceKind::CBuffer ? 0 : Decl.Stride,
          Format.ChannelCount,
          Format.IsSigned,
          Format.Component.Width,
          Format.Component.IsFloat};
}

ResourceCopy &RandomResource::getCopy(unsigned BuildIndex,
                                      const ResourceDecl &BuildDecl) {
  if (!Copies[BuildIndex]) {
    Copies[BuildIndex] = std::make_unique<ResourceCopy>(*this, BuildDecl);
    IsDeclaredDifferently |= getViewTraits(BuildDecl) != getViewTraits(Decl);
  }
  return *Copies[BuildIndex];
}

Resource *RandomInputs::findResource(const ResourceDecl &Decl, uint32_t Index) {
  // Bounds the memory that arbitrary indices into a heap or an unbounded array
  // can allocate.
  constexpr uint32_t MaxElementCount = 64;
  Index %= MaxElementCount;
  std::pair Key(Decl.BaseSlot + Index,
                Decl.BaseSlot.IsInHeap ? getViewTraits(Decl) : ViewTraits());
  RandomResource &Source =
      Resources.try_emplace(Key, Decl, Index, Seed).first->second;
  return &Source.getCopy(BuildIndex, Decl);
}

} // namespace dxfold::run
