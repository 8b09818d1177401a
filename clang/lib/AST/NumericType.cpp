//===- NumericType.cpp - Scalars, vectors and matrices --------------------===//

#include "AST/NumericType.h"
#include "clang/AST/ASTContext.h"

using namespace clang;
using namespace dxfold;

namespace {
struct ScalarInfo {
  const char *Name;
  unsigned BitWidth;
  CanQualType ASTContext::*ClangType;
};
} // namespace

// Clang has no types for literals or for a 32-bit half, so types that HLSL
// lacks represent them. Basic/HLSLTarget.cpp sets their formats.
static constexpr ScalarInfo ScalarInfos[] = {
    {"bool", 32, &ASTContext::BoolTy},
    {"literal int", 64, &ASTContext::LongLongTy},
    {"int16_t", 16, &ASTContext::ShortTy},
    {"uint16_t", 16, &ASTContext::UnsignedShortTy},
    {"int", 32, &ASTContext::IntTy},
    {"uint", 32, &ASTContext::UnsignedIntTy},
    {"int64_t", 64, &ASTContext::LongTy},
    {"uint64_t", 64, &ASTContext::UnsignedLongTy},
    {"literal float", 64, &ASTContext::Ibm128Ty},
    {"float16_t", 16, &ASTContext::HalfTy},
    {"half", 32, &ASTContext::LongDoubleTy},
    {"float", 32, &ASTContext::FloatTy},
    {"double", 64, &ASTContext::DoubleTy},
};

static const ScalarInfo &getScalarInfo(ScalarKind Kind) {
  return ScalarInfos[std::to_underlying(Kind)];
}

unsigned dxfold::getBitWidth(ScalarKind Kind) {
  return getScalarInfo(Kind).BitWidth;
}

static std::optional<ScalarKind> getScalarKind(const Type &CanonicalTy) {
  if (const auto *Enum = dyn_cast<EnumType>(&CanonicalTy)) {
    const EnumDecl *Definition = Enum->getDecl()->getDefinitionOrSelf();
    if (!Definition->isFixed())
      return ScalarKind::Int32;
    return getScalarKind(*Definition->getIntegerType().getCanonicalType());
  }
  // types.hlsli represents the minimum-precision and packed types with other
  // unused types, so that overload resolution can distinguish them.
  if (const auto *BitInt = dyn_cast<BitIntType>(&CanonicalTy)) {
    if (BitInt->isSigned() && BitInt->getNumBits() == 16)
      return ScalarKind::Int16;
    if (BitInt->isUnsigned() && BitInt->getNumBits() == 32)
      return ScalarKind::UInt32;
  }
  const auto *Builtin = dyn_cast<BuiltinType>(&CanonicalTy);
  if (!Builtin)
    return std::nullopt;
  switch (Builtin->getKind()) {
  case BuiltinType::Bool:
    return ScalarKind::Bool;
  case BuiltinType::LongLong:
    return ScalarKind::LiteralInt;
  case BuiltinType::Short:
  case BuiltinType::WChar_S:
    return ScalarKind::Int16;
  case BuiltinType::UShort:
  case BuiltinType::Char16:
    return ScalarKind::UInt16;
  case BuiltinType::Int:
    return ScalarKind::Int32;
  case BuiltinType::UInt:
  case BuiltinType::Char32:
    return ScalarKind::UInt32;
  case BuiltinType::Long:
    return ScalarKind::Int64;
  case BuiltinType::ULong:
    return ScalarKind::UInt64;
  case BuiltinType::Ibm128:
    return ScalarKind::LiteralFloat;
  case BuiltinType::Half:
  case BuiltinType::Float16:
  case BuiltinType::BFloat16:
    return ScalarKind::Float16;
  case BuiltinType::LongDouble:
    return ScalarKind::WideHalf;
  case BuiltinType::Float:
    return ScalarKind::Float32;
  case BuiltinType::Double:
    return ScalarKind::Float64;
  default:
    return std::nullopt;
  }
}

std::optional<NumericType> NumericType::get(QualType Type) {
  const clang::Type *Element = Type->getCanonicalTypeInternal().getTypePtr();
  TypeShape Shape;
  if (const auto *Vector = dyn_cast<ExtVectorType>(Element)) {
    Shape = TypeShape::getVector(Vector->getNumElements());
    Element = Vector->getElementType().getTypePtr();
  } else if (const auto *Matrix = dyn_cast<ConstantMatrixType>(Element)) {
    Shape = TypeShape::getMatrix(Matrix->getNumRows(), Matrix->getNumColumns());
    Element = Matrix->getElementType().getTypePtr();
  }
  if (std::optional<ScalarKind> Kind = getScalarKind(*Element))
    return NumericType{*Kind, Shape};
  return std::nullopt;
}

