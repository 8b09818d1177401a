//===- NodeBuilder.cpp - Builder for unchecked AST nodes ------------------===//

#include "Sema/NodeBuilder.h"
#include "AST/TypeConverter.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace dxfold;
using llvm::APFloat;
using llvm::APSInt;

NumericType NodeBuilder::getFlattenedType(NumericType Type) {
  return Type.Shape.Kind == TypeShape::Matrix
             ? Type.cloneWith(TypeShape::getVector(Type.size()))
             : Type;
}

Expr *NodeBuilder::buildIntegerLiteral(uint64_t Value, ScalarKind Kind,
                                       SourceLocation Loc) {
  return buildLiteral(APValue(APSInt::getUnsigned(Value)), Kind, Loc);
}

Expr *NodeBuilder::buildLiteral(const APValue &Value, ScalarKind Kind,
                                SourceLocation Loc) {
  QualType Type = getQualType(Kind);
  bool IsExact = false;
  if (Kind == ScalarKind::Bool)
    return CXXBoolLiteralExpr::Create(
        Context,
        Value.isInt() ? !Value.getInt().isZero() : !Value.getFloat().isZero(),
        Type, Loc);
  if (isInteger(Kind)) {
    APSInt Result(getBitWidth(Kind), isUnsigned(Kind));
    if (Value.isInt())
      Result = Value.getInt().extOrTrunc(getBitWidth(Kind));
    else
      Value.getFloat().convertToInteger(Result, APFloat::rmTowardZero,
                                        &IsExact);
    return IntegerLiteral::Create(Context, Result, Type, Loc);
  }
  const llvm::fltSemantics &Format = Context.getFloatTypeSemantics(Type);
  APFloat Result = Value.isInt() ? APFloat(Format) : Value.getFloat();
  if (Value.isInt())
    Result.convertFromAPInt(Value.getInt(), Value.getInt().isSigned(),
                            APFloat::rmNearestTiesToEven);
  else
    Result.convert(Format, APFloat::rmNearestTiesToEven, &IsExact);
  return FloatingLiteral::Create(Context, Result, /*isexact=*/true, Type, Loc);
}

Expr *NodeBuilder::buildZero(QualType Type) {
  // CodeGen emits a zero matrix as an array, but stores matrices as vectors.
  if (Type->isConstantMatrixType()) {
    NumericType Matrix = *NumericType::get(Type);
    return buildCast(CK_BitCast, Type.getUnqualifiedType(),
                     buildZero(getQualType(getFlattenedType(Matrix))));
  }
  return new (Context) ImplicitValueInitExpr(Type);
}

Expr *NodeBuilder::buildCast(CastKind Kind, QualType Type, Expr *E,
                             ExprValueKind ValueKind) {
  return ImplicitCastExpr::Create(Context, Type, Kind, E, nullptr, ValueKind,
                                  FPOptionsOverride());
}

Expr *NodeBuilder::buildBinaryOperator(BinaryOperatorKind Op, Expr *LHS,
                                       Expr *RHS, QualType Type,
                                       SourceLocation Loc) {
  if (BinaryOperator::isCompoundAssignmentOp(Op))
    return CompoundAssignOperator::Create(Context, LHS, RHS, Op, Type,
                                          VK_PRValue, OK_Ordinary, Loc,
                                          FPOptionsOverride(), Type, Type);
  return BinaryOperator::Create(Context, LHS, RHS, Op, Type, VK_PRValue,
                                OK_Ordinary, Loc, FPOptionsOverride());
}

Expr *NodeBuilder::buildUnaryOperator(UnaryOperatorKind Op, Expr *Operand,
                                      SourceLocation Loc) {
  return UnaryOperator::Create(Context, Operand, Op, Operand->getType(),
                               VK_PRValue, OK_Ordinary, Loc,
                               /*CanOverflow=*/false, FPOptionsOverride());
}

