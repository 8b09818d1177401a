//===- ImageTypes.cpp - The types of textures and typed buffers -----------===//

#include "Target/SPIRV/ImageTypes.h"
#include "Model/ResourceTable.h"

using namespace llvm;
using namespace dxfold;
using namespace dxfold::spirv;
using dxil::ElementType;
using dxil::ResourceClass;
using dxil::ResourceKind;

ImageShape spirv::getImageShape(const Resource &R) {
  using enum ResourceKind;
  if (R.IsSubpassInput)
    return {spv::DimSubpassData};
  bool IsArray = is_contained(
      {Texture1DArray, Texture2DArray, Texture2DMSArray, TextureCubeArray},
      R.Kind);
  switch (R.Kind) {
  case TypedBuffer:
    return {spv::DimBuffer, 1};
  case Texture1D:
  case Texture1DArray:
    return {spv::Dim1D, 1, IsArray};
  case Texture3D:
    return {spv::Dim3D, 3};
  case TextureCube:
  case TextureCubeArray:
    return {spv::DimCube, 3, IsArray};
  default:
    return {spv::Dim2D, 2, IsArray};
  }
}

static const NamedFormat *findFormat(StringRef Name) {
  using namespace spv;
  static constexpr NamedFormat Formats[] = {
      {"unknown", ImageFormatUnknown, false},
      {"rgba32f", ImageFormatRgba32f, false},
      {"rgba16f", ImageFormatRgba16f, false},
      {"r32f", ImageFormatR32f, false},
      {"rgba8", ImageFormatRgba8, false},
      {"rgba8snorm", ImageFormatRgba8Snorm, false},
      {"rg32f", ImageFormatRg32f, true},
      {"rg16f", ImageFormatRg16f, true},
      {"r11g11b10f", ImageFormatR11fG11fB10f, true},
      {"r16f", ImageFormatR16f, true},
      {"rgba16", ImageFormatRgba16, true},
      {"rgb10a2", ImageFormatRgb10A2, true},
      {"rg16", ImageFormatRg16, true},
      {"rg8", ImageFormatRg8, true},
      {"r16", ImageFormatR16, true},
      {"r8", ImageFormatR8, true},
      {"rgba16snorm", ImageFormatRgba16Snorm, true},
      {"rg16snorm", ImageFormatRg16Snorm, true},
      {"rg8snorm", ImageFormatRg8Snorm, true},
      {"r16snorm", ImageFormatR16Snorm, true},
      {"r8snorm", ImageFormatR8Snorm, true},
      {"rgba32i", ImageFormatRgba32i, false},
      {"rgba16i", ImageFormatRgba16i, false},
      {"rgba8i", ImageFormatRgba8i, false},
      {"r32i", ImageFormatR32i, false},
      {"rg32i", ImageFormatRg32i, true},
      {"rg16i", ImageFormatRg16i, true},
      {"rg8i", ImageFormatRg8i, true},
      {"r16i", ImageFormatR16i, true},
      {"r8i", ImageFormatR8i, true},
      {"rgba32ui", ImageFormatRgba32ui, false},
      {"rgba16ui", ImageFormatRgba16ui, false},
      {"rgba8ui", ImageFormatRgba8ui, false},
      {"r32ui", ImageFormatR32ui, false},
      {"rgb10a2ui", ImageFormatRgb10a2ui, true},
      {"rg32ui", ImageFormatRg32ui, true},
      {"rg16ui", ImageFormatRg16ui, true},
      {"rg8ui", ImageFormatRg8ui, true},
      {"r16ui", ImageFormatR16ui, true},
      {"r8ui", ImageFormatR8ui, true},
      {"r64ui", ImageFormatR64ui, false},
      {"r64i", ImageFormatR64i, false},
  };
  const NamedFormat *It = find_if(
      Formats, [&](const NamedFormat &Row) { return Row.Name == Name; });
  return It == std::end(Formats) ? nullptr : It;
}

ElementType spirv::getTexelComponent(const Resource &R) {
  return getFirstComponentType(*R.ContentType);
}

bool spirv::hasInt64Texels(const Resource &R) {
  return is_contained({ElementType::I64, ElementType::U64},
                      getFirstComponentType(*R.ContentType)) &&
         getComponentCount(*R.ContentType) == 1;
}

