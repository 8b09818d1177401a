//===- PipelineResults.cpp - Checks a pipeline file's Results section -----===//

#include "Runner/TestFile/PipelineResults.h"
#include "Runner/Support/ScalarFormat.h"
#include "llvm/Support/FormatVariadic.h"
#include <cmath>

using namespace llvm;

namespace dxfold::run {

static uint64_t countULPs(ScalarType Type, uint64_t LHS, uint64_t RHS) {
  uint64_t SignBit = uint64_t(1) << (Type.Width - 1);
  // Maps floats to integers that have the same order.
  auto GetOrderedBits = [&](uint64_t Bits) {
    return Bits & SignBit ? ~Bits & Type.getMask() : Bits | SignBit;
  };
  return AbsoluteDifference(GetOrderedBits(LHS), GetOrderedBits(RHS));
}

static bool isWithinTolerance(const PipelineFile::Result &Check,
                              ScalarType Type, uint64_t ActualBits,
                              uint64_t ExpectedBits) {
  if (ActualBits == ExpectedBits || Check.Rule == PipelineFile::Result::Exact)
    return ActualBits == ExpectedBits;
  double ActualValue = Type.toFloat(ActualBits),
         ExpectedValue = Type.toFloat(ExpectedBits);
  if (ActualValue == ExpectedValue || std::isnan(ActualValue) ||
      std::isnan(ExpectedValue))
    return isClose(ActualValue, ExpectedValue, 0);
  bool IsDenormal =
      std::isfinite(ExpectedValue) && !Type.isNormal(ExpectedBits);
  if (Check.MayFlushDenormals && Type.Width > 16 && ActualValue == 0 &&
      IsDenormal && std::signbit(ActualValue) == std::signbit(ExpectedValue))
    return true;
  if (Check.Rule == PipelineFile::Result::WithinEpsilon)
    return std::abs(ActualValue - ExpectedValue) < Check.Epsilon;
  if (Check.ZeroTolerance > 0 &&
      std::min(std::abs(ActualValue), std::abs(ExpectedValue)) <=
          Check.ZeroTolerance)
    return std::abs(ActualValue - ExpectedValue) <= Check.ZeroTolerance;
  return countULPs(Type, ActualBits, ExpectedBits) <= Check.MaxULPs;
}

static void checkResult(const PipelineFile::Result &Check,
                        const PipelineFile::Buffer &ActualBuffer,
                        const PipelineFile::Buffer &ExpectedBuffer,
                        std::vector<std::string> &Mismatches) {
  if (!std::ranges::equal(ActualBuffer.Elements, ExpectedBuffer.Elements,
                          [](auto &LHS, auto &RHS) {
                            return LHS.Bytes.size() == RHS.Bytes.size();
                          }))
    return Mismatches.push_back(formatv("{0}: {1} and {2} differ in size",
                                        Check.Name, ActualBuffer.Name,
                                        ExpectedBuffer.Name));
  for (auto [Index, ActualElement, ExpectedElement] :
       enumerate(ActualBuffer.Elements, ExpectedBuffer.Elements)) {
    std::string Name = ActualBuffer.Name;
    if (ActualBuffer.Elements.size() > 1)
      Name += formatv("[{0}]", Index);
    ScalarType Type = ExpectedBuffer.Format->Type;
    for (uint64_t Offset = 0; Offset < ExpectedElement.Bytes.size();
         Offset += Type.getByteSize()) {
      if (!ExpectedElement.contains(Offset, Type.getByteSize()))
        Type = ScalarType::getInteger(8);
      uint64_t ActualBits = ActualElement.read(Offset, Type),
               ExpectedBits = ExpectedElement.read(Offset, Type);
      if (Type.IsFloat
              ? !isWithinTolerance(Check, Type, ActualBits, ExpectedBits)
              : ActualBits != ExpectedBits)
        Mismatches.push_back(
            formatv("{0}: {1}[{2}] is {3}, expected {4}", Check.Name, Name,
                    Offset / Type.getByteSize(), formatNumber(ActualBits, Type),
                    formatNumber(ExpectedBits, Type)));
    }
  }
}

std::vector<std::string> checkResults(PipelineFile &Pipeline) {
  std::vector<std::string> Mismatches;
  for (const PipelineFile::Result &Check : Pipeline.Results)
    checkResult(Check, *Pipeline.findBuffer(Check.Actual),
                *Pipeline.findBuffer(Check.Expected), Mismatches);
  return Mismatches;
}

} // namespace dxfold::run
