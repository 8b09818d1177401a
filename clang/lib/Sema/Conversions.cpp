//===- Conversions.cpp - Implicit conversions and casts -------------------===//

#include "AST/ResourceTypes.h"
#include "Sema/Checker.h"

using namespace clang;
using namespace dxfold;
using llvm::dxil::ResourceClass;
using llvm::dxil::ResourceKind;

static CastKind getScalarCastKind(ScalarKind From, ScalarKind To) {
  if (To == ScalarKind::Bool)
    return isFloat(From) ? CK_FloatingToBoolean : CK_IntegralToBoolean;
  if (isFloat(From))
    return isFloat(To) ? CK_FloatingCast : CK_FloatingToIntegral;
  return isFloat(To) ? CK_IntegralToFloating : CK_IntegralCast;
}

/// Converts the elements of the scalar or vector prvalue \p E to \p To.
static Expr *convertElements(Checker &C, Expr *E, ScalarKind To) {
  NumericType From = *NumericType::get(E->getType());
  if (E->getType()->isEnumeralType())
    E = C.Nodes.buildCast(CK_IntegralCast, C.Nodes.getQualType(From), E);
  if (From.Element == To)
    return E;
  if (isLiteral(From.Element) || isa<IntegerLiteral, FloatingLiteral>(E))
    if (Expr *Literal = C.convertLiteral(E, To))
      return Literal;

  QualType Type = C.Nodes.getQualType(From.cloneWith(To));
  if (From.Shape.Kind == TypeShape::Scalar)
    return C.Nodes.buildCast(getScalarCastKind(From.Element, To), Type, E);
  SourceLocation Loc = E->getExprLoc();
  // Clang's evaluator would truncate each component to one bit.
  if (To == ScalarKind::Bool)
    return C.Nodes.buildBinaryOperator(
        BO_NE, E, C.Nodes.buildZero(E->getType()), Type, Loc);
  return ConvertVectorExpr::Create(
      C.Context, E, C.Context.getTrivialTypeSourceInfo(Type, Loc), Type,
      VK_PRValue, OK_Ordinary, Loc, Loc, FPOptionsOverride());
}

/// Returns the flattened indices of the components of \p From that \p To keeps.
static SmallVector<uint32_t, 16> getTruncationIndices(TypeShape From,
                                                      TypeShape To) {
  bool IsMatrixToMatrix =
      From.Kind == TypeShape::Matrix && To.Kind == TypeShape::Matrix;
  SmallVector<uint32_t, 16> Indices;
  for (unsigned I = 0; I != To.size(); ++I)
    Indices.push_back(
        IsMatrixToMatrix ? I / To.Columns * From.Columns + I % To.Columns : I);
  return Indices;
}

/// Several types share each 16-bit kind and UInt32. They differ only in
/// overload resolution.
static Expr *buildEquivalentTypeCast(NodeBuilder &Nodes, Expr *E, QualType To) {
  return Nodes.Context.hasSameUnqualifiedType(E->getType(), To)
             ? E
             : Nodes.buildCast(CK_BitCast, To.getUnqualifiedType(), E);
}

static bool hasMultipleTypes(ScalarKind Kind) {
  return getBitWidth(Kind) == 16 || Kind == ScalarKind::UInt32;
}

static QualType getScalarType(QualType Type) {
  if (const auto *Vector = Type->getAs<VectorType>())
    return Vector->getElementType();
  const auto *Matrix = Type->getAs<MatrixType>();
  return Matrix ? Matrix->getElementType() : Type.getUnqualifiedType();
}

Expr *Checker::preserveScalarType(Expr *Result, ArrayRef<Expr *> Operands) {
  std::optional<NumericType> Type =
      Result ? NumericType::get(Result->getType()) : std::nullopt;
  if (!Type || getBitWidth(Type->Element) != 16)
    return Result;
  QualType ScalarTy;
  for (const Expr *Operand : Operands) {
    std::optional<NumericType> OperandTy = NumericType::get(Operand->getType());
    if (!OperandTy || OperandTy->Element != Type->Element)
      continue;
    QualType OperandScalarTy =
        getScalarType(Operand->getType()).getCanonicalType();
    if (OperandScalarTy->isEnumeralType() ||
        (!ScalarTy.isNull() && ScalarTy != OperandScalarTy))
      return Result;
    ScalarTy = OperandScalarTy;
  }
  return ScalarTy.isNull()
             ? Result
             : buildEquivalentTypeCast(
                   Nodes, Result, Type->Shape.getQualType(ScalarTy, Context));
}

