//===- ResourceDecl.cpp - Resources as a shader declares them -------------===//

#include "Runner/Resources/ResourceDecl.h"
#include "llvm/Support/FormatVariadic.h"
#include <utility>

using namespace llvm;

namespace dxfold::run {

std::string Slot::getName() const {
  if (IsInHeap)
    return formatv("{0}[{1}]",
                   Class == ResourceClass::Sampler ? "samplers" : "heap",
                   Register);
  std::string Name =
      formatv("{0}{1}", "tubsvo"[std::to_underlying(Class)], Register);
  return Space ? formatv("{0}.space{1}", Name, Space).str() : Name;
}

bool ResourceDecl::isCube() const {
  return Kind == ResourceKind::TextureCube ||
         Kind == ResourceKind::TextureCubeArray;
}

bool ResourceDecl::isArray() const {
  return Kind >= ResourceKind::Texture1DArray &&
         Kind <= ResourceKind::TextureCubeArray;
}

bool ResourceDecl::isMultisampled() const {
  return Kind == ResourceKind::Texture2DMS ||
         Kind == ResourceKind::Texture2DMSArray;
}

unsigned ResourceDecl::getDimensionCount() const {
  if (Kind == ResourceKind::Texture1D || Kind == ResourceKind::Texture1DArray)
    return 1;
  return Kind == ResourceKind::Texture3D ? 3 : 2;
}

std::string ResourceDecl::getDisplayName(uint32_t Index) const {
  std::string SlotName = (BaseSlot + Index).getName();
  if (Name.empty())
    return SlotName;
  std::string Element =
      Count == 1 ? Name : formatv("{0}[{1}]", Name, Index).str();
  return isAttribute() ? Element : Element + " (" + SlotName + ")";
}

} // namespace dxfold::run
