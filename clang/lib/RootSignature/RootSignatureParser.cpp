//===- RootSignatureParser.cpp - Root signature parser --------------------===//

#include "RootSignature/RootSignatureParser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ScopedPrinter.h"
#include <cfloat>
#include <cmath>

using namespace llvm;
using namespace llvm::dxbc;
using namespace dxfold;
using dxil::ResourceClass;

namespace {
/// A parameter of the form `Name = value`. ParseValue consumes the value.
struct NamedParameter {
  StringLiteral Name;
  function_ref<void()> ParseValue;
};

struct RegisterClassInfo {
  StringLiteral Name;
  char RegisterPrefix;
  ResourceClass Class;
  RootParameterType RootType;
};

/// The first error discards the remaining input, so that every loop terminates.
class RootSignatureParser {
public:
  RootSignatureParser(StringRef Text, RootSignatureVersion Version)
      : RemainingText(Text) {
    Result.Version = std::to_underlying(Version);
    consumeToken();
  }
  std::expected<mcdxbc::RootSignatureDesc, DiagMessage> parse();

private:
  void consumeToken();
  void recordError(DiagMessage Message);
  std::string formatToken() const;
  bool tryConsumeToken(StringRef Spelling);
  void expectToken(StringRef Spelling);

  uint32_t parseInteger(StringRef MaxKeyword = "");
  float parseFloat();
  template <typename T>
  T parseEnumerator(StringRef Prefix, ArrayRef<EnumEntry<T>> Entries);
  template <typename T> uint32_t parseFlags(ArrayRef<EnumEntry<T>> Entries);
  template <typename T>
  uint32_t parseDescriptorFlags(ArrayRef<EnumEntry<T>> Entries);
  ShaderVisibility parseVisibility();
  const RegisterClassInfo *consumeRegisterClass();
  void parseParameters(StringRef ClauseName, char RegisterPrefix,
                       uint32_t &Register, uint32_t &Space,
                       ArrayRef<NamedParameter> NamedParameters);

  void parseRootConstants();
  void parseRootDescriptor(const RegisterClassInfo &ClassInfo);
  mcdxbc::DescriptorRange
  parseDescriptorRange(const RegisterClassInfo &ClassInfo);
  void parseDescriptorTable();
  void parseStaticSampler();

  /// The current token, which is empty at the end of the input, and the text
  /// after it.
  StringRef Token, RemainingText;
  std::optional<DiagMessage> FirstError;
  mcdxbc::RootSignatureDesc Result;
};
} // namespace

//===-- Tokens and values -------------------------------------------------===//

/// A token is an identifier, a number or any other single character.
void RootSignatureParser::consumeToken() {
  RemainingText = RemainingText.ltrim();
  Token = RemainingText.take_while(
      [](char C) { return isAlnum(C) || StringRef("_.+-").contains(C); });
  if (Token.empty())
    Token = RemainingText.take_front();
  RemainingText = RemainingText.drop_front(Token.size());
}

void RootSignatureParser::recordError(DiagMessage Message) {
  if (!FirstError)
    FirstError = std::move(Message);
  Token = RemainingText = "";
}

std::string RootSignatureParser::formatToken() const {
  return Token.empty() ? "end of input" : "'" + Token.str() + "'";
}

bool RootSignatureParser::tryConsumeToken(StringRef Spelling) {
  if (Token.empty() || !Token.equals_insensitive(Spelling))
    return false;
  consumeToken();
  return true;
}

void RootSignatureParser::expectToken(StringRef Spelling) {
  if (!tryConsumeToken(Spelling))
    recordError({Diag::RootExpectedToken, Spelling, formatToken()});
}

/// \p MaxKeyword, if not empty, is a keyword that means UnboundedOrAppend.
uint32_t RootSignatureParser::parseInteger(StringRef MaxKeyword) {
  if (tryConsumeToken(MaxKeyword))
    return UnboundedOrAppend;
  uint32_t Value = 0;
  if (Token.drop_front(Token.starts_with("+")).getAsInteger(10, Value))
    recordError({Diag::RootExpectedInteger, formatToken()});
  consumeToken();
  return Value;
}

float RootSignatureParser::parseFloat() {
  StringRef Digits = Token;
  Digits.consume_back_insensitive("f");
  double Value = 0;
  if (Digits.getAsDouble(Value) || !std::isfinite(float(Value)))
    recordError({Diag::RootExpectedFloat, formatToken()});
  consumeToken();
  return Value;
}

/// The names in \p Entries are in camel case and lack \p Prefix.
template <typename T>
T RootSignatureParser::parseEnumerator(StringRef Prefix,
                                       ArrayRef<EnumEntry<T>> Entries) {
  std::string Name;
  if (Token.starts_with_insensitive(Prefix))
    copy_if(Token.drop_front(Prefix.size()), std::back_inserter(Name),
            [](char C) { return C != '_'; });
  for (const EnumEntry<T> &Entry : Entries)
    if (Entry.Name.equals_insensitive(Name)) {
      consumeToken();
      return Entry.Value;
    }
  if (Prefix.empty())
    recordError({Diag::RootExpectedFlag, formatToken()});
  else
    recordError({Diag::RootExpectedEnumerator, Prefix, formatToken()});
  return T();
}