/// A vector of a literal type yields a constant or a conditional of constants,
/// so that its values can still determine its type.
static Expr *getFirstComponent(NodeBuilder &Nodes, Expr *Vector) {
  if (isLiteral(NumericType::get(Vector->getType())->Element)) {
    Expr *Inner = Vector->IgnoreParens();
    if (auto *Splat = dyn_cast<ImplicitCastExpr>(Inner);
        Splat && Splat->getCastKind() == CK_VectorSplat)
      return Splat->getSubExpr();
    if (auto *Conditional = dyn_cast<ConditionalOperator>(Inner)) {
      Expr *TrueExpr = getFirstComponent(Nodes, Conditional->getTrueExpr());
      Expr *FalseExpr = getFirstComponent(Nodes, Conditional->getFalseExpr());
      return Nodes.buildConditional(Conditional->getCond(), TrueExpr, FalseExpr,
                                    Conditional->getQuestionLoc());
    }
  }
  SourceLocation Loc = Vector->getExprLoc();
  return Nodes.buildComponent(
      Vector, Nodes.buildIntegerLiteral(0, ScalarKind::UInt32, Loc), Loc);
}

Expr *Checker::convertNumeric(Expr *E, NumericType To) {
  NumericType From = *NumericType::get(E->getType());
  E = Nodes.buildLoad(E);
  if (hasMultipleTypes(From.Element) && !E->getType()->isEnumeralType())
    E = buildEquivalentTypeCast(Nodes, E, Nodes.getQualType(From));
  if (From == To && !E->getType()->isEnumeralType())
    return E;
  SourceLocation Loc = E->getExprLoc();
  E = Nodes.flattenMatrix(E);
  if (isLiteral(From.Element))
    E = convertElements(*this, E, To.Element);

  if (From.size() != 1 && To.Shape.Kind != TypeShape::Scalar) {
    E = Nodes.buildComponents(E, getTruncationIndices(From.Shape, To.Shape),
                              Loc);
    return Nodes.restoreMatrixShape(convertElements(*this, E, To.Element), To);
  }
  if (From.Shape.Kind != TypeShape::Scalar)
    E = getFirstComponent(Nodes, E);
  E = convertElements(*this, E, To.Element);
  if (To.Shape.Kind == TypeShape::Scalar)
    return E;
  return Nodes.restoreMatrixShape(
      Nodes.buildCast(CK_VectorSplat,
                      Nodes.getQualType(NodeBuilder::getFlattenedType(To)), E),
      To);
}

void Checker::warnIfTruncated(const Expr *E, TypeShape To) {
  if (NumericType::get(E->getType())->size() > To.size())
    report(E->getExprLoc(), Diag::VectorTruncation) << E->getSourceRange();
}

static bool isDerivedFrom(QualType Derived, QualType Base) {
  const CXXRecordDecl *DerivedDecl = Derived->getAsCXXRecordDecl();
  const CXXRecordDecl *BaseDecl = Base->getAsCXXRecordDecl();
  return DerivedDecl && BaseDecl && DerivedDecl->hasDefinition() &&
         DerivedDecl->isDerivedFrom(BaseDecl);
}

Expr *Checker::buildBaseSubobject(Expr *E, QualType Base) {
  E = Nodes.makeAddressable(E);
  for (CXXBaseSpecifier &DirectBase :
       E->getType()->getAsCXXRecordDecl()->bases())
    if (Context.hasSameUnqualifiedType(DirectBase.getType(), Base) ||
        isDerivedFrom(DirectBase.getType(), Base))
      return buildBaseSubobject(Nodes.buildBaseCast(E, &DirectBase), Base);
  return E;
}

/// Returns the T of a ConstantBuffer<T> or TextureBuffer<T>, or null.
static QualType getBufferContentsType(QualType Type) {
  std::optional<ResourceType> Resource = ResourceType::get(Type);
  return Resource && (Resource->Kind == ResourceKind::CBuffer ||
                      Resource->Kind == ResourceKind::TBuffer)
             ? Resource->Element
             : QualType();
}

Expr *Checker::buildBufferContents(Expr *E) {
  if (getBufferContentsType(E->getType()).isNull())
    return E;
  return buildMethodCall(
      {&Context.Idents.get("__contents"), E->getExprLoc(), E});
}

/// Whether \p From is an entry of the heap that holds descriptors of \p To.
static bool isMatchingHeapEntry(QualType From, QualType To) {
  const CXXRecordDecl *Entry = From->getAsCXXRecordDecl();
  std::optional<ResourceType> Resource = ResourceType::get(To);
  return Entry && Resource &&
         Entry->getName() == (Resource->Class == ResourceClass::Sampler
                                  ? "__sampler_heap_entry"
                                  : "__resource_heap_entry");
}