Expr *NodeBuilder::buildConditional(Expr *Condition, Expr *TrueExpr,
                                    Expr *FalseExpr, SourceLocation Loc) {
  return new (Context)
      ConditionalOperator(Condition, Loc, TrueExpr, Loc, FalseExpr,
                          TrueExpr->getType(), VK_PRValue, OK_Ordinary);
}

Expr *NodeBuilder::buildInitList(QualType Type, ArrayRef<Expr *> Inits,
                                 SourceLocation Loc) {
  auto *List = new (Context) InitListExpr(Context, Loc, Inits, Loc);
  List->setType(Type);
  return List;
}

Expr *NodeBuilder::buildLoad(Expr *E) {
  if (E->isPRValue())
    return E;
  Qualifiers DroppedQuals;
  QualType Type = Context.getUnqualifiedArrayType(E->getType(), DroppedQuals);
  if (Type->isConstantMatrixType())
    return buildCast(CK_BitCast, Type, buildLoad(flattenMatrix(E)));
  // CodeGen copies a struct or an array from only a few kinds of lvalue. It
  // would elide a temporary, and does not support a derived-to-base cast.
  if ((Type->isRecordType() || Type->isArrayType()) &&
      !isa<DeclRefExpr, MemberExpr, ArraySubscriptExpr, OpaqueValueExpr,
           CallExpr>(E)) {
    auto ApplyUnaryOp = [&](UnaryOperatorKind Op, QualType ResultTy,
                            ExprValueKind ValueKind) {
      E = UnaryOperator::Create(Context, E, Op, ResultTy, ValueKind,
                                OK_Ordinary, E->getExprLoc(),
                                /*CanOverflow=*/false, FPOptionsOverride());
    };
    ApplyUnaryOp(UO_AddrOf, Context.getPointerType(Type), VK_PRValue);
    ApplyUnaryOp(UO_Deref, Type, VK_LValue);
  }
  return buildCast(CK_LValueToRValue, Type, E);
}

Expr *NodeBuilder::makeAddressable(Expr *E) {
  if (E->isGLValue() && E->isOrdinaryOrBitFieldObject() &&
      !E->refersToBitField())
    return E;
  E = buildLoad(E);
  return new (Context) MaterializeTemporaryExpr(
      E->getType(), E, /*BoundToLvalueReference=*/true);
}

Expr *NodeBuilder::buildStore(Expr *Target, Expr *Value, SourceLocation Loc) {
  QualType Type = Value->getType();
  if (Type->isConstantMatrixType())
    return restoreMatrixShape(
        buildStore(flattenMatrix(Target), flattenMatrix(Value), Loc),
        *NumericType::get(Type));
  // CodeGen would build a list in place, although its elements may read Target.
  if (!NumericType::get(Type) && !isa<ImplicitCastExpr, CallExpr>(Value))
    Value = buildLoad(makeAddressable(Value));
  return buildBinaryOperator(BO_Assign, Target, Value, Type, Loc);
}

/// CodeGen supports CK_LValueBitCast only in an explicit cast.
Expr *NodeBuilder::buildLValueBitCast(Expr *LValue, QualType Type) {
  if (LValue->getType().isConstQualified())
    Type.addConst();
  SourceLocation Loc = LValue->getExprLoc();
  return CStyleCastExpr::Create(Context, Type, VK_LValue, CK_LValueBitCast,
                                LValue, nullptr, FPOptionsOverride(),
                                Context.getTrivialTypeSourceInfo(
                                    Context.getLValueReferenceType(Type), Loc),
                                Loc, Loc);
}

QualType NodeBuilder::getArrayType(QualType Element, unsigned Count) {
  return Context.getConstantArrayType(Element, llvm::APInt(32, Count), nullptr,
                                      ArraySizeModifier::Normal, 0);
}

