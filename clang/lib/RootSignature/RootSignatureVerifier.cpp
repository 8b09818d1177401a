//===- RootSignatureVerifier.cpp - Root signature verifier ----------------===//

#include "RootSignature/RootSignatureVerifier.h"
#include "RootSignature/RootSignatureParser.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/ScopedPrinter.h"

using namespace llvm;
using namespace dxfold;
using dxil::ResourceClass;

static RootBinding createSingleRegisterBinding(RootBinding::BindingKind Kind,
                                               ResourceClass Class,
                                               const auto &Parameter) {
  return {Kind, Class, Parameter.RegisterSpace, Parameter.ShaderRegister,
          Parameter.ShaderRegister};
}

static void addBindings(const mcdxbc::RootParametersContainer &Parameters,
                        const mcdxbc::RootParameterInfo &Parameter,
                        std::vector<RootBinding> &Bindings) {
  auto AddDescriptor = [&](ResourceClass Class) {
    Bindings.push_back(createSingleRegisterBinding(
        RootBinding::Descriptor, Class,
        Parameters.getRootDescriptor(Parameter.Location)));
  };
  switch (Parameter.Type) {
  case dxbc::RootParameterType::CBV:
    return AddDescriptor(ResourceClass::CBuffer);
  case dxbc::RootParameterType::SRV:
    return AddDescriptor(ResourceClass::SRV);
  case dxbc::RootParameterType::UAV:
    return AddDescriptor(ResourceClass::UAV);
  case dxbc::RootParameterType::Constants32Bit:
    return Bindings.push_back(createSingleRegisterBinding(
        RootBinding::Constants, ResourceClass::CBuffer,
        Parameters.getConstant(Parameter.Location)));
  case dxbc::RootParameterType::DescriptorTable:
    for (const mcdxbc::DescriptorRange &Range :
         Parameters.getDescriptorTable(Parameter.Location))
      Bindings.push_back(
          {RootBinding::Table, Range.RangeType, Range.RegisterSpace,
           Range.BaseShaderRegister,
           Range.NumDescriptors == UnboundedOrAppend
               ? UINT32_MAX
               : Range.BaseShaderRegister + Range.NumDescriptors - 1});
  }
}

std::vector<RootBinding>
dxfold::getVisibleBindings(const mcdxbc::RootSignatureDesc &Description,
                           dxbc::ShaderVisibility Stage) {
  auto IsVisible = [&](dxbc::ShaderVisibility Visibility) {
    return Visibility == dxbc::ShaderVisibility::All || Visibility == Stage;
  };
  std::vector<RootBinding> Bindings;
  for (const mcdxbc::RootParameterInfo &Parameter :
       Description.ParametersContainer)
    if (IsVisible(Parameter.Visibility))
      addBindings(Description.ParametersContainer, Parameter, Bindings);
  for (const mcdxbc::StaticSampler &Sampler : Description.StaticSamplers)
    if (IsVisible(Sampler.ShaderVisibility))
      Bindings.push_back(createSingleRegisterBinding(
          RootBinding::StaticSampler, ResourceClass::Sampler, Sampler));
  return Bindings;
}

static VerificationResult createViolation(DiagMessage Message) {
  return std::unexpected(std::move(Message));
}

/// Also verifies the flags of root descriptors, which use the same bits.
static VerificationResult verifyDescriptorFlags(uint32_t Flags,
                                                bool IsSampler) {
  using enum dxbc::DescriptorRangeFlags;
  uint32_t DataFlags = Flags & std::to_underlying(DataVolatile | DataStatic |
                                                  DataStaticWhileSetAtExecute);
  if (IsSampler && DataFlags)
    return createViolation(Diag::RootSamplerDataFlag);
  if (popcount(DataFlags) > 1)
    return createViolation(Diag::RootMultipleDataFlags);
  if (Flags & std::to_underlying(DataStatic) &&
      Flags & std::to_underlying(DescriptorsVolatile))
    return createViolation(Diag::RootStaticVolatileConflict);
  return {};
}