static Expr *buildHeapResource(Checker &C, Expr *Entry, QualType To,
                               const DeclaratorDecl *DestDecl) {
  SourceLocation Loc = Entry->getExprLoc();
  HeapView View{.Type = To.getUnqualifiedType(), .Location = Loc};
  if (DestDecl) {
    View.ResourceModifiers =
        C.Annotations.getModifiers(*DestDecl) & Modifiers::GloballyCoherent;
    View.ElementModifiers = C.Annotations.getElementModifiers(
        *DestDecl, C.Target.HonorsElementOrientation);
  }
  std::vector<HeapView> &Views = C.Decls.HeapViews;
  size_t Index =
      llvm::find_if(Views,
                    [&](const HeapView &Other) {
                      return C.Context.hasSameType(Other.Type, View.Type) &&
                             Other.ResourceModifiers ==
                                 View.ResourceModifiers &&
                             Other.ElementModifiers == View.ElementModifiers;
                    }) -
      Views.begin();
  if (Index == Views.size())
    Views.push_back(View);

  const CXXRecordDecl *Resource = To->getAsCXXRecordDecl();
  SmallVector<Expr *, 8> Inits;
  for (const CXXBaseSpecifier &Base : Resource->bases())
    Inits.push_back(C.Nodes.buildZero(Base.getType()));
  Inits.push_back(C.buildFromLeaves(
      Resource->field_begin()->getType(),
      {C.Nodes.buildIntegerLiteral(Index + 1, ScalarKind::UInt32, Loc), Entry},
      Loc));
  return C.Nodes.buildInitList(View.Type, Inits, Loc);
}

static bool isAggregate(QualType Type) {
  return Type->isConstantArrayType() ||
         (Type->isRecordType() && !ResourceType::get(Type));
}

/// Arrays and structs convert implicitly if they have the same leaf types. From
/// HLSL 2021 on, a struct converts only to an unnamed struct, which a cast
/// cannot name.
static bool isElementwiseConvertible(Checker &C, QualType From, QualType To) {
  const RecordDecl *DestStruct = To->getAsRecordDecl();
  bool IsToUnnamedStruct =
      DestStruct && From->isRecordType() && !DestStruct->hasNameForLinkage();
  if (C.LanguageVersion >= 2021 && (From->isRecordType() || DestStruct) &&
      !IsToUnnamedStruct)
    return false;
  return isAggregate(From) && isAggregate(To) && C.haveSameLeaves(From, To);
}

std::optional<uint64_t> Checker::getImplicitConversionCost(QualType From,
                                                           QualType To) {
  constexpr uint64_t MinCost = 1, ElementwiseCost = uint64_t(1) << 56;
  if (Context.hasSameUnqualifiedType(From, To))
    return 0;
  std::optional<NumericType> Source = NumericType::get(From),
                             Target = NumericType::get(To);
  if (Source && Target) {
    if (To->isEnumeralType() || !isConvertible(Source->Shape, Target->Shape))
      return std::nullopt;
    return std::max(getConversionCost(*Source, *Target), MinCost);
  }
  if (QualType ContentsTy = getBufferContentsType(From); !ContentsTy.isNull())
    return getImplicitConversionCost(ContentsTy, To);
  // Unbounded and bounded arrays of one element type convert to each other.
  if (To->isIncompleteArrayType() || From->isIncompleteArrayType())
    return From->isArrayType() && To->isArrayType() &&
                   Context.hasSameUnqualifiedType(
                       Context.getAsArrayType(From)->getElementType(),
                       Context.getAsArrayType(To)->getElementType())
               ? std::optional(MinCost)
               : std::nullopt;
  if (!S.isCompleteType(SourceLocation(), To))
    return std::nullopt;
  if (isDerivedFrom(From, To) || isMatchingHeapEntry(From, To))
    return MinCost;
  if (isElementwiseConvertible(*this, From, To))
    return ElementwiseCost;
  return std::nullopt;
}

/// Returns null, without an error, if there is no such conversion.
static Expr *convertBetweenNumericTypes(Checker &C, Expr *E, QualType To,
                                        ConversionKind Kind) {
  NumericType From = *NumericType::get(E->getType()),
              Target = *NumericType::get(To);
  if (!isConvertible(From.Shape, Target.Shape))
    return nullptr;
  if (Kind == ConversionKind::Implicit)
    C.warnIfTruncated(E, Target.Shape);
  E = C.convertNumeric(E, Target);
  if (!To->isEnumeralType())
    return buildEquivalentTypeCast(C.Nodes, E, To);
  return Kind == ConversionKind::Explicit
             ? C.Nodes.buildCast(CK_IntegralCast, To.getUnqualifiedType(), E)
             : nullptr;
}