Expr *NodeBuilder::flattenMatrix(Expr *E) {
  if (!E->getType()->isConstantMatrixType())
    return E;
  QualType Type =
      getQualType(getFlattenedType(*NumericType::get(E->getType())));
  if (E->isGLValue())
    return buildLValueBitCast(E, Type);
  auto *Cast = dyn_cast<ImplicitCastExpr>(E);
  return Cast && Cast->getCastKind() == CK_BitCast &&
                 Cast->getSubExpr()->getType() == Type
             ? Cast->getSubExpr()
             : buildCast(CK_BitCast, Type, E);
}

Expr *NodeBuilder::restoreMatrixShape(Expr *Vector, NumericType Type) {
  if (Type.Shape.Kind != TypeShape::Matrix)
    return Vector;
  return Vector->isGLValue() ? buildLValueBitCast(Vector, getQualType(Type))
                             : buildCast(CK_BitCast, getQualType(Type), Vector);
}

Expr *NodeBuilder::buildArrayElement(Expr *Array, Expr *Index,
                                     SourceLocation Loc) {
  QualType Element = Context.getAsArrayType(Array->getType())->getElementType();
  Expr *Ptr =
      buildCast(CK_ArrayToPointerDecay, Context.getPointerType(Element), Array);
  return new (Context)
      ArraySubscriptExpr(Ptr, Index, Element, VK_LValue, OK_Ordinary, Loc);
}

Expr *NodeBuilder::buildFieldAccess(Expr *Struct, FieldDecl *Field,
                                    SourceLocation Loc) {
  MemberExpr *Member = MemberExpr::CreateImplicit(
      Context, Struct, /*IsArrow=*/false, Field, Field->getType(), VK_LValue,
      Field->isBitField() ? OK_BitField : OK_Ordinary);
  Member->setMemberLoc(Loc);
  return Member;
}

SmallVector<Expr *> NodeBuilder::buildSubobjects(Expr *Struct,
                                                 bool UseStorageUnits,
                                                 SourceLocation Loc) {
  CXXRecordDecl *Record = Struct->getType()->getAsCXXRecordDecl();
  auto BuildStorageUnit = [&](const FieldDecl *Field, uint32_t Offset) {
    QualType ByteArrayTy = getArrayType(
        Context.CharTy,
        Context.getTypeSizeInChars(Struct->getType()).getQuantity());
    return buildLValueBitCast(
        buildArrayElement(buildLValueBitCast(Struct, ByteArrayTy),
                          buildIntegerLiteral(Offset, ScalarKind::UInt32, Loc),
                          Loc),
        Field->getType());
  };
  SmallVector<uint32_t> Offsets;
  if (UseStorageUnits)
    Offsets = computeStorageUnitOffsets(*Record);
  SmallVector<Expr *> Subobjects;
  for (CXXBaseSpecifier &Base : Record->bases())
    Subobjects.push_back(buildBaseCast(Struct, &Base));
  for (auto [I, Field] : llvm::enumerate(Record->fields()))
    if (!Field->isUnnamedBitField())
      Subobjects.push_back(UseStorageUnits && Field->isBitField()
                               ? BuildStorageUnit(Field, Offsets[I])
                               : buildFieldAccess(Struct, Field, Loc));
  return Subobjects;
}

Expr *NodeBuilder::buildBaseCast(Expr *Struct, CXXBaseSpecifier *Base) {
  QualType Type =
      Base->getType().withCVRQualifiers(Struct->getType().getCVRQualifiers());
  CXXCastPath Path = {Base};
  return ImplicitCastExpr::Create(Context, Type, CK_UncheckedDerivedToBase,
                                  Struct, &Path, VK_LValue,
                                  FPOptionsOverride());
}

Expr *NodeBuilder::buildMatrixRow(Expr *Matrix, Expr *Index,
                                  SourceLocation Loc) {
  // An array of float3 would have padding, so the rows are arrays of scalars.
  NumericType Type = *NumericType::get(Matrix->getType());
  QualType RowArrayTy =
      getArrayType(getArrayType(getQualType(Type.Element), Type.Shape.Columns),
                   Type.Shape.Rows);
  return buildLValueBitCast(
      buildArrayElement(buildLValueBitCast(Matrix, RowArrayTy), Index, Loc),
      getQualType(Type.cloneWith(TypeShape::getVector(Type.Shape.Columns))));
}

