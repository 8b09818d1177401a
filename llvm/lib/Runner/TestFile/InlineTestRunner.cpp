//===- InlineTestRunner.cpp - Runs a shader and checks EXPECT values ------===//

#include "Runner/Support/RunnerErrors.h"
#include "Runner/Support/ScalarFormat.h"
#include "Runner/TestFile/InlineTest.h"

using namespace llvm;

namespace dxfold::run {

using TargetData = InlineTest::TargetData;
constexpr ScalarType CounterType = ScalarType::getInteger(32);
constexpr StringLiteral CounterSuffix = ".counter";

namespace {

/// Creates each resource on its first use, since its format and stride come
/// from the shader's declaration.
class TargetBinder : public ResourceBinder {
public:
  explicit TargetBinder(const std::map<std::string, TargetData> &Targets)
      : Targets(Targets) {}

  Resource *findResource(const ResourceDecl &Decl, uint32_t Index) override;
  /// The current contents of the target \p Name. Nothing if the shader did not
  /// use it and it has no DATA directive.
  std::optional<Resource> findFinalState(const std::string &Name) const;

private:
  const std::map<std::string, TargetData> &Targets;
  std::map<std::string, Resource> CreatedResources;
};

} // namespace

static Resource createResource(const TargetData &Target,
                               const ResourceDecl &Decl) {
  Resource Result = Target.InitialState;
  Result.Format = Decl.Format;
  Result.Format.ChannelCount =
      Target.ChannelCount.value_or(Decl.Format.ChannelCount);
  uint64_t Size = std::max<uint64_t>(Result.Bytes.size(),
                                     Target.HasData ? 0 : Target.ExpectedSize);
  if (Decl.Kind == ResourceKind::StructuredBuffer)
    Size = alignTo(Size, std::clamp(Decl.Stride, 1u, MaxStride));
  if (Decl.Kind == ResourceKind::TypedBuffer || Decl.isTexture())
    Size = alignTo(Size, Result.Format.getByteSize());
  if (Decl.Kind == ResourceKind::CBuffer || Decl.Kind == ResourceKind::TBuffer)
    Size = alignTo(Size, 16);
  if (Target.HasShape)
    Size = Result.Shape.countTexels(Result.Shape.MipCount, Decl.Kind) *
           Result.Format.getByteSize();
  else if (Decl.isTexture())
    Result.Shape.Size[0] =
        std::max<uint64_t>(Size / Result.Format.getByteSize(), 1);
  Result.Bytes.resize(Size);
  return Result;
}

Resource *TargetBinder::findResource(const ResourceDecl &Decl, uint32_t Index) {
  std::string Element = formatv("{0}[{1}]", Decl.Name, Index);
  for (const std::string &Name : {Decl.Count == 1 ? Decl.Name : Element,
                                  Element, (Decl.BaseSlot + Index).getName()}) {
    auto It = Targets.find(Name);
    if (It == Targets.end())
      continue;
    auto [Entry, IsNew] = CreatedResources.try_emplace(Name);
    if (IsNew) {
      Entry->second = createResource(It->second, Decl);
      if (auto Counter = Targets.find(Name + CounterSuffix.str());
          Counter != Targets.end())
        Entry->second.Counter =
            Counter->second.InitialState.read(0, CounterType);
    }
    return &Entry->second;
  }
  return nullptr;
}

std::optional<Resource>
TargetBinder::findFinalState(const std::string &Name) const {
  StringRef ResourceName = Name;
  bool IsCounter = ResourceName.consume_back(CounterSuffix);
  auto It = CreatedResources.find(ResourceName.str());
  if (It == CreatedResources.end()) {
    const TargetData &UnusedTarget = Targets.at(Name);
    return UnusedTarget.HasData ? std::optional(UnusedTarget.InitialState)
                                : std::nullopt;
  }
  if (!IsCounter)
    return It->second;
  Resource Counter;
  appendBytes(Counter.Bytes, It->second.Counter, CounterType);
  return Counter;
}

static bool matchesExpectation(const InlineTest::ExpectedValue &Expectation,
                               uint64_t Bits) {
  ScalarType Type = Expectation.Type;
  if (!Type.IsFloat)
    return Bits == Expectation.Bits;
  double Tolerance = !Expectation.IsApproximate ? 0
                     : Type.Width == 16         ? 1e-2
                                                : 1e-3;
  return isClose(Type.toFloat(Bits), Type.toFloat(Expectation.Bits), Tolerance);
}

static void collectMismatches(StringRef Name, const TargetData &Target,
                              const Resource &FinalState,
                              std::vector<std::string> &Mismatches) {
  for (const InlineTest::ExpectedValue &Expectation : Target.Expectations) {
    bool IsInBounds =
        FinalState.contains(Expectation.Offset, Expectation.Type.getByteSize());
    uint64_t Bits = FinalState.read(Expectation.Offset, Expectation.Type);
    if (!IsInBounds || !matchesExpectation(Expectation, Bits))
      Mismatches.push_back(formatv(
          "line {0}: {1} value {2} (byte {3}) is {4}, expected {5}",
          Expectation.Line, Name,
          Expectation.Offset / Expectation.Type.getByteSize(),
          Expectation.Offset,
          IsInBounds ? formatNumber(Bits, Expectation.Type) : "out of bounds",
          formatNumber(Expectation.Bits, Expectation.Type)));
  }
}

Error InlineTest::run(const Program &Code,
                      const DispatchOptions &Options) const {
  return run([&](ResourceBinder &Binder) {
    return runDispatch(Code, Binder, Options);
  });
}

Error InlineTest::run(
    function_ref<Expected<DispatchReport>(ResourceBinder &)> Execute) const {
  TargetBinder Binder(Targets);
  Expected<DispatchReport> Report = Execute(Binder);
  if (!Report)
    return Report.takeError();
  std::vector<std::string> Mismatches;
  for (const auto &[Name, Target] : Targets) {
    if (Target.Expectations.empty())
      continue;
    if (std::optional<Resource> FinalState = Binder.findFinalState(Name))
      collectMismatches(Name, Target, *FinalState, Mismatches);
    else
      Mismatches.push_back("the shader never uses " + Name);
  }
  return createMismatchError(std::move(Mismatches), Report->UndefinedBehavior);
}

} // namespace dxfold::run
