//===- RandomInputs.h - Identical random resources for two builds ---------===//
//
// Uniformly random bits are unsuitable inputs: as floats they are mostly huge,
// tiny or NaN, and as loop bounds they exceed the step limit. A value is
// therefore generated when one of the builds first reads it, in a range that
// depends on the type of the read. The other build then reads the same value.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_RUNNER_COMPARE_RANDOMINPUTS_H
#define DXFOLD_RUNNER_COMPARE_RANDOMINPUTS_H

#include "Runner/Resources/ResourceStorage.h"
#include <map>
#include <memory>
#include <optional>
#include <tuple>

namespace dxfold::run {

class RandomResource;

/// One build's copy of a resource.
class ResourceCopy : public Resource, public AccessObserver {
public:
  ResourceCopy(RandomResource &Source, const ResourceDecl &Decl);

  void notifyRead(uint64_t Offset, ScalarType Type) override;
  void notifyWrite(uint64_t Offset, ScalarType Type) override;
  /// The type of the value last written at \p Offset, if it starts there.
  std::optional<ScalarType> getWrittenType(uint64_t Offset) const;

private:
  RandomResource &Source;
  /// The state of two bytes, which is the smallest size that a shader can
  /// access.
  struct Granule {
    bool IsInitialized = false, StartsWrite = false;
    ScalarType WrittenType;
  };
  std::vector<Granule> Granules;
};

class RandomResource {
public:
  RandomResource(const ResourceDecl &Decl, uint32_t Index, uint64_t Seed);

  /// The initial contents of granule \p GranuleIndex, which is part of the
  /// value of type \p Type that starts at \p Offset.
  uint16_t getInitialGranule(uint64_t GranuleIndex, uint64_t Offset,
                             ScalarType Type);
  ResourceCopy &getCopy(unsigned BuildIndex, const ResourceDecl &BuildDecl);
  uint64_t getRandomBits(uint64_t Key) const;

  const ResourceDecl Decl;
  const uint32_t Index;
  /// Whether the builds disagree on the kind, stride or format.
  bool IsDeclaredDifferently = false;

private:
  uint64_t generateValue(uint64_t Offset, ScalarType Type) const;

  uint64_t Seed, ResourceSeed;
  std::vector<std::optional<uint16_t>> InitialGranules;
  std::unique_ptr<ResourceCopy> Copies[2];
};

/// The kind, writability, stride and format of a view.
using ViewTraits =
    std::tuple<ResourceKind, bool, uint32_t, unsigned, bool, uint8_t, bool>;

class RandomInputs : public ResourceBinder {
public:
  explicit RandomInputs(uint64_t Seed) : Seed(Seed) {}

  Resource *findResource(const ResourceDecl &Decl, uint32_t Index) override;

  /// The build that is running: 0 or 1.
  unsigned BuildIndex = 0;
  /// Random heap indices can collide, so each combination of a slot and view
  /// traits is a separate resource.
  std::map<std::pair<Slot, ViewTraits>, RandomResource> Resources;

private:
  uint64_t Seed;
};

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_COMPARE_RANDOMINPUTS_H