Expr *NodeBuilder::buildSwizzle(Expr *Vector, ArrayRef<uint32_t> Indices,
                                QualType Type, SourceLocation Loc) {
  SmallString<20> Name("s");
  for (uint32_t ComponentIndex : Indices)
    Name += llvm::hexdigit(ComponentIndex);
  if (Vector->getType().isConstQualified())
    Type.addConst();
  return new (Context)
      ExtVectorElementExpr(Type, Vector->isGLValue() ? VK_LValue : VK_PRValue,
                           Vector, Context.Idents.get(Name), Loc);
}

/// If \p Vector is an lvalue swizzle, replaces it with its base and sets
/// \p Indices to the selected components.
static bool lookThroughSwizzle(Expr *&Vector,
                               SmallVectorImpl<uint32_t> &Indices) {
  auto *Swizzle = dyn_cast<ExtVectorElementExpr>(Vector->IgnoreParens());
  if (!Swizzle || !Swizzle->isGLValue())
    return false;
  Swizzle->getEncodedElementAccess(Indices);
  Vector = Swizzle->getBase();
  return true;
}

Expr *NodeBuilder::buildComponent(Expr *Vector, Expr *Index,
                                  SourceLocation Loc) {
  NumericType Type = *NumericType::get(Vector->getType());
  QualType ScalarTy = getQualType(Type.Element);
  auto *ConstantIndex = dyn_cast<IntegerLiteral>(Index);
  if (Vector->isPRValue()) {
    // Clang can evaluate a swizzle but not a subscript, and needs a temporary
    // to emit a swizzle. The cast disables CodeGen's special case for swizzles
    // in initializer lists.
    if (ConstantIndex && Vector->isEvaluatable(Context))
      return buildCast(CK_NoOp, ScalarTy,
                       buildSwizzle(Vector,
                                    ConstantIndex->getValue().getZExtValue(),
                                    ScalarTy, Loc));
    return new (Context) ArraySubscriptExpr(Vector, Index, ScalarTy, VK_PRValue,
                                            OK_Ordinary, Loc);
  }

  if (SmallVector<uint32_t, 4> Indices; lookThroughSwizzle(Vector, Indices)) {
    SmallVector<Expr *, 4> IndexLiterals;
    for (uint32_t ComponentIndex : Indices)
      IndexLiterals.push_back(
          buildIntegerLiteral(ComponentIndex, ScalarKind::UInt32, Loc));
    NumericType IndexVectorTy = Type.cloneWith(ScalarKind::UInt32);
    Index = ConstantIndex
                ? IndexLiterals[ConstantIndex->getValue().getZExtValue()]
                : buildComponent(buildInitList(getQualType(IndexVectorTy),
                                               IndexLiterals, Loc),
                                 Index, Loc);
    Type = *NumericType::get(Vector->getType());
  }
  return buildArrayElement(
      buildLValueBitCast(Vector, getArrayType(ScalarTy, Type.size())), Index,
      Loc);
}