template <typename T>
uint32_t RootSignatureParser::parseFlags(ArrayRef<EnumEntry<T>> Entries) {
  uint32_t Flags = 0;
  if (!tryConsumeToken("0"))
    do
      Flags |= std::to_underlying(parseEnumerator("", Entries));
    while (tryConsumeToken("|"));
  return Flags;
}

template <typename T>
uint32_t
RootSignatureParser::parseDescriptorFlags(ArrayRef<EnumEntry<T>> Entries) {
  if (Result.Version == std::to_underlying(RootSignatureVersion::V1_0))
    recordError(Diag::RootFlagsRequireVersion);
  return parseFlags(Entries);
}

ShaderVisibility RootSignatureParser::parseVisibility() {
  return parseEnumerator("SHADER_VISIBILITY_", getShaderVisibility());
}

const RegisterClassInfo *RootSignatureParser::consumeRegisterClass() {
  using enum RootParameterType;
  static constexpr RegisterClassInfo Classes[] = {
      {"CBV", 'b', ResourceClass::CBuffer, CBV},
      {"SRV", 't', ResourceClass::SRV, SRV},
      {"UAV", 'u', ResourceClass::UAV, UAV},
      {"Sampler", 's', ResourceClass::Sampler, DescriptorTable}};
  for (const RegisterClassInfo &ClassInfo : Classes)
    if (tryConsumeToken(ClassInfo.Name))
      return &ClassInfo;
  return nullptr;
}

/// Parses a parenthesized list that contains a register with \p RegisterPrefix
/// and, in any order and at most once each, `space` and \p NamedParameters.
void RootSignatureParser::parseParameters(
    StringRef ClauseName, char RegisterPrefix, uint32_t &Register,
    uint32_t &Space, ArrayRef<NamedParameter> NamedParameters) {
  SmallVector<StringRef> ParsedNames;
  expectToken("(");
  do {
    StringRef Name = Token;
    const auto *Match =
        find_if(NamedParameters, [&](const NamedParameter &Candidate) {
          return Name.equals_insensitive(Candidate.Name);
        });
    if (Name == ")")
      break;
    if (Name.size() > 1 && toLower(Name[0]) == RegisterPrefix &&
        !Name.drop_front().getAsInteger(10, Register)) {
      Name = "register";
      consumeToken();
    } else if (tryConsumeToken("space")) {
      Name = "space";
      expectToken("=");
      Space = parseInteger();
    } else if (Match != NamedParameters.end()) {
      Name = Match->Name;
      consumeToken();
      expectToken("=");
      Match->ParseValue();
    } else {
      recordError({Diag::RootInvalidParameter, ClauseName, Name});
    }
    if (is_contained(ParsedNames, Name))
      recordError({Diag::RootDuplicateParameter, ClauseName, Name});
    ParsedNames.push_back(Name);
  } while (tryConsumeToken(","));
  expectToken(")");
  if (!is_contained(ParsedNames, "register"))
    recordError({Diag::RootMissingRegister, ClauseName, RegisterPrefix});
}

//===-- Elements ----------------------------------------------------------===//

void RootSignatureParser::parseRootConstants() {
  mcdxbc::RootConstants Constants = {};
  ShaderVisibility Visibility = ShaderVisibility::All;
  std::optional<uint32_t> Count;
  parseParameters("RootConstants", 'b', Constants.ShaderRegister,
                  Constants.RegisterSpace,
                  {{"num32BitConstants", [&] { Count = parseInteger(); }},
                   {"visibility", [&] { Visibility = parseVisibility(); }}});
  if (!Count)
    recordError(Diag::RootMissingConstantCount);
  Constants.Num32BitValues = Count.value_or(0);
  Result.ParametersContainer.addParameter(RootParameterType::Constants32Bit,
                                          Visibility, Constants);
}

void RootSignatureParser::parseRootDescriptor(
    const RegisterClassInfo &ClassInfo) {
  if (ClassInfo.Class == ResourceClass::Sampler)
    recordError(Diag::RootSamplerOutsideTable);
  mcdxbc::RootDescriptor Descriptor = {};
  ShaderVisibility Visibility = ShaderVisibility::All;
  parseParameters(ClassInfo.Name, ClassInfo.RegisterPrefix,
                  Descriptor.ShaderRegister, Descriptor.RegisterSpace,
                  {{"flags",
                    [&] {
                      Descriptor.Flags =
                          parseDescriptorFlags(getRootDescriptorFlags());
                    }},
                   {"visibility", [&] { Visibility = parseVisibility(); }}});
  Result.ParametersContainer.addParameter(ClassInfo.RootType, Visibility,
                                          Descriptor);
}

