//===- DataType.cpp - The back end's model of HLSL types ------------------===//

#include "Model/DataType.h"
#include "llvm/IR/DerivedTypes.h"

using namespace llvm;
using namespace dxfold;
using dxil::ElementType;

namespace {
struct ComponentInfo {
  StringLiteral Name;
  uint8_t Bits;
  bool IsFloat;
  /// The spelling of a 16-bit type when it is a minimum-precision type.
  StringLiteral MinPrecisionName = "";
};
} // namespace

static const ComponentInfo &getComponentInfo(ElementType Component) {
  // In the order of ElementType.
  static constexpr ComponentInfo Components[] = {
      {"invalid", 0, false},
      {"bool", 32, false},
      {"int16_t", 16, false, "min16int"},
      {"uint16_t", 16, false, "min16uint"},
      {"int", 32, false},
      {"uint", 32, false},
      {"int64_t", 64, false},
      {"uint64_t", 64, false},
      {"half", 16, true, "min16float"},
      {"float", 32, true},
      {"double", 64, true},
      {"snorm half", 16, true, "snorm min16float"},
      {"unorm half", 16, true, "unorm min16float"},
      {"snorm float", 32, true},
      {"unorm float", 32, true},
      {"snorm double", 64, true},
      {"unorm double", 64, true},
      {"int8_t4_packed", 32, false},
      {"uint8_t4_packed", 32, false}};
  return Components[std::to_underlying(Component)];
}

unsigned dxfold::getComponentBitWidth(ElementType Component) {
  return getComponentInfo(Component).Bits;
}

bool dxfold::isFloatComponent(ElementType Component) {
  return getComponentInfo(Component).IsFloat;
}

Type *dxfold::getComponentType(LLVMContext &Context, ElementType Component) {
  unsigned Bits = getComponentBitWidth(Component);
  if (!isFloatComponent(Component))
    return Type::getIntNTy(Context, Bits);
  if (Bits == 16)
    return Type::getHalfTy(Context);
  return Bits == 32 ? Type::getFloatTy(Context) : Type::getDoubleTy(Context);
}

StringRef dxfold::getComponentName(ElementType Component) {
  return getComponentInfo(Component).Name;
}

std::string dxfold::getNumericTypeName(const DataType &Type, bool Native16Bit) {
  const ComponentInfo &Component = getComponentInfo(Type.Component);
  std::string Name(Component.Bits == 16 && !Native16Bit
                       ? Component.MinPrecisionName
                       : Component.Name);
  if (Type.Kind == DataType::Matrix)
    Name += std::to_string(Type.Rows) + "x";
  if (Type.Kind != DataType::Scalar)
    Name += std::to_string(Type.Columns);
  return Name;
}

ElementType dxfold::getFirstComponentType(const DataType &Type) {
  const DataType &Element = Type.getInnermostType();
  return Element.Fields.empty()
             ? Element.Component
             : getFirstComponentType(*Element.Fields.front().Type);
}

uint64_t dxfold::getComponentCount(const DataType &Type) {
  if (Type.isNumeric())
    return Type.Rows * Type.Columns;
  if (Type.Kind == DataType::Array)
    return Type.Count * getComponentCount(*Type.Element);
  uint64_t Count = 0;
  for (const Field &Member : Type.Fields)
    Count += getComponentCount(*Member.Type);
  return Count;
}