static VerificationResult
verifyDescriptorTable(const mcdxbc::DescriptorTable &Table) {
  constexpr uint64_t Limit = uint64_t(UINT32_MAX) + 1;
  uint64_t Offset = 0;
  for (const mcdxbc::DescriptorRange &Range : Table) {
    bool IsSampler = Range.RangeType == ResourceClass::Sampler;
    if (IsSampler != (Table.begin()->RangeType == ResourceClass::Sampler))
      return createViolation(Diag::RootMixedDescriptorTable);
    if (auto Result = verifyDescriptorFlags(Range.Flags, IsSampler); !Result)
      return Result;
    uint64_t Count = Range.NumDescriptors;
    if (Count == 0)
      return createViolation(Diag::RootEmptyRange);
    if (Range.OffsetInDescriptorsFromTableStart != UnboundedOrAppend)
      Offset = Range.OffsetInDescriptorsFromTableStart;
    if (Offset >= Limit)
      return createViolation(Diag::RootAppendAfterUnbounded);
    bool IsUnbounded = Count == UnboundedOrAppend;
    Offset = IsUnbounded ? Limit : Offset + Count;
    if (!IsUnbounded &&
        std::max(Offset, Range.BaseShaderRegister + Count) > Limit)
      return createViolation(Diag::RootRangeOverflow);
  }
  return {};
}

static VerificationResult
verifyStaticSampler(const mcdxbc::StaticSampler &Sampler) {
  constexpr uint32_t ReductionMask = 0x180, ComparisonReduction = 0x80;
  if (Sampler.MipLODBias < -16.0f || Sampler.MipLODBias > 15.99f)
    return createViolation(
        {Diag::RootMipLODBiasRange, format("%g", Sampler.MipLODBias)});
  if (Sampler.MaxAnisotropy > 16)
    return createViolation(
        {Diag::RootMaxAnisotropyRange, Sampler.MaxAnisotropy});
  if ((std::to_underlying(Sampler.Filter) & ReductionMask) ==
          ComparisonReduction &&
      Sampler.ComparisonFunc == dxbc::ComparisonFunc())
    return createViolation(Diag::RootMissingComparison);
  return {};
}

static std::string formatRange(const RootBinding &Range) {
  char Letter = "tubs"[std::to_underlying(Range.Class)];
  return Range.FirstRegister == Range.LastRegister
             ? formatv("{0}{1}", Letter, Range.FirstRegister).str()
             : formatv("{0}{1}-{0}{2}", Letter, Range.FirstRegister,
                       Range.LastRegister)
                   .str();
}

static VerificationResult
verifyRegisterRanges(std::vector<RootBinding> Ranges) {
  constexpr uint32_t FirstReservedSpace = 0xfffffff0;
  sort(Ranges, [](const RootBinding &A, const RootBinding &B) {
    return std::tie(A.Class, A.Space, A.FirstRegister, A.LastRegister) <
           std::tie(B.Class, B.Space, B.FirstRegister, B.LastRegister);
  });
  const RootBinding *Previous = nullptr;
  for (const RootBinding &Range : Ranges) {
    if (Range.Space >= FirstReservedSpace)
      return createViolation({Diag::RootReservedSpace, Range.Space});
    if (Previous && Previous->Class == Range.Class &&
        Previous->Space == Range.Space &&
        Previous->LastRegister >= Range.FirstRegister)
      return createViolation({Diag::RootRangeOverlap, formatRange(*Previous),
                              formatRange(Range), Range.Space});
    Previous = &Range;
  }
  return {};
}

VerificationResult
dxfold::verifyRootSignature(const mcdxbc::RootSignatureDesc &Description) {
  if (Description.Flags &
      std::to_underlying(dxbc::RootFlags::LocalRootSignature))
    return createViolation(Diag::RootLocalSignature);
  const mcdxbc::RootParametersContainer &Parameters =
      Description.ParametersContainer;
  for (const mcdxbc::RootDescriptor &Descriptor : Parameters.Descriptors)
    if (auto Result =
            verifyDescriptorFlags(Descriptor.Flags, /*IsSampler=*/false);
        !Result)
      return Result;
  for (const mcdxbc::DescriptorTable &Table : Parameters.Tables)
    if (auto Result = verifyDescriptorTable(Table); !Result)
      return Result;
  for (const mcdxbc::StaticSampler &Sampler : Description.StaticSamplers)
    if (auto Result = verifyStaticSampler(Sampler); !Result)
      return Result;
  for (const auto &Stage : dxbc::getShaderVisibility())
    if (auto Result =
            verifyRegisterRanges(getVisibleBindings(Description, Stage.Value));
        !Result)
      return Result;
  return {};
}
