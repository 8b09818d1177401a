//===- ResourceTypes.cpp - Recognizes resource types ----------------------===//

#include "AST/ResourceTypes.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;
using namespace dxfold;
using llvm::dxil::ResourceClass;
using llvm::dxil::ResourceKind;

/// Returns a type of kind Invalid if \p Name is not a resource in hlsl-headers.
static ResourceType parseResourceTypeName(StringRef Name) {
  using enum ResourceKind;
  constexpr ResourceClass SRV = ResourceClass::SRV, UAV = ResourceClass::UAV;
  auto CreateOrdered = [](ResourceKind Kind) {
    return ResourceType{
        .Class = ResourceClass::UAV, .Kind = Kind, .IsRasterizerOrdered = true};
  };
  return llvm::StringSwitch<ResourceType>(Name)
      .Case("Buffer", {SRV, TypedBuffer})
      .Case("ByteAddressBuffer", {SRV, RawBuffer})
      .Case("StructuredBuffer", {SRV, StructuredBuffer})
      .Case("Texture1D", {SRV, Texture1D})
      .Case("Texture1DArray", {SRV, Texture1DArray})
      .Case("Texture2D", {SRV, Texture2D})
      .Case("Texture2DArray", {SRV, Texture2DArray})
      .Case("Texture2DMS", {SRV, Texture2DMS})
      .Case("Texture2DMSArray", {SRV, Texture2DMSArray})
      .Case("Texture3D", {SRV, Texture3D})
      .Case("TextureCube", {SRV, TextureCube})
      .Case("TextureCubeArray", {SRV, TextureCubeArray})
      .Case("RWBuffer", {UAV, TypedBuffer})
      .Case("RWByteAddressBuffer", {UAV, RawBuffer})
      .Case("RWStructuredBuffer", {UAV, StructuredBuffer})
      .Case("RWTexture1D", {UAV, Texture1D})
      .Case("RWTexture1DArray", {UAV, Texture1DArray})
      .Case("RWTexture2D", {UAV, Texture2D})
      .Case("RWTexture2DArray", {UAV, Texture2DArray})
      .Case("RWTexture2DMS", {UAV, Texture2DMS})
      .Case("RWTexture2DMSArray", {UAV, Texture2DMSArray})
      .Case("RWTexture3D", {UAV, Texture3D})
      .Case("RasterizerOrderedBuffer", CreateOrdered(TypedBuffer))
      .Case("RasterizerOrderedByteAddressBuffer", CreateOrdered(RawBuffer))
      .Case("RasterizerOrderedStructuredBuffer",
            CreateOrdered(StructuredBuffer))
      .Case("RasterizerOrderedTexture1D", CreateOrdered(Texture1D))
      .Case("RasterizerOrderedTexture1DArray", CreateOrdered(Texture1DArray))
      .Case("RasterizerOrderedTexture2D", CreateOrdered(Texture2D))
      .Case("RasterizerOrderedTexture2DArray", CreateOrdered(Texture2DArray))
      .Case("RasterizerOrderedTexture3D", CreateOrdered(Texture3D))
      .Cases({"AppendStructuredBuffer", "ConsumeStructuredBuffer"},
             {.Class = UAV, .Kind = StructuredBuffer, .HasCounter = true})
      .Case("ConstantBuffer", {ResourceClass::CBuffer, CBuffer})
      .Case("TextureBuffer", {SRV, TBuffer})
      .Case("FeedbackTexture2D", {UAV, FeedbackTexture2D})
      .Case("FeedbackTexture2DArray", {UAV, FeedbackTexture2DArray})
      .Case("RaytracingAccelerationStructure", {SRV, RTAccelerationStructure})
      .Case("SamplerState", {ResourceClass::Sampler, Sampler})
      .Case("SamplerComparisonState", {.Class = ResourceClass::Sampler,
                                       .Kind = Sampler,
                                       .IsComparisonSampler = true})
      .Case("SubpassInput",
            {.Class = SRV, .Kind = Texture2D, .IsSubpassInput = true})
      .Case("SubpassInputMS",
            {.Class = SRV, .Kind = Texture2DMS, .IsSubpassInput = true})
      .Default({SRV, Invalid});
}

/// Distinguishes the library's structs from user structs with the same name.
static bool hasHandleField(const CXXRecordDecl *Record) {
  if (const auto *Specialization =
          dyn_cast<ClassTemplateSpecializationDecl>(Record))
    Record = Specialization->getSpecializedTemplate()->getTemplatedDecl();
  Record = Record->getDefinition();
  return Record && !Record->field_empty() &&
         Record->field_begin()->getName() == "__handle";
}

std::optional<ResourceType> ResourceType::get(QualType Type) {
  const CXXRecordDecl *Record = Type->getAsCXXRecordDecl();
  if (!Record || !Record->getIdentifier())
    return std::nullopt;
  ResourceType Result = parseResourceTypeName(Record->getName());
  if (Result.Kind == ResourceKind::Invalid || !hasHandleField(Record))
    return std::nullopt;

  if (const auto *Specialization =
          dyn_cast<ClassTemplateSpecializationDecl>(Record))
    for (const TemplateArgument &Argument :
         Specialization->getTemplateArgs().asArray()) {
      if (Argument.getKind() == TemplateArgument::Type)
        Result.Element = Argument.getAsType();
      else if (TextureShape::get(Result.Kind).IsMultisampled)
        Result.SampleCount = Argument.getAsIntegral().getZExtValue();
      else
        Result.FeedbackKind = Argument.getAsIntegral().getZExtValue();
    }
  return Result;
}

TextureShape TextureShape::get(ResourceKind Kind) {
  switch (Kind) {
  case ResourceKind::Texture1D:
    return {.AxisCount = 1};
  case ResourceKind::Texture1DArray:
    return {.AxisCount = 1, .IsArray = true};
  case ResourceKind::Texture2D:
  case ResourceKind::FeedbackTexture2D:
    return {.AxisCount = 2};
  case ResourceKind::Texture2DArray:
  case ResourceKind::FeedbackTexture2DArray:
    return {.AxisCount = 2, .IsArray = true};
  case ResourceKind::Texture2DMS:
    return {.AxisCount = 2, .IsMultisampled = true};
  case ResourceKind::Texture2DMSArray:
    return {.AxisCount = 2, .IsArray = true, .IsMultisampled = true};
  case ResourceKind::Texture3D:
    return {.AxisCount = 3};
  case ResourceKind::TextureCube:
    return {.AxisCount = 3, .IsCube = true};
  case ResourceKind::TextureCubeArray:
    return {.AxisCount = 3, .IsArray = true, .IsCube = true};
  default:
    return {};
  }
}