Expr *Checker::convertExpr(Expr *E, QualType To, ConversionKind Kind,
                           const DeclaratorDecl *DestDecl) {
  if (auto *List = dyn_cast<InitListExpr>(E);
      List && E->getType()->isVoidType())
    return buildFromInitList(To, List);
  QualType From = E->getType();
  if (Context.hasSameUnqualifiedType(From, To))
    return Nodes.buildLoad(E);

  SourceLocation Loc = E->getExprLoc();
  std::optional<NumericType> Source = NumericType::get(From);
  if (Source && NumericType::get(To)) {
    if (Expr *Result = convertBetweenNumericTypes(*this, E, To, Kind))
      return Result;
  } else if (S.RequireCompleteType(Loc, To, diag::err_incomplete_type)) {
    return nullptr;
  } else if (!getBufferContentsType(From).isNull() && !ResourceType::get(To)) {
    E = buildBufferContents(E);
    return E ? convertExpr(E, To, Kind) : nullptr;
  } else if (isDerivedFrom(From, To)) {
    return Nodes.buildLoad(buildBaseSubobject(E, To));
  } else if (From->isIncompleteArrayType() &&
             getImplicitConversionCost(From, To)) {
    return Nodes.buildLoad(Nodes.buildLValueBitCast(E, To));
  } else if (isMatchingHeapEntry(From, To)) {
    return buildHeapResource(*this, E, To, DestDecl);
  } else if (Kind == ConversionKind::Implicit) {
    if (isElementwiseConvertible(*this, From, To))
      return buildFromLeaves(To, E, Loc);
  } else if (Source && Source->size() == 1 && isAggregate(To)) {
    return buildAggregateSplat(To, E);
  } else if ((Source || isAggregate(From)) &&
             (NumericType::get(To) || isAggregate(To)) &&
             countLeaves(From) >= countLeaves(To)) {
    return buildFromLeaves(To, E, Loc);
  }
  report(Loc, Diag::InvalidConversion)
      << (Kind == ConversionKind::Explicit) << From.getUnqualifiedType()
      << To.getUnqualifiedType() << E->getSourceRange();
  return nullptr;
}

Expr *Checker::buildCast(QualType To, Expr *E, SourceLocation Loc) {
  if (To->isVoidType())
    return Nodes.buildCast(CK_ToVoid, Context.VoidTy, E);
  // A cast that only selects a subobject or components of an lvalue is
  // assignable.
  QualType From = E->getType();
  if (E->isLValue() && !From.isConstant(Context)) {
    if (Context.hasSameUnqualifiedType(From, To))
      return E;
    if (isDerivedFrom(From, To))
      return buildBaseSubobject(E, To);
    std::optional<NumericType> Source = NumericType::get(From),
                               Target = NumericType::get(To);
    if (Source && Target && Source->Element == Target->Element &&
        Context.hasSameUnqualifiedType(To, Nodes.getQualType(*Target)) &&
        Source->Shape.Kind != TypeShape::Scalar &&
        Target->Shape.Kind != TypeShape::Matrix &&
        Source->size() >= Target->size() &&
        isConvertible(Source->Shape, Target->Shape))
      return Target->Shape.Kind == TypeShape::Scalar
                 ? Nodes.buildComponent(
                       Nodes.flattenMatrix(E),
                       Nodes.buildIntegerLiteral(0, ScalarKind::UInt32, Loc),
                       Loc)
                 : Nodes.buildComponents(
                       Nodes.flattenMatrix(E),
                       getTruncationIndices(Source->Shape, Target->Shape), Loc);
    if (isAggregate(To) || To->isConstantMatrixType()) {
      E = convertExpr(E, To, ConversionKind::Explicit);
      ReshapingCasts.insert(E);
      return E;
    }
  }
  return convertExpr(E, To, ConversionKind::Explicit);
}

Expr *Checker::checkCondition(Expr *E) {
  std::optional<NumericType> Type = NumericType::get(E->getType());
  if (Type && Type->size() == 1)
    return convertNumeric(E, {ScalarKind::Bool});
  report(E->getExprLoc(), Diag::ConditionNotScalar)
      << E->getType() << E->getSourceRange();
  return nullptr;
}

Expr *Checker::checkSwitchCondition(Expr *E) {
  std::optional<NumericType> Type = NumericType::get(E->getType());
  if (Type && Type->size() == 1)
    return convertNumeric(
        E, {isFloat(Type->Element)
                ? ScalarKind::Int32
                : getCommonScalarKind(Type->Element, ScalarKind::Int32)});
  report(E->getExprLoc(), Diag::SwitchConditionNotScalar)
      << E->getType() << E->getSourceRange();
  return nullptr;
}
