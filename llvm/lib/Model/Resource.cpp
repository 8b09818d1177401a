//===- Resource.cpp - Buffers, textures and samplers ----------------------===//

#include "Model/Resource.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace dxfold;
using dxil::ElementType;
using dxil::ResourceKind;

bool dxfold::isBlock(const Resource &R) {
  return R.Kind == ResourceKind::CBuffer || R.Kind == ResourceKind::TBuffer;
}

bool dxfold::isTyped(const Resource &R) {
  return R.Kind >= ResourceKind::Texture1D &&
         R.Kind <= ResourceKind::TypedBuffer;
}

bool dxfold::isMultisampled(const Resource &R) {
  return R.Kind == ResourceKind::Texture2DMS ||
         R.Kind == ResourceKind::Texture2DMSArray;
}

bool dxfold::isFeedback(const Resource &R) {
  return R.Kind == ResourceKind::FeedbackTexture2D ||
         R.Kind == ResourceKind::FeedbackTexture2DArray;
}

ElementType dxfold::getDeclaredComponentType(const Resource &R) {
  if (R.Kind == ResourceKind::RTAccelerationStructure)
    return ElementType::I32;
  if (!isTyped(R) || !R.ContentType)
    return ElementType::U32;
  // Types without a DXGI format are stored as 32-bit unsigned integers.
  ElementType Component = getFirstComponentType(*R.ContentType);
  if (Component == ElementType::I1 || getComponentBitWidth(Component) == 64 ||
      Component >= ElementType::PackedS8x32)
    return ElementType::U32;
  return Component;
}

std::string dxfold::getRegisterName(const Resource &R) {
  std::string Name = "tubs"[std::to_underlying(R.Class)] + utostr(*R.Register);
  return R.Space ? Name + ", space" + utostr(R.Space) : Name;
}
