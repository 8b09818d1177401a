//===- BuiltinMatcher.cpp - Type deduction for builtin calls --------------===//

#include "Sema/BuiltinMatcher.h"
#include "AST/LiteralRange.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Sema/Sema.h"

using namespace clang;
using namespace dxfold;
using llvm::dxil::ResourceClass;

static QualType getFirstTypeArgument(QualType Type) {
  const auto *Specialization =
      dyn_cast_or_null<ClassTemplateSpecializationDecl>(
          Type->getAsCXXRecordDecl());
  if (!Specialization)
    return {};
  const TemplateArgument &FirstArg = Specialization->getTemplateArgs()[0];
  return FirstArg.getKind() == TemplateArgument::Type ? FirstArg.getAsType()
                                                      : QualType();
}

static QualType getCanonicalUnqualifiedType(QualType Type) {
  return Type.getCanonicalType().getUnqualifiedType();
}

MethodReceiver MethodReceiver::get(QualType Type) {
  MethodReceiver Result;
  Result.Type = Result.Owner = getCanonicalUnqualifiedType(Type);
  // A type in a namespace that is not a resource is a `mips` or `sample` proxy.
  if (Result.Type->getAsCXXRecordDecl()->getDeclContext()->isNamespace() &&
      !ResourceType::get(Type))
    Result.Owner = getFirstTypeArgument(Result.Type);
  if (QualType Element = getFirstTypeArgument(Result.Owner); !Element.isNull())
    Result.Element = getCanonicalUnqualifiedType(Element);
  Result.Resource = ResourceType::get(Result.Owner);
  if (Result.Resource)
    Result.Texture = TextureShape::get(Result.Resource->Kind);
  return Result;
}

BuiltinMatcher::BuiltinMatcher(Sema &S, const BuiltinSignature &Candidate,
                               const BuiltinCallSite &Site)
    : S(S), Candidate(Candidate), Site(Site), DeducedTy(Site.TemplateArgTy) {
  collectParameters();
  if (!IsArgumentCountValid)
    return;
  for (auto [I, Argument] : llvm::enumerate(Site.Arguments))
    if (!deduceArgument(*Parameters[I], *Argument)) {
      MismatchIndex = I;
      return;
    }
}

void BuiltinMatcher::collectParameters() {
  for (const TypePattern &P : Candidate.Parameters)
    if (getExtentValue(P.Columns))
      Parameters.append(getExtentValue(P.RepeatCount), &P);
  size_t ArgCount = Site.Arguments.size();
  IsArgumentCountValid =
      ArgCount == Parameters.size() ||
      (ArgCount < Parameters.size() && Parameters[ArgCount]->IsOptional);
  if (IsArgumentCountValid)
    Parameters.truncate(ArgCount);
}

//===-- Deduction ---------------------------------------------------------===//

bool BuiltinMatcher::deduceElement(const TypePattern &P, ScalarKind Kind) {
  if (P.Kind != TypePattern::FromSet || IsElementFixed)
    return true;
  if (Candidate.Set.IsStrict && !isLiteral(Kind) &&
      !Candidate.Set.contains(Kind))
    return false;
  Element =
      Element && *Element != Kind ? getCommonScalarKind(*Element, Kind) : Kind;
  IsElementFixed = P.Passing == TypePattern::Ref;
  return true;
}

bool BuiltinMatcher::deduceExtent(Extent E, unsigned ActualSize) {
  if (!E.isVariable())
    return ActualSize >= getExtentValue(E);
  unsigned &MinSize = Extents[E.Kind];
  MinSize = MinSize ? std::min(MinSize, ActualSize) : ActualSize;
  return true;
}

bool BuiltinMatcher::deduceShape(const TypePattern &P, TypeShape Shape) {
  if (Shape.Kind == TypeShape::Scalar)
    return true;
  // An intrinsic must reject the same shapes as in DXC, so that a user-defined
  // overload is selected instead. Methods have no user-defined overloads.
  if (!Site.Object.Type.isNull())
    return isConvertible(Shape, getShape(P));

  switch (P.Shape) {
  case TypePattern::Scalar:
    return false;
  case TypePattern::Vector:
    return Shape.Kind == TypeShape::Vector &&
           deduceExtent(P.Columns, Shape.Columns);
  case TypePattern::Matrix:
    return Shape.Kind == TypeShape::Matrix &&
           deduceExtent(P.Rows, Shape.Rows) &&
           deduceExtent(P.Columns, Shape.Columns);
  case TypePattern::AnyShape:
    if (CommonShape.Kind == TypeShape::Scalar)
      CommonShape = Shape;
    CommonShape.Rows = std::min(CommonShape.Rows, Shape.Rows);
    CommonShape.Columns = std::min(CommonShape.Columns, Shape.Columns);
    return CommonShape.Kind == Shape.Kind;
  case TypePattern::MixedShape:
    std::optional<TypeShape> MergedShape = getCommonShape(CommonShape, Shape);
    CommonShape = MergedShape.value_or(CommonShape);
    return MergedShape.has_value();
  }
  llvm_unreachable("covered switch");
}