QualType TypeShape::getQualType(QualType Component,
                                const ASTContext &Context) const {
  if (Kind == Vector)
    return Context.getExtVectorType(Component, Columns);
  if (Kind == Matrix)
    return Context.getConstantMatrixType(Component, Rows, Columns);
  return Component;
}

QualType NumericType::getQualType(const ASTContext &Context) const {
  return Shape.getQualType(Context.*getScalarInfo(Element).ClangType, Context);
}

std::string NumericType::getName() const {
  std::string Name = getScalarInfo(Element).Name;
  if (Shape.Kind == TypeShape::Matrix)
    Name += std::to_string(Shape.Rows) + 'x';
  if (Shape.Kind != TypeShape::Scalar)
    Name += std::to_string(Shape.Columns);
  return Name;
}

ScalarKind dxfold::getCommonScalarKind(ScalarKind LHS, ScalarKind RHS) {
  auto [LowerRank, HigherRank] = std::minmax(LHS, RHS);
  if (LowerRank == ScalarKind::Bool && HigherRank == ScalarKind::LiteralInt)
    return ScalarKind::Int32;
  if (HigherRank == ScalarKind::LiteralFloat && !isLiteral(LowerRank))
    return ScalarKind::Float32;
  // Unlike in C, the result is unsigned even if the signed type is wider.
  if (isUnsigned(LowerRank) && HigherRank == ScalarKind::Int32)
    return ScalarKind::UInt32;
  if (isUnsigned(LowerRank) && HigherRank == ScalarKind::Int64)
    return ScalarKind::UInt64;
  return HigherRank;
}

bool dxfold::isConvertible(TypeShape From, TypeShape To) {
  if (From.size() == 1 || To.size() == 1)
    return true;
  if (From.Kind == To.Kind)
    return To.Rows <= From.Rows && To.Columns <= From.Columns;
  auto IsOneDimensional = [](TypeShape Shape) {
    return Shape.Rows == 1 || Shape.Columns == 1;
  };
  return From.size() == To.size() ||
         (IsOneDimensional(From) && IsOneDimensional(To) &&
          To.size() < From.size());
}

std::optional<TypeShape> dxfold::getCommonShape(TypeShape LHS, TypeShape RHS) {
  if (LHS.size() == 1 && RHS.size() == 1)
    return LHS.Kind == TypeShape::Scalar ? RHS : LHS;
  if (LHS.size() == 1 || RHS.size() == 1)
    return LHS.size() == 1 ? RHS : LHS;
  if (isConvertible(RHS, LHS))
    return LHS;
  if (isConvertible(LHS, RHS))
    return RHS;
  return std::nullopt;
}

namespace {
/// The kinds of conversion between element types, in order of increasing cost.
enum class ScalarConversion { None, Widening, Signedness, Other };
} // namespace

static ScalarConversion classifyConversion(ScalarKind From, ScalarKind To) {
  if (From == To)
    return ScalarConversion::None;
  if (isFloat(From) != isFloat(To) || From == ScalarKind::Bool ||
      To == ScalarKind::Bool)
    return ScalarConversion::Other;
  if (isLiteral(From) || isLiteral(To))
    return ScalarConversion::None;
  if (isInteger(From) && getBitWidth(From) == getBitWidth(To))
    return ScalarConversion::Signedness;
  return From < To ? ScalarConversion::Widening : ScalarConversion::Other;
}

uint64_t dxfold::getConversionCost(NumericType From, NumericType To) {
  // Each kind of conversion has its own 7-bit field in the cost, so that a sum
  // over the arguments does not carry into the next kind.
  auto GetWeight = [](unsigned Position) {
    return uint64_t(1) << (1 + 7 * Position);
  };
  auto GetRank = [](ScalarConversion Kind) {
    return 2 * static_cast<unsigned>(Kind);
  };

  // The cost has two steps: to the common type, and from it to the destination.
  ScalarKind Common = getCommonScalarKind(From.Element, To.Element);
  uint64_t Cost = 0;
  if (ScalarConversion ToCommon = classifyConversion(From.Element, Common);
      ToCommon != ScalarConversion::None)
    Cost += GetWeight(GetRank(ToCommon));
  if (ScalarConversion FromCommon = classifyConversion(Common, To.Element);
      FromCommon != ScalarConversion::None)
    Cost += GetWeight(GetRank(FromCommon) - 1);
  if (From.size() != To.size())
    Cost += From.size() < To.size() ? GetWeight(0) : GetWeight(7);
  else if (From.Shape != To.Shape)
    Cost += 1;
  return Cost;
}
