//===- InlineTestParser.cpp - Parses the directives in comments -----------===//

#include "Runner/Support/RunnerErrors.h"
#include "Runner/Support/ScalarFormat.h"
#include "Runner/TestFile/InlineTest.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/LineIterator.h"

using namespace llvm;

namespace dxfold::run {

using TargetData = InlineTest::TargetData;

static Error consumeValueLimit(uint64_t ValueCount,
                               uint64_t &RemainingValueCount) {
  if (ValueCount > RemainingValueCount)
    return createError(
        "the number of values and texels exceeds the limit of {0}",
        InlineTest::MaxValueCount);
  RemainingValueCount -= ValueCount;
  return Error::success();
}

static std::optional<ScalarType> parseTypeName(StringRef Name) {
  unsigned Width;
  if (Name.empty() || !is_contained({'i', 'u', 'f'}, Name[0]) ||
      Name.drop_front().getAsInteger(10, Width) ||
      !is_contained({16, 32, 64}, Width))
    return std::nullopt;
  return ScalarType{uint8_t(Width), Name[0] == 'f'};
}

namespace {

/// One token of a value list: Count numbers that start at Bits and differ by
/// Step.
struct ValueSequence {
  ScalarType Type = ScalarType::getInteger(32);
  uint64_t Bits = 0, Count = 1;
  int64_t Step = 0;
  bool IsWildcard = false, IsApproximate = false;