ElementType spirv::getSampledComponent(const Resource &R) {
  ElementType Component = getFirstComponentType(*R.ContentType);
  if (getComponentBitWidth(Component) == 64)
    return hasInt64Texels(R) ? Component : ElementType::U32;
  return isFloatComponent(Component)    ? ElementType::F32
         : isSignedComponent(Component) ? ElementType::I32
                                        : ElementType::U32;
}

Id spirv::getSampledType(Emitter &E, const Resource &R) {
  return getStorageType(E, getSampledComponent(R), /*Native16Bit=*/false);
}

/// Infers a format name from the element type, as DXC does. The result may be
/// empty or name no format.
static std::string inferFormatName(Emitter &E, const Resource &R) {
  using enum ElementType;
  ElementType Component = getFirstComponentType(*R.ContentType);
  uint64_t Count = getComponentCount(*R.ContentType);
  unsigned Bits = getComponentBitWidth(Component);
  if (Count > 4 || Component == I1 ||
      (Bits == 16 && E.Info.Options.Native16Bit))
    return "";
  // half has been widened to float, but still implies a 16-bit format.
  if (R.HasHalfComponents)
    Bits = 16;
  return (StringRef("rgba").take_front(Count) + Twine(Bits) +
          (isFloatComponent(Component)    ? "f"
           : isSignedComponent(Component) ? "i"
                                          : "ui"))
      .str();
}

/// Returns the sampled type of an image whose format is \p Format.
static ElementType getFormatComponent(StringRef Format) {
  bool Is64Bit = Format.starts_with("r64");
  if (Format.ends_with("ui"))
    return Is64Bit ? ElementType::U64 : ElementType::U32;
  if (Format.ends_with("i"))
    return Is64Bit ? ElementType::I64 : ElementType::I32;
  return ElementType::F32;
}

const NamedFormat &spirv::getImageFormat(Emitter &E, const Resource &R) {
  std::string Name = E.Info.Vulkan.getAttributes(R.Location).ImageFormat;
  if (!Name.empty() && !findFormat(Name))
    report(E.F.getContext(), R.Location, {Diag::UnknownImageFormat, Name});
  if (Name.empty() && !E.Options.UnknownImageFormats &&
      (R.Class == ResourceClass::UAV || R.Kind == ResourceKind::TypedBuffer))
    Name = inferFormatName(E, R);
  const NamedFormat *Format = findFormat(Name);
  return Format ? *Format : *findFormat("unknown");
}

Id spirv::declareImage(Emitter &E, const Resource &R) {
  using namespace spv;
  ImageShape Shape = getImageShape(R);
  bool IsStorage = R.Class == ResourceClass::UAV;
  const NamedFormat &Format = getImageFormat(E, R);
  if (Format.Format != ImageFormatUnknown &&
      getFormatComponent(Format.Name) != getSampledComponent(R))
    report(E.F.getContext(), R.Location,
           {Diag::ImageFormatMismatch, Format.Name, R.Name});
  if (Format.IsExtended)
    E.requireCapability(CapabilityStorageImageExtendedFormats);
  if (hasInt64Texels(R))
    E.requireCapability(CapabilityInt64ImageEXT, "SPV_EXT_shader_image_int64");
  if (Shape.Dim == Dim1D)
    E.requireCapability(IsStorage ? CapabilityImage1D : CapabilitySampled1D);
  if (Shape.Dim == DimBuffer)
    E.requireCapability(IsStorage ? CapabilityImageBuffer
                                  : CapabilitySampledBuffer);
  if (Shape.Dim == DimCube && Shape.IsArray)
    E.requireCapability(CapabilitySampledCubeArray);
  if (IsStorage && isMultisampled(R))
    E.requireCapability(CapabilityStorageImageMultisample);
  if (IsStorage && R.Kind == ResourceKind::Texture2DMSArray)
    E.requireCapability(CapabilityImageMSArray);
  constexpr uint32_t MayBeDepth = 2;
  return E.getType(OpTypeImage,
                   {getSampledType(E, R), Shape.Dim, MayBeDepth, Shape.IsArray,
                    isMultisampled(R), IsStorage || R.IsSubpassInput ? 2u : 1u,
                    Format.Format});
}