Expr *NodeBuilder::buildComponents(Expr *Vector, ArrayRef<uint32_t> Indices,
                                   SourceLocation Loc) {
  NumericType SourceTy = *NumericType::get(Vector->getType());
  if (llvm::equal(Indices, llvm::seq(SourceTy.size())))
    return Vector;
  QualType Type =
      getQualType(SourceTy.cloneWith(TypeShape::getVector(Indices.size())));
  if (Vector->isGLValue() && Indices.size() == 1)
    return buildLValueBitCast(
        buildComponent(Vector,
                       buildIntegerLiteral(Indices[0], ScalarKind::UInt32, Loc),
                       Loc),
        Type);
  if (Vector->isGLValue()) {
    SmallVector<uint32_t, 4> InnerIndices, ComposedIndices(Indices);
    if (lookThroughSwizzle(Vector, InnerIndices))
      for (uint32_t &ComponentIndex : ComposedIndices)
        ComponentIndex = InnerIndices[ComponentIndex];
    return buildSwizzle(Vector, ComposedIndices, Type, Loc);
  }

  SmallVector<Expr *, 8> Operands = {Vector, buildZero(Vector->getType())};
  for (uint32_t ComponentIndex : Indices)
    Operands.push_back(ConstantExpr::Create(
        Context, buildIntegerLiteral(ComponentIndex, ScalarKind::Int32, Loc),
        APValue(
            APSInt(llvm::APInt(32, ComponentIndex), /*isUnsigned=*/false))));
  return new (Context) ShuffleVectorExpr(Context, Operands, Type, Loc, Loc);
}

Expr *NodeBuilder::makeDependent(Expr *E) {
  return buildCast(CK_Dependent, Context.DependentTy, E);
}

Expr *ExprSequence::bindValue(Expr *E) {
  if (isa<IntegerLiteral, FloatingLiteral, OpaqueValueExpr, DeclRefExpr>(E))
    return E;
  if (E->isPRValue() && !NumericType::get(E->getType()))
    E = Nodes.makeAddressable(E);
  Exprs.push_back(new (Nodes.Context) OpaqueValueExpr(
      E->getExprLoc(), E->getType(), E->getValueKind(), E->getObjectKind(), E));
  return Exprs.back();
}

Expr *ExprSequence::finish(Expr *Result) {
  if (Exprs.empty())
    return Result;
  // A leaf node as the syntactic form keeps traversal of nested sequences
  // linear.
  Expr *SyntacticForm = new (Nodes.Context)
      OpaqueValueExpr(Result->getExprLoc(), Result->getType(), VK_PRValue);
  // PseudoObjectExpr has a 16-bit operand count, so longer sequences are
  // nested.
  constexpr size_t MaxSemanticExprs = UINT16_MAX - 2;
  for (ArrayRef<Expr *> RemainingExprs = Exprs; !RemainingExprs.empty();) {
    SmallVector<Expr *, 8> Semantics(
        RemainingExprs.take_back(MaxSemanticExprs));
    RemainingExprs = RemainingExprs.drop_back(Semantics.size());
    Semantics.push_back(Result);
    Result = PseudoObjectExpr::Create(Nodes.Context, SyntacticForm, Semantics,
                                      Semantics.size() - 1);
  }
  return Result;
}

const Expr *dxfold::getRootObject(const Expr *E) {
  while (true) {
    E = E->IgnoreParens();
    if (const auto *Member = dyn_cast<MemberExpr>(E);
        Member && !isa<VarDecl>(Member->getMemberDecl()))
      E = Member->getBase();
    else if (const auto *Cast = dyn_cast<CastExpr>(E))
      E = Cast->getSubExpr();
    else if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E))
      E = Subscript->getLHS();
    else if (const auto *Swizzle = dyn_cast<ExtVectorElementExpr>(E))
      E = Swizzle->getBase();
    else if (const auto *Sequence = dyn_cast<PseudoObjectExpr>(E);
             Sequence && E->isGLValue())
      E = Sequence->getResultExpr();
    else
      return E;
  }
}

const VarDecl *dxfold::findRootVariable(const Expr *E,
                                        bool LookThroughHandles) {
  E = getRootObject(E);
  if (const auto *Reference = dyn_cast<DeclRefExpr>(E))
    return dyn_cast<VarDecl>(Reference->getDecl());
  if (const auto *StaticMember = dyn_cast<MemberExpr>(E))
    return cast<VarDecl>(StaticMember->getMemberDecl());
  if (LookThroughHandles && isa<CallExpr>(E) && E->isGLValue())
    return findRootVariable(cast<CallExpr>(E)->getArg(0), LookThroughHandles);
  return nullptr;
}
