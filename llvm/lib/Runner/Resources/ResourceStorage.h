//===- ResourceStorage.h - The contents of resources ----------------------===//

#ifndef DXFOLD_RUNNER_RESOURCES_RESOURCESTORAGE_H
#define DXFOLD_RUNNER_RESOURCES_RESOURCESTORAGE_H

#include "Runner/Resources/ResourceDecl.h"
#include <array>
#include <vector>

namespace dxfold::run {

/// The maximum number of bytes that one input file may make the runner
/// allocate.
constexpr uint64_t MaxAllocationSize = uint64_t(1) << 30;

// The enumerators of these three types are in Direct3D's order.
enum class AddressMode { Wrap, Mirror, Clamp, Border, MirrorOnce };
enum class ReductionType { Average, Compare, Minimum, Maximum };
enum class ComparisonFunc {
  Never,
  Less,
  Equal,
  LessEqual,
  Greater,
  NotEqual,
  GreaterEqual,
  Always
};

struct SamplerState {
  bool IsMinLinear = true, IsMagLinear = true, IsMipLinear = false;
  ReductionType Reduction = ReductionType::Average;
  std::array<AddressMode, 3> AddressModes = {
      AddressMode::Clamp, AddressMode::Clamp, AddressMode::Clamp};
  ComparisonFunc CompareFunc = ComparisonFunc::Never;
  std::array<float, 4> BorderColor = {};
  float LODBias = 0, MinLOD = 0, MaxLOD = 1000;
};

/// The dimensions of a texture. Its data is ordered by mip level, then by layer
/// (or slice, or face), row, column and sample.
struct TextureShape {
  /// Width, height, and depth or layers.
  std::array<uint32_t, 3> Size = {1, 1, 1};
  uint32_t MipCount = 1;
  uint32_t SampleCount = 1;

  bool isWithinLimits() const;
  std::array<uint32_t, 3> getMipSize(uint32_t Mip, ResourceKind Kind) const;
  /// The total number of texels in the first \p LevelCount mip levels.
  uint64_t countTexels(uint32_t LevelCount, ResourceKind Kind) const;
};

/// Is notified before each access to a resource's data.
class AccessObserver {
public:
  virtual ~AccessObserver() = default;
  virtual void notifyRead(uint64_t Offset, ScalarType Type) = 0;
  virtual void notifyWrite(uint64_t Offset, ScalarType Type) = 0;
};

/// A buffer, a texture or a sampler.
struct Resource {
  std::vector<uint8_t> Bytes;
  TexelFormat Format;
  TextureShape Shape;
  SamplerState Sampler;
  uint32_t Counter = 0;
  AccessObserver *Observer = nullptr;

  bool contains(uint64_t Offset, uint64_t Size) const {
    return Size <= Bytes.size() && Offset <= Bytes.size() - Size;
  }
  /// An out-of-bounds read returns zero, and an out-of-bounds write is ignored.
  uint64_t read(uint64_t Offset, ScalarType Type) const;
  void write(uint64_t Offset, ScalarType Type, uint64_t Value);

  /// These access one channel of a texel, converting to or from \p Type.
  uint64_t readChannel(uint64_t Texel, unsigned Channel, ScalarType Type) const;
  void writeChannel(uint64_t Texel, unsigned Channel, ScalarType Type,
                    uint64_t Value);
};

/// Converts a float to a float, or an integer to an integer, of another width.
uint64_t convertWidth(uint64_t Value, ScalarType From, ScalarType To,
                      bool IsSigned);

/// Supplies the resources that a dispatch accesses.
class ResourceBinder {
public:
  virtual ~ResourceBinder() = default;
  /// Returns element \p Index of \p Decl, or null if nothing is bound there.
  virtual Resource *findResource(const ResourceDecl &Decl, uint32_t Index) = 0;
};

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_RESOURCES_RESOURCESTORAGE_H