mcdxbc::DescriptorRange
RootSignatureParser::parseDescriptorRange(const RegisterClassInfo &ClassInfo) {
  mcdxbc::DescriptorRange Range = {.RangeType = ClassInfo.Class,
                                   .NumDescriptors = 1,
                                   .OffsetInDescriptorsFromTableStart =
                                       UnboundedOrAppend};
  parseParameters(
      ClassInfo.Name, ClassInfo.RegisterPrefix, Range.BaseShaderRegister,
      Range.RegisterSpace,
      {{"numDescriptors",
        [&] { Range.NumDescriptors = parseInteger("unbounded"); }},
       {"flags",
        [&] { Range.Flags = parseDescriptorFlags(getDescriptorRangeFlags()); }},
       {"offset", [&] {
          Range.OffsetInDescriptorsFromTableStart =
              parseInteger("DESCRIPTOR_RANGE_OFFSET_APPEND");
        }}});
  return Range;
}

void RootSignatureParser::parseDescriptorTable() {
  mcdxbc::DescriptorTable Table;
  std::optional<ShaderVisibility> Visibility;
  expectToken("(");
  do {
    if (const RegisterClassInfo *ClassInfo = consumeRegisterClass()) {
      Table.Ranges.push_back(parseDescriptorRange(*ClassInfo));
    } else if (!Visibility && tryConsumeToken("visibility")) {
      expectToken("=");
      Visibility = parseVisibility();
    } else if (Token != ")") {
      recordError({Diag::RootInvalidParameter, "DescriptorTable", Token});
    }
  } while (tryConsumeToken(","));
  expectToken(")");
  Result.ParametersContainer.addParameter(
      RootParameterType::DescriptorTable,
      Visibility.value_or(ShaderVisibility::All), Table);
}

void RootSignatureParser::parseStaticSampler() {
  mcdxbc::StaticSampler S = {.Filter = SamplerFilter::Anisotropic,
                             .AddressU = TextureAddressMode::Wrap,
                             .AddressV = TextureAddressMode::Wrap,
                             .AddressW = TextureAddressMode::Wrap,
                             .MaxAnisotropy = 16,
                             .ComparisonFunc = ComparisonFunc::LessEqual,
                             .BorderColor = StaticBorderColor::OpaqueWhite,
                             .MaxLOD = FLT_MAX};
  auto ParseAddress = [&] {
    return parseEnumerator("TEXTURE_ADDRESS_", getTextureAddressModes());
  };
  auto ParseComparison = [&] {
    S.ComparisonFunc =
        tryConsumeToken("COMPARISON_NONE")
            ? ComparisonFunc()
            : parseEnumerator("COMPARISON_", getComparisonFuncs());
  };
  auto ParseBorder = [&] {
    S.BorderColor =
        parseEnumerator("STATIC_BORDER_COLOR_", getStaticBorderColors());
  };
  parseParameters(
      "StaticSampler", 's', S.ShaderRegister, S.RegisterSpace,
      {{"filter",
        [&] { S.Filter = parseEnumerator("FILTER_", getSamplerFilters()); }},
       {"addressU", [&] { S.AddressU = ParseAddress(); }},
       {"addressV", [&] { S.AddressV = ParseAddress(); }},
       {"addressW", [&] { S.AddressW = ParseAddress(); }},
       {"mipLODBias", [&] { S.MipLODBias = parseFloat(); }},
       {"maxAnisotropy", [&] { S.MaxAnisotropy = parseInteger(); }},
       {"comparisonFunc", ParseComparison},
       {"borderColor", ParseBorder},
       {"minLOD", [&] { S.MinLOD = parseFloat(); }},
       {"maxLOD", [&] { S.MaxLOD = parseFloat(); }},
       {"visibility", [&] { S.ShaderVisibility = parseVisibility(); }}});
  Result.StaticSamplers.push_back(S);
}

std::expected<mcdxbc::RootSignatureDesc, DiagMessage>
RootSignatureParser::parse() {
  bool HasFlags = false;
  while (!Token.empty()) {
    if (tryConsumeToken("RootFlags")) {
      if (std::exchange(HasFlags, true))
        recordError(Diag::RootDuplicateFlags);
      expectToken("(");
      Result.Flags = Token == ")" ? 0 : parseFlags(getRootFlags());
      expectToken(")");
    } else if (tryConsumeToken("RootConstants")) {
      parseRootConstants();
    } else if (tryConsumeToken("DescriptorTable")) {
      parseDescriptorTable();
    } else if (tryConsumeToken("StaticSampler")) {
      parseStaticSampler();
    } else if (const RegisterClassInfo *ClassInfo = consumeRegisterClass()) {
      parseRootDescriptor(*ClassInfo);
    } else {
      recordError({Diag::RootExpectedElement, formatToken()});
    }
    if (!Token.empty())
      expectToken(",");
  }
  if (FirstError)
    return std::unexpected(*FirstError);
  return std::move(Result);
}

std::expected<mcdxbc::RootSignatureDesc, DiagMessage>
dxfold::parseRootSignature(StringRef Text, RootSignatureVersion Version) {
  return RootSignatureParser(Text, Version).parse();
}
