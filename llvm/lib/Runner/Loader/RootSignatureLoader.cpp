//===- RootSignatureLoader.cpp - Loads the RTS0 part of a container -------===//

#include "Runner/Loader/RootSignatureLoader.h"
#include "Runner/Support/RunnerErrors.h"
#include "llvm/Support/DataExtractor.h"

using namespace llvm;

namespace dxfold::run {
namespace {

class WordReader {
public:
  explicit WordReader(StringRef Part) : Data(Part, true, 4) {}

  /// Reads \p N words at \p Offset. If they are outside the part, returns zeros
  /// and sets HasError.
  template <unsigned N> std::array<uint32_t, N> readWords(uint64_t Offset) {
    std::array<uint32_t, N> Words = {};
    HasError |= !Data.getU32(&Offset, Words.data(), N);
    // Overlapping records could make the read time quadratic in the size of the
    // part.
    HasError |= ++RecordCount > Data.size();
    return Words;
  }

  bool HasError = false;

private:
  DataExtractor Data;
  uint64_t RecordCount = 0;
};

} // namespace

static std::vector<RootSignature::Range>
readTable(WordReader &Reader, uint32_t Offset, uint32_t Version) {
  constexpr uint32_t AppendOffset = UINT32_MAX;
  auto [RangeCount, FirstRangeOffset] = Reader.readWords<2>(Offset);
  uint64_t RecordSize = Version == 1 ? 20 : 24, PreviousRangeEnd = 0;
  std::vector<RootSignature::Range> Ranges;
  for (uint32_t Index = 0; Index < RangeCount && !Reader.HasError; ++Index) {
    uint64_t RecordOffset = FirstRangeOffset + Index * RecordSize;
    auto [Class, DescriptorCount, Register, Space] =
        Reader.readWords<4>(RecordOffset);
    auto [TableOffset] = Reader.readWords<1>(RecordOffset + RecordSize - 4);
    Ranges.push_back(
        {{ResourceClass(Class % 4), false, Space, Register},
         DescriptorCount,
         TableOffset == AppendOffset ? PreviousRangeEnd : TableOffset});
    PreviousRangeEnd = Ranges.back().Offset + DescriptorCount;
  }
  return Ranges;
}

static RootSignature::Parameter
readParameter(WordReader &Reader, uint64_t Offset, uint32_t Version) {
  enum { Table, Constants, CBV, SRV, UAV };
  auto [Type, Visibility, PayloadOffset] = Reader.readWords<3>(Offset);
  bool IsVisibleToAll = Visibility == 0;
  if (!IsVisibleToAll)
    return {Type == Table, {}};
  if (Type == Table)
    return {true, readTable(Reader, PayloadOffset, Version)};
  auto [Register, Space] = Reader.readWords<2>(PayloadOffset);
  ResourceClass Class = Type == SRV   ? ResourceClass::SRV
                        : Type == UAV ? ResourceClass::UAV
                                      : ResourceClass::CBV;
  return {false, {{{Class, false, Space, Register}}}};
}

static std::pair<Slot, Resource> readSampler(WordReader &Reader,
                                             uint64_t Offset) {
  auto [Filter, U, V, W, Bias, Anisotropy, CompareFunc, BorderColor, MinLOD,
        MaxLOD, Register, Space] = Reader.readWords<12>(Offset);
  Resource Result;
  SamplerState &State = Result.Sampler;
  State.IsMipLinear = Filter & 1;
  State.IsMagLinear = Filter >> 2 & 1;
  State.IsMinLinear = Filter >> 4 & 1;
  State.Reduction = ReductionType(Filter >> 7 & 3);
  State.AddressModes = {AddressMode(U - 1), AddressMode(V - 1),
                        AddressMode(W - 1)};
  State.CompareFunc = ComparisonFunc(CompareFunc - 1);
  // The values are transparent black, opaque black and opaque white, followed
  // by the integer variants of the last two.
  State.BorderColor.fill(BorderColor && BorderColor % 2 == 0);
  State.BorderColor[3] = BorderColor != 0;
  State.LODBias = std::bit_cast<float>(Bias);
  State.MinLOD = std::bit_cast<float>(MinLOD);
  State.MaxLOD = std::bit_cast<float>(MaxLOD);
  return {{ResourceClass::Sampler, false, Space, Register}, Result};
}

Expected<RootSignature> RootSignature::parse(StringRef Part) {
  WordReader Reader(Part);
  auto [Version, ParameterCount, ParametersOffset, SamplerCount,
        SamplersOffset] = Reader.readWords<5>(0);
  RootSignature Result;
  for (uint64_t Index = 0; Index < ParameterCount && !Reader.HasError; ++Index)
    Result.Parameters.push_back(
        readParameter(Reader, ParametersOffset + Index * 12, Version));
  for (uint64_t Index = 0; Index < SamplerCount && !Reader.HasError; ++Index)
    Result.StaticSamplers.push_back(
        readSampler(Reader, SamplersOffset + Index * (Version < 3 ? 52 : 56)));
  if (Reader.HasError)
    return createError("the root signature is malformed");
  return Result;
}

} // namespace dxfold::run
