//===- Locations.cpp - Assigns locations to inputs and outputs ------------===//

#include "Target/SPIRV/Locations.h"
#include "Model/VulkanInfo.h"
#include "llvm/ADT/DenseMap.h"

using namespace llvm;
using namespace dxfold;
using namespace dxfold::spirv;

namespace {
/// A variable that `vk::builtin` can name.
struct NamedBuiltIn {
  StringLiteral Name;
  spv::BuiltIn BuiltIn;
  /// If false, the variable is an integer input.
  bool IsFloatOutput;
  bool IsVertexOnly;
};

class LocationAssigner {
public:
  LocationAssigner(const ModuleInfo &Info, EntryInfo &Entry, SignatureKind Kind,
                   LLVMContext &Context)
      : Info(Info), Stage(Entry.getStageInfo()),
        Signature(Entry.getSignature(Kind)),
        Point(*Stage.getSignaturePoint(Kind)),
        IsOutput(Kind == SignatureKind::Output), Context(Context) {}
  void run();

private:
  /// The elements that share one location under -pack-optimized.
  struct LocationUse {
    const SignatureElement *FirstElement;
    uint32_t ComponentCount;
  };

  void checkNamedBuiltIn(const SignatureElement &Element,
                         const VulkanAttributes &Attributes);
  void checkIndex(const SignatureElement &Element, uint32_t Index);
  bool packIntoUsedLocations(SignatureElement &Element);
  void assignLocation(SignatureElement &Element, uint64_t Location,
                      uint32_t Index);

  const ModuleInfo &Info;
  const StageInfo &Stage;
  StageSignature &Signature;
  SignaturePoint Point;
  bool IsOutput;
  LLVMContext &Context;
  /// Keyed by location and dual-source blending index.
  DenseMap<std::pair<uint64_t, uint32_t>, LocationUse> Uses;
  uint64_t NextLocation = 0;
};
} // namespace

static const NamedBuiltIn *findNamedBuiltIn(StringRef Name) {
  static constexpr NamedBuiltIn BuiltIns[] = {
      {"PointSize", spv::BuiltInPointSize, true, false},
      {"BaseVertex", spv::BuiltInBaseVertex, false, true},
      {"BaseInstance", spv::BuiltInBaseInstance, false, true},
      {"DrawIndex", spv::BuiltInDrawIndex, false, true},
      {"DeviceIndex", spv::BuiltInDeviceIndex, false, false}};
  const NamedBuiltIn *It = find_if(
      BuiltIns, [&](const NamedBuiltIn &Row) { return Row.Name == Name; });
  return It == std::end(BuiltIns) ? nullptr : It;
}

std::optional<spv::BuiltIn> spirv::getBuiltIn(const SignatureElement &Element,
                                              bool IsOutput,
                                              const ModuleInfo &Info) {
  using namespace spv;
  using Kind = SemanticKind;
  if (const NamedBuiltIn *Entry =
          findNamedBuiltIn(Info.Vulkan.getAttributes(Element.Location).BuiltIn))
    return Entry->BuiltIn;
  const std::pair<Kind, BuiltIn> Table[] = {
      {Kind::Position, IsOutput ? BuiltInPosition : BuiltInFragCoord},
      {Kind::VertexID, BuiltInVertexIndex},
      {Kind::InstanceID, BuiltInInstanceIndex},
      {Kind::RenderTargetArrayIndex, BuiltInLayer},
      {Kind::ViewPortArrayIndex, BuiltInViewportIndex},
      {Kind::ClipDistance, BuiltInClipDistance},
      {Kind::CullDistance, BuiltInCullDistance},
      {Kind::PrimitiveID, BuiltInPrimitiveId},
      {Kind::SampleIndex, BuiltInSampleId},
      {Kind::IsFrontFace, BuiltInFrontFacing},
      {Kind::Coverage, BuiltInSampleMask},
      {Kind::Depth, BuiltInFragDepth},
      {Kind::DepthLessEqual, BuiltInFragDepth},
      {Kind::DepthGreaterEqual, BuiltInFragDepth},
      {Kind::StencilRef, BuiltInFragStencilRefEXT},
      {Kind::Barycentrics, Element.isNoPerspective()
                               ? BuiltInBaryCoordNoPerspKHR
                               : BuiltInBaryCoordKHR},
      {Kind::ShadingRate,
       IsOutput ? BuiltInPrimitiveShadingRateKHR : BuiltInShadingRateKHR}};
  for (auto [Semantic, BuiltInKind] : Table)
    if (Semantic == Element.Kind)
      return BuiltInKind;
  return std::nullopt;
}