static bool isHeapEntry(QualType Type) {
  const CXXRecordDecl *Record = Type->getAsCXXRecordDecl();
  return Record && (Record->getName() == "__resource_heap_entry" ||
                    Record->getName() == "__sampler_heap_entry");
}

/// Replaces a literal element type in \p Type with float or uint.
static QualType replaceLiteralType(QualType Type, const ASTContext &Context) {
  std::optional<NumericType> NumericTy = NumericType::get(Type);
  if (!NumericTy || !isLiteral(NumericTy->Element))
    return Type;
  return NumericTy
      ->cloneWith(isFloat(NumericTy->Element) ? ScalarKind::Float32
                                              : ScalarKind::UInt32)
      .getQualType(Context);
}

bool BuiltinMatcher::deduceObject(const TypePattern &P, QualType Type) {
  if (P.Kind == TypePattern::Element || P.Kind == TypePattern::AnyType)
    return true;
  if (P.Kind == TypePattern::Fixed)
    return Type == P.Type || (isHeapEntry(Type) && ResourceType::get(P.Type));
  if (P.Kind == TypePattern::TemplateParameter) {
    if (DeducedTy.isNull())
      DeducedTy = replaceLiteralType(Type, S.Context);
    return !DeducedTy->isVoidType();
  }

  std::optional<ResourceType> Resource = ResourceType::get(Type);
  if (!Resource || (!DeducedTy.isNull() && DeducedTy != Type))
    return false;
  DeducedTy = Type;
  if (P.Kind == TypePattern::AnySampler)
    return Resource->Class == ResourceClass::Sampler;
  if (P.Kind == TypePattern::AnyUAV)
    return Resource->Class == ResourceClass::UAV;
  return Resource->Class == ResourceClass::SRV &&
         TextureShape::get(Resource->Kind) == Site.Object.Texture;
}

bool BuiltinMatcher::deduceArgument(const TypePattern &P,
                                    const Expr &Argument) {
  QualType Type = Argument.getType();
  if (Type.isNull())
    return false;
  if (P.Passing != TypePattern::Value && Type.isConstQualified())
    return false;
  if (P.Passing == TypePattern::Ref &&
      (!Argument.isLValue() || Argument.refersToBitField()))
    return false;
  if (!P.isNumeric())
    return deduceObject(P, getCanonicalUnqualifiedType(Type));
  std::optional<NumericType> NumericTy = NumericType::get(Type);
  return NumericTy && deduceElement(P, NumericTy->Element) &&
         deduceShape(P, NumericTy->Shape);
}

//===-- Type substitution -------------------------------------------------===//

unsigned BuiltinMatcher::getExtentValue(Extent E) const {
  const TextureShape &Texture = Site.Object.Texture;
  switch (E.Kind) {
  case Extent::N:
  case Extent::R:
  case Extent::C:
    return std::max(Extents[E.Kind], 1u);
  case Extent::Fixed:
    return E.Value;
  case Extent::Axes:
    return Texture.AxisCount;
  case Extent::Coords:
    return Texture.getCoordCount();
  case Extent::CoordsAndLevel:
    return Texture.getCoordCount() + 1;
  case Extent::Offsets:
    return Texture.getOffsetCount();
  case Extent::Sizes:
    return Texture.getSizeCount();
  }
  llvm_unreachable("covered switch");
}

TypeShape BuiltinMatcher::getShape(const TypePattern &P) const {
  switch (P.Shape) {
  case TypePattern::Scalar:
    return {};
  case TypePattern::Vector:
    if (P.Columns.Kind > Extent::Fixed && getExtentValue(P.Columns) == 1)
      return {};
    return TypeShape::getVector(getExtentValue(P.Columns));
  case TypePattern::Matrix:
    return TypeShape::getMatrix(getExtentValue(P.Rows),
                                getExtentValue(P.Columns));
  case TypePattern::AnyShape:
  case TypePattern::MixedShape:
    return CommonShape;
  }
  llvm_unreachable("covered switch");
}

/// Returns the kind that can represent all integer literals of the call. As in
/// DXC, it is unsigned if possible, unless it is also the result's kind.
ScalarKind BuiltinMatcher::getLiteralKind() const {
  LiteralRange Range;
  for (auto [P, Argument] : llvm::zip(Parameters, Site.Arguments))
    if (P->Kind == TypePattern::FromSet)
      Range.addExpr(*Argument, S.Context);
  // For atomic methods, DXC types each arm of a conditional separately, and the
  // common type is unsigned.
  bool IsUnsigned =
      Range.fitsInUInt() ||
      (!Site.Object.Type.isNull() && Range.fitsInInt() && Range.HasNonNegative);
  return IsUnsigned && Candidate.Result.Kind != TypePattern::FromSet
             ? ScalarKind::UInt32
             : Range.getKind();
}

