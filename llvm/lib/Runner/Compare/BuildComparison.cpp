//===- BuildComparison.cpp - Compares two builds of one shader ------------===//

#include "Runner/Compare/BuildComparison.h"
#include "Runner/Compare/RandomInputs.h"
#include "Runner/Support/ScalarFormat.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace dxfold::run {
namespace {

/// Accumulates the differences between the two builds' resources after one run.
struct ComparisonResult {
  double Tolerance;
  uint64_t ValueCount = 0, DifferenceCount = 0;
  std::string FirstDifference;

  void compareResource(RandomResource &Input);
  void compareValue(const RandomResource &Input, uint64_t Offset,
                    ScalarType Type, bool IsTypeAmbiguous, uint64_t LHS,
                    uint64_t RHS);
  void addDifference(const RandomResource &Input, const Twine &Description) {
    if (!DifferenceCount++)
      FirstDifference =
          (Input.Decl.getDisplayName(Input.Index) + Description).str();
  }
};

} // namespace

void ComparisonResult::compareValue(const RandomResource &Input,
                                    uint64_t Offset, ScalarType Type,
                                    bool IsTypeAmbiguous, uint64_t LHS,
                                    uint64_t RHS) {
  ++ValueCount;
  if (LHS == RHS)
    return;
  // Small integers have the bit patterns of denormals, and so are compared
  // exactly.
  if (IsTypeAmbiguous)
    Type.IsFloat = Type.isNormal(LHS) && Type.isNormal(RHS);
  if (Type.IsFloat && isClose(Type.toFloat(LHS), Type.toFloat(RHS),
                              Type.Width == 16 ? 10 * Tolerance : Tolerance))
    return;
  addDifference(Input,
                formatv(", byte {0}: {1} vs. {2}", Offset,
                        formatNumber(LHS, Type), formatNumber(RHS, Type)));
}

void ComparisonResult::compareResource(RandomResource &Input) {
  if (Input.IsDeclaredDifferently)
    return addDifference(
        Input, " is declared with a different kind, stride or format");
  if (!Input.Decl.IsWritable)
    return;
  ResourceCopy &LHS = Input.getCopy(0, Input.Decl);
  ResourceCopy &RHS = Input.getCopy(1, Input.Decl);
  if (LHS.Counter != RHS.Counter)
    addDifference(Input,
                  formatv(", counter: {0} vs. {1}", LHS.Counter, RHS.Counter));
  for (uint64_t Offset = 0; Offset + 2 <= LHS.Bytes.size();) {
    std::optional<ScalarType> Type = LHS.getWrittenType(Offset);
    std::optional<ScalarType> RHSType = RHS.getWrittenType(Offset);
    // A build may store floats as integers, or integers as floats.
    bool IsTypeAmbiguous =
        Input.Decl.Kind == ResourceKind::RawBuffer ||
        (Type && RHSType && Type->IsFloat != RHSType->IsFloat);
    bool HasOneWriter = !Type != !RHSType;
    const ResourceCopy &Writer = Type ? LHS : RHS;
    if (!Type || (RHSType && RHSType->Width > Type->Width))
      Type = RHSType;
    // A build may write zero to an output that the source never assigns, or may
    // omit the store.
    bool IsUnset =
        Input.Decl.isAttribute() && HasOneWriter && !Writer.read(Offset, *Type);
    if (Type && !IsUnset) {
      uint64_t LHSBits = LHS.read(Offset, *Type);
      uint64_t RHSBits = RHS.read(Offset, *Type);
      compareValue(Input, Offset, *Type, IsTypeAmbiguous, LHSBits, RHSBits);
    }
    Offset += Type ? std::max(Type->getByteSize(), 2u) : 2;
  }
}

static void compareWithSeed(std::array<const Program *, 2> Builds,
                            uint64_t Seed, const CompareOptions &Options,
                            CompareReport &Report) {
  static constexpr const char *BuildNames[] = {"first", "second"};
  RandomInputs Inputs(Seed);
  std::optional<DispatchReport> Reports[2];
  // Random inputs can make an index diverge that the application keeps uniform.
  DispatchOptions Dispatch = Options.Dispatch;
  Dispatch.AllowsDivergentIndices = true;
  for (auto [BuildIndex, Code] : enumerate(Builds)) {
    Inputs.BuildIndex = BuildIndex;
    if (Error E =
            runDispatch(*Code, Inputs, Dispatch).moveInto(Reports[BuildIndex]))
      Report.SkipReason = toString(std::move(E));
  }
  if (!Reports[0] || !Reports[1]) {
    // A failure is a difference only if the other build needed less than a
    // tenth of the step limit.
    for (auto [BuildIndex, BuildReport] : enumerate(Reports))
      if (BuildReport &&
          BuildReport->StepCount < Options.Dispatch.StepLimit / 10)
        Report.Difference =
            formatv("seed {0}: only the {1} build finishes; in the other, {2}",
                    Seed, BuildNames[BuildIndex], Report.SkipReason);
    return;
  }

  for (auto [BuildIndex, BuildReport] : enumerate(Reports))
    if (!Options.Dispatch.AllowsDivergentIndices &&
        !BuildReport->DivergentIndexMessage.empty() &&
        Reports[1 - BuildIndex]->DivergentIndexMessage.empty()) {
      Report.Difference =
          formatv("seed {0}: only in the {1} build, {2}", Seed,
                  BuildNames[BuildIndex], BuildReport->DivergentIndexMessage);
      return;
    }

  ComparisonResult Result{Options.Tolerance};
  Result.ValueCount = Reports[0]->DiscardedPixels.size();
  if (Reports[0]->DiscardedPixels != Reports[1]->DiscardedPixels) {
    Report.Difference = formatv(
        "seed {0}: the builds discard different pixels, {1} vs. {2}", Seed,
        Reports[0]->DiscardedPixels.size(), Reports[1]->DiscardedPixels.size());
    return;
  }
  for (RandomResource &Input : make_second_range(Inputs.Resources))
    Result.compareResource(Input);
  ++Report.RunCount;
  Report.ValueCount += Result.ValueCount;
  if (!Result.DifferenceCount)
    return;
  Report.Difference = formatv("seed {0}: {1} ({2} of {3} values differ)", Seed,
                              Result.FirstDifference, Result.DifferenceCount,
                              Result.ValueCount);
  for (auto [BuildIndex, BuildReport] : enumerate(Reports))
    if (BuildReport->UndefinedBehavior)
      Report.Difference +=
          formatv("\n  note: undefined behavior in the {0} build: {1}",
                  BuildNames[BuildIndex], BuildReport->UndefinedBehavior);
}

CompareReport compareBuilds(const Program &FirstBuild,
                            const Program &SecondBuild,
                            const CompareOptions &Options) {
  CompareReport Report;
  if (FirstBuild.Interface.Stage != SecondBuild.Interface.Stage)
    Report.Difference = "the shader stages differ";
  else if (FirstBuild.Interface.GroupSize != SecondBuild.Interface.GroupSize)
    Report.Difference = "the thread group sizes differ";
  for (unsigned RunIndex = 0;
       RunIndex < Options.RunCount && Report.Difference.empty(); ++RunIndex)
    compareWithSeed({&FirstBuild, &SecondBuild}, Options.FirstSeed + RunIndex,
                    Options, Report);
  return Report;
}

} // namespace dxfold::run