void LocationAssigner::checkNamedBuiltIn(const SignatureElement &Element,
                                         const VulkanAttributes &Attributes) {
  auto Report = [&](const DiagMessage &Message) {
    report(Context, Element.Location, Message);
  };
  StringRef Name = Attributes.BuiltIn;
  const NamedBuiltIn *Entry = findNamedBuiltIn(Name);
  if (!Entry)
    return Report({Diag::VulkanBuiltInUnsupported, Name});

  // A pixel shader may share the vertex shader's output struct.
  if (Entry->IsFloatOutput ? !isBetweenStages(Point)
                           : IsOutput || (Entry->IsVertexOnly &&
                                          Point != SignaturePoint::VertexIn))
    return Report({Diag::VulkanBuiltInUnavailable, Name,
                   IsOutput ? "output" : "input", Stage.Name});
  if (Element.getRowCount() * Element.getRowWidth() != 1 ||
      !Element.ArrayBounds.empty() ||
      isFloatComponent(Element.Component) != Entry->IsFloatOutput)
    return Report({Diag::VulkanBuiltInType, Name,
                   Entry->IsFloatOutput ? "float" : "int or uint"});
  if (Attributes.Location)
    Report({Diag::VulkanBuiltInHasLocation, Name});
}

void LocationAssigner::checkIndex(const SignatureElement &Element,
                                  uint32_t Index) {
  if (Point != SignaturePoint::PixelOut)
    report(Context, Element.Location, Diag::VulkanIndexNotPixelOutput);
  else if (Index > 1)
    report(Context, Element.Location, {Diag::VulkanIndexOutOfRange, Index});
}

void LocationAssigner::assignLocation(SignatureElement &Element,
                                      uint64_t Location, uint32_t Index) {
  Element.StartRow = Location;
  NextLocation =
      Location + uint64_t(Element.getRowCount()) * Element.getLocationsPerRow();
  for (uint64_t CurrentLocation : seq(Location, NextLocation)) {
    auto [Use, IsNew] = Uses.try_emplace(
        {CurrentLocation, Index}, LocationUse{&Element, Element.getRowWidth()});
    if (!IsNew)
      return report(Context, Element.Location,
                    {Diag::VulkanLocationConflict, Element.Spelling,
                     Use->second.FirstElement->Spelling, CurrentLocation});
  }
}

/// Packs \p Element into the first used locations that have enough free
/// components. Returns false if there are none.
bool LocationAssigner::packIntoUsedLocations(SignatureElement &Element) {
  constexpr uint32_t ComponentsPerLocation = 4;
  auto GetFirstFree = [&](uint64_t Location) {
    auto Use = Uses.find({Location, 0});
    return Use == Uses.end() ? ComponentsPerLocation
                             : Use->second.ComponentCount;
  };
  for (uint64_t Start : seq<uint64_t>(Uses.size())) {
    auto Locations = seq(Start, Start + Element.getRowCount());
    uint32_t FirstFree = 0;
    for (uint64_t Location : Locations)
      if (FirstFree < ComponentsPerLocation)
        FirstFree = std::max(FirstFree, GetFirstFree(Location));
    if (getComponentBitWidth(Element.Component) == 64)
      FirstFree = alignTo(FirstFree, 2);
    if (FirstFree + Element.getRowWidth() > ComponentsPerLocation)
      continue;
    Element.StartRow = Start;
    Element.StartColumn = FirstFree;
    for (uint64_t Location : Locations)
      Uses[{Location, 0}].ComponentCount = FirstFree + Element.getRowWidth();
    return true;
  }
  return false;
}

void LocationAssigner::run() {
  SmallVector<SignatureElement *, 16> Elements;
  bool HasExplicitLocations = false;
  for (SignatureElement &Element : Signature) {
    VulkanAttributes Attributes = Info.Vulkan.getAttributes(Element.Location);
    if (!Attributes.BuiltIn.empty())
      checkNamedBuiltIn(Element, Attributes);
    if (Attributes.Index)
      checkIndex(Element, *Attributes.Index);
    if (getBuiltIn(Element, IsOutput, Info))
      continue;
    Elements.push_back(&Element);
    HasExplicitLocations |= Attributes.Location.has_value();
  }

  bool IsSorted = Info.Options.Vulkan.SortLocations && !HasExplicitLocations;
  if (IsSorted)
    stable_sort(Elements,
                [](const SignatureElement *A, const SignatureElement *B) {
                  return A->Spelling < B->Spelling;
                });

  bool IsPacked = Info.Options.PackOptimized && isBetweenStages(Point) &&
                  !IsSorted && !HasExplicitLocations;
  for (SignatureElement *Element : Elements) {
    VulkanAttributes Attributes = Info.Vulkan.getAttributes(Element->Location);
    uint64_t Location = Element->Kind == SemanticKind::Target
                            ? Element->SemanticIndices[0]
                            : NextLocation;
    if (!IsPacked || !packIntoUsedLocations(*Element))
      assignLocation(*Element,
                     Attributes.Location ? *Attributes.Location : Location,
                     Attributes.Index.value_or(0));
  }
}

void spirv::assignLocations(const ModuleInfo &Info, EntryInfo &Entry,
                            LLVMContext &Context) {
  for (SignatureKind Kind : SignatureKinds)
    if (Entry.getStageInfo().getSignaturePoint(Kind))
      LocationAssigner(Info, Entry, Kind, Context).run();
}