ScalarKind BuiltinMatcher::selectElementKind() const {
  const ElementSet &Set = Candidate.Set;
  ScalarKind Kind = Element.value_or(Set.DefaultKind);
  if (Kind == ScalarKind::LiteralInt) {
    // Prefer an integer kind, so that a bit cast does not convert to float
    // first.
    for (ScalarKind IntegerKind : {getLiteralKind(), ScalarKind::Int16})
      if (Set.contains(IntegerKind))
        return IntegerKind;
    if (Set.IsStrict && Set.contains(ScalarKind::UInt32))
      return ScalarKind::UInt32;
  }
  if (Kind == ScalarKind::LiteralFloat)
    Kind = ScalarKind::Float32;
  return Set.contains(Kind) ? Kind : Set.DefaultKind;
}

static QualType instantiateTemplate(Sema &S, ClassTemplateDecl &Template,
                                    QualType Argument, SourceLocation Loc) {
  TemplateArgumentListInfo Arguments(Loc, Loc);
  Arguments.addArgument(
      S.getTrivialTemplateArgumentLoc(Argument, QualType(), Loc));
  QualType Specialization = S.CheckTemplateIdType(
      ElaboratedTypeKeyword::None, TemplateName(&Template), Loc, Arguments,
      /*Scope=*/nullptr, /*ForNestedNameSpecifier=*/false);
  S.isCompleteType(Loc, Specialization);
  return Specialization;
}

QualType BuiltinMatcher::resolvePattern(const TypePattern &P) {
  switch (P.Kind) {
  case TypePattern::FixedElement:
    // Overload resolution distinguishes the packed types from uint.
    if (P.Shape == TypePattern::Scalar && !P.Type.isNull())
      return P.Type;
    return NumericType{P.ElementKind, getShape(P)}.getQualType(S.Context);
  case TypePattern::FromSet:
    return NumericType{*Element, getShape(P)}.getQualType(S.Context);
  case TypePattern::Component:
    return NumericType::get(Site.Object.Element)
        .value_or(NumericType{ScalarKind::Float32})
        .cloneWith(getShape(P))
        .getQualType(S.Context);
  case TypePattern::Fixed:
    return P.Type;
  case TypePattern::Proxy:
    return instantiateTemplate(S, *P.Template, Site.Object.Owner,
                               Site.Location);
  case TypePattern::Element:
    return Site.Object.Element;
  default:
    return DeducedTy.isNull() ? P.Type : DeducedTy.getUnqualifiedType();
  }
}

static QualType getConstReferenceType(QualType Type,
                                      const ASTContext &Context) {
  return Context.getLValueReferenceType(Type.withConst());
}

QualType BuiltinMatcher::getParameterType(unsigned I) {
  const TypePattern &P = *Parameters[I];
  QualType ArgTy = Site.Arguments[I]->getType();
  QualType Type = P.Kind == TypePattern::AnyType ? ArgTy : resolvePattern(P);
  if (P.Passing == TypePattern::Out)
    return S.Context.getLValueReferenceType(Type);
  if (P.Passing == TypePattern::Ref)
    return getConstReferenceType(ArgTy, S.Context);
  // An aggregate needs no copy, and a resource is identified by its address.
  if (!NumericType::get(Type) &&
      getCanonicalUnqualifiedType(Type) == getCanonicalUnqualifiedType(ArgTy))
    return getConstReferenceType(Type, S.Context);
  return Type;
}

QualType BuiltinMatcher::getResultType() {
  QualType Type = resolvePattern(Candidate.Result);
  if (Candidate.Result.Passing != TypePattern::Ref)
    return Type;
  const std::optional<ResourceType> &Resource = Site.Object.Resource;
  if (Resource && Resource->Class == ResourceClass::UAV)
    return S.Context.getLValueReferenceType(Type);
  return getConstReferenceType(Type, S.Context);
}

QualType BuiltinMatcher::buildFunctionType() {
  if (Candidate.Set.KindMask)
    Element = selectElementKind();
  SmallVector<QualType, 8> Types;
  if (!Site.Object.Type.isNull())
    Types.push_back(getConstReferenceType(Site.Object.Type, S.Context));
  for (unsigned I = 0; I < Parameters.size(); ++I)
    Types.push_back(getParameterType(I).getCanonicalType());
  return S.Context.getFunctionType(getResultType().getCanonicalType(), Types,
                                   {});
}