  uint64_t operator[](uint64_t Index) const {
    if (Step == 0)
      return Bits;
    return Type.IsFloat
               ? Type.fromFloat(Type.toFloat(Bits) + double(Index) * Step)
               : (Bits + Index * Step) & Type.getMask();
  }
};

} // namespace

static std::optional<ValueSequence>
parseValueSequence(StringRef Text, std::optional<ScalarType> Type) {
  ValueSequence Sequence;
  Sequence.IsApproximate = Text.consume_front("~");
  auto [Value, CountText] = Text.split('*');
  if (Text.contains('*') && CountText.getAsInteger(10, Sequence.Count))
    return std::nullopt;
  if (auto [FirstText, LastText] = Value.split(".."); Value.contains("..")) {
    int32_t First, Last;
    if (FirstText.getAsInteger(0, First) || LastText.getAsInteger(0, Last) ||
        !CountText.empty())
      return std::nullopt;
    Sequence.Step = First <= Last ? 1 : -1;
    Sequence.Count = std::abs(int64_t(Last) - First) + 1;
    Value = FirstText;
  }
  Sequence.IsWildcard = Value == "_";
  bool IsFloatLiteral = Sequence.IsApproximate || Value.contains('.') ||
                        Value.ends_with("inf") || Value == "nan" ||
                        (!Value.contains('x') && Value.contains('e'));
  Sequence.Type = Type.value_or(IsFloatLiteral ? ScalarType::getFloat(32)
                                               : ScalarType::getInteger(32));
  std::optional<uint64_t> Bits =
      Sequence.IsWildcard ? 0 : parseNumber(Value, Sequence.Type);
  if (!Bits)
    return std::nullopt;
  Sequence.Bits = *Bits;
  return Sequence;
}

static Error parseValues(ArrayRef<StringRef> Tokens, bool IsExpected,
                         unsigned Line, TargetData &Target,
                         uint64_t &RemainingValueCount) {
  std::optional<ScalarType> Type;
  for (StringRef Text : Tokens) {
    if (std::optional<ScalarType> ExplicitType = parseTypeName(Text);
        ExplicitType || Text == "auto") {
      Type = ExplicitType;
      continue;
    }
    std::optional<ValueSequence> Sequence = parseValueSequence(Text, Type);
    if (!Sequence)
      return createError("'{0}' is not a valid value of its type", Text);
    if (Error E = consumeValueLimit(Sequence->Count, RemainingValueCount))
      return E;
    for (uint64_t Index = 0; Index < Sequence->Count; ++Index) {
      if (!IsExpected) {
        appendBytes(Target.InitialState.Bytes, (*Sequence)[Index],
                    Sequence->Type);
        continue;
      }
      if (!Sequence->IsWildcard)
        Target.Expectations.push_back({Line, Target.ExpectedSize,
                                       Sequence->Type, (*Sequence)[Index],
                                       Sequence->IsApproximate});
      Target.ExpectedSize += Sequence->Type.getByteSize();
    }
  }
  return Error::success();
}

/// Parses \p Tokens into the leading elements of \p Counts, and leaves the
/// others unchanged.
static bool parseCounts(ArrayRef<StringRef> Tokens,
                        MutableArrayRef<uint32_t> Counts) {
  return !Tokens.empty() && Tokens.size() <= Counts.size() &&
         all_of(zip(Tokens, Counts), [](auto Pair) {
           return to_integer(std::get<0>(Pair), std::get<1>(Pair), 10);
         });
}

static bool parseSamplerOption(StringRef Option, SamplerState &Sampler) {
  static constexpr StringLiteral AddressModeNames[] = {
      "wrap", "mirror", "clamp", "border", "mirror-once"};
  static constexpr StringLiteral ComparisonNames[] = {
      "never",   "less",      "equal",         "less-equal",
      "greater", "not-equal", "greater-equal", "always"};
  if (Option == "point" || Option == "linear" || Option == "trilinear") {
    Sampler.IsMinLinear = Sampler.IsMagLinear = Option != "point";
    Sampler.IsMipLinear = Option == "trilinear";
  } else if (is_contained(AddressModeNames, Option)) {
    Sampler.AddressModes.fill(
        AddressMode(find(AddressModeNames, Option) - AddressModeNames));
  } else if (is_contained(ComparisonNames, Option)) {
    Sampler.CompareFunc =
        ComparisonFunc(find(ComparisonNames, Option) - ComparisonNames);
  } else {
    return false;
  }
  return true;
}

static bool parseOption(StringRef Option, TargetData &Target) {
  TextureShape &Shape = Target.InitialState.Shape;
  auto [Key, Value] = Option.split('=');
  if (Key == "channels")
    return to_integer(Value, Target.ChannelCount.emplace(), 10) &&
           *Target.ChannelCount - 1 < 4;
  if (Key == "mips" || Key == "samples")
    return to_integer(Value, Key == "mips" ? Shape.MipCount : Shape.SampleCount,
                      10) &&
           Shape.isWithinLimits();
  if (!isDigit(Option.front()))
    return parseSamplerOption(Option, Target.InitialState.Sampler);
  Target.HasShape = true;
  return parseCounts(to_vector(split(Option, 'x')), Shape.Size) &&
         Shape.isWithinLimits();
}

/// Semantics are case-insensitive, and their index defaults to zero.
static std::string normalizeTargetName(StringRef Name) {
  auto [Prefix, Rest] = Name.split('.');
  if ((Prefix != "in" && Prefix != "out") || Rest.empty())
    return Name.str();
  StringRef Semantic = Rest.split('[').first;
  bool HasIndex = !Semantic.empty() && isDigit(Semantic.back());
  return (Prefix + "." + Semantic.upper() + (HasIndex ? "" : "0") +
          Rest.substr(Semantic.size()))
      .str();
}

Error InlineTest::parseDirective(StringRef Directive, StringRef Text,
                                 unsigned Line) {
  SmallVector<StringRef> Tokens;
  SplitString(Text.split("//").first, Tokens, " \t\r,");
  if (Directive == "DISPATCH:" || Directive == "WAVE:") {
    if (Directive == "WAVE:" ? parseCounts(Tokens, DefaultOptions.WaveSize)
                             : parseCounts(Tokens, DefaultOptions.GroupCounts))
      return Error::success();
    return createError("invalid counts after {0}", Directive);
  }
  if (Tokens.empty())
    return createError("expected a resource name after {0}", Directive);
  TargetData &Target = Targets[normalizeTargetName(Tokens.front())];
  Target.HasData |= Directive == "DATA:";
  ArrayRef<StringRef> Rest = ArrayRef(Tokens).drop_front();
  for (; !Rest.empty() && Rest.front() != "="; Rest = Rest.drop_front())
    if (!parseOption(Rest.front(), Target))
      return createError("'{0}' is not a valid option; values follow ' = '",
                         Rest.front());
  const TextureShape &Shape = Target.InitialState.Shape;
  if (Tokens.size() > Rest.size() + 1)
    if (Error E = consumeValueLimit(
            Shape.countTexels(Shape.MipCount, ResourceKind::Texture2DArray),
            RemainingValueCount))
      return E;
  return parseValues(Rest.drop_front(!Rest.empty()),
                     Directive == "EXPECT:", Line, Target, RemainingValueCount);
}

Expected<InlineTest> InlineTest::parse(MemoryBufferRef Source) {
  InlineTest Result;
  for (line_iterator Line(Source); !Line.is_at_end(); ++Line) {
    StringRef Comment = Line->split("//").second.ltrim();
    for (StringRef Directive : {"DATA:", "EXPECT:", "DISPATCH:", "WAVE:"})
      if (Comment.starts_with(Directive))
        if (Error E = Result.parseDirective(
                Directive, Comment.drop_front(Directive.size()),
                Line.line_number()))
          return createError("line {0}: {1}", Line.line_number(),
                             toString(std::move(E)));
  }
  if (all_of(make_second_range(Result.Targets),
             [](const TargetData &T) { return T.Expectations.empty(); }))
    return createError(
        "the file has no EXPECT: directive with a value to check");
  return Result;
}

} // namespace dxfold::run
