//===- Operators.cpp - Unary, binary and conditional operators ------------===//
//
// All operators are elementwise, on operands converted to a common type.
//
//===----------------------------------------------------------------------===//

#include "AST/LiteralRange.h"
#include "Sema/Checker.h"

using namespace clang;
using namespace dxfold;

static bool isLiteralNode(const Expr *E) {
  return isa<IntegerLiteral, FloatingLiteral>(E->IgnoreParens());
}

static DeclarationName getOperatorName(Checker &C, OverloadedOperatorKind Op) {
  return C.Context.DeclarationNames.getCXXOperatorName(Op);
}

static Expr *reportInvalidOperands(Checker &C, StringRef Spelling,
                                   const Expr *LHS, const Expr *RHS,
                                   SourceLocation Loc) {
  C.report(Loc, Diag::InvalidBinaryOperands)
      << Spelling << LHS->getType().getUnqualifiedType()
      << RHS->getType().getUnqualifiedType() << LHS->getSourceRange()
      << RHS->getSourceRange();
  return nullptr;
}

/// Both operands have the type \p Type, which for a comparison is not the type
/// of the result.
static Expr *buildElementwiseOperator(Checker &C, BinaryOperatorKind Op,
                                      Expr *LHS, Expr *RHS, NumericType Type,
                                      SourceLocation Loc) {
  NodeBuilder &Nodes = C.Nodes;
  NumericType FlatTy = NodeBuilder::getFlattenedType(Type);
  RHS = Nodes.flattenMatrix(RHS);
  // CodeGen masks the shift amount, but Clang's evaluator does not.
  if (BinaryOperator::isShiftOp(Op)) {
    uint64_t Mask = getBitWidth(Type.Element) - 1;
    auto *Count = dyn_cast<IntegerLiteral>(RHS);
    RHS = Count
              ? Nodes.buildIntegerLiteral(
                    Count->getValue().getZExtValue() & Mask, Type.Element, Loc)
              : Nodes.buildBinaryOperator(
                    BO_And, RHS,
                    C.convertNumeric(
                        Nodes.buildIntegerLiteral(Mask, Type.Element, Loc),
                        FlatTy),
                    Nodes.getQualType(FlatTy), Loc);
  }
  if (BinaryOperator::isComparisonOp(Op))
    Type.Element = FlatTy.Element = ScalarKind::Bool;
  return Nodes.restoreMatrixShape(
      Nodes.buildBinaryOperator(Op, Nodes.flattenMatrix(LHS), RHS,
                                Nodes.getQualType(FlatTy), Loc),
      Type);
}

static ScalarKind getOperationScalarKind(BinaryOperatorKind Op, ScalarKind LHS,
                                         ScalarKind RHS) {
  if (BinaryOperator::isLogicalOp(Op))
    return ScalarKind::Bool;
  ScalarKind Element = getCommonScalarKind(LHS, RHS);
  if (BinaryOperator::isShiftOp(Op) && !isLiteral(Element))
    Element = !isLiteral(LHS)             ? LHS
              : RHS == ScalarKind::UInt32 ? RHS
                                          : ScalarKind::Int32;
  bool KeepsBool =
      BinaryOperator::isBitwiseOp(Op) || BinaryOperator::isComparisonOp(Op);
  return Element == ScalarKind::Bool && !KeepsBool ? ScalarKind::Int32
                                                   : Element;
}

/// If \p Operand is a conditional of scalar literals, applies \p BuildOperation
/// to each arm, so that the result is computed in 64 bits at compile time.
/// Otherwise returns null.
static Expr *
distributeOverConditional(Checker &C, Expr *Operand,
                          llvm::function_ref<Expr *(Expr *)> BuildOperation) {
  auto *Conditional = dyn_cast<ConditionalOperator>(Operand->IgnoreParens());
  if (!Conditional || !Conditional->getType()->isScalarType())
    return nullptr;
  Expr *TrueExpr = BuildOperation(Conditional->getTrueExpr());
  Expr *FalseExpr =
      TrueExpr ? BuildOperation(Conditional->getFalseExpr()) : nullptr;
  if (!FalseExpr ||
      !C.Context.hasSameType(TrueExpr->getType(), FalseExpr->getType()))
    return nullptr;
  return C.Nodes.buildConditional(Conditional->getCond(), TrueExpr, FalseExpr,
                                  Conditional->getQuestionLoc());
}

/// Whether \p E is a nonzero integer literal that truncates to zero in \p Kind.
static bool truncatesToZero(Checker &C, Expr *E, ScalarKind Kind) {
  if (!isInteger(Kind) ||
      NumericType::get(E->getType()) != NumericType{ScalarKind::LiteralInt})
    return false;
  auto *Literal = dyn_cast_if_present<IntegerLiteral>(C.foldToLiteral(E));
  return Literal && !Literal->getValue().isZero() &&
         Literal->getValue().countr_zero() >= getBitWidth(Kind);
}

static Expr *buildArithmetic(Checker &C, BinaryOperatorKind Op, Expr *LHS,
                             Expr *RHS, SourceLocation Loc);

/// Only constants may keep a literal type, or the shader would compute in 64
/// bits at run time.
static Expr *buildNonConstantLiteralOp(Checker &C, BinaryOperatorKind Op,
                                       Expr *LHS, Expr *RHS,
                                       SourceLocation Loc) {
  Expr *Result = nullptr;
  if (Expr *Constant = C.foldToLiteral(RHS))
    Result = distributeOverConditional(C, LHS, [&](Expr *Arm) {
      return buildArithmetic(C, Op, Arm, Constant, Loc);
    });
  else if (Expr *Constant = C.foldToLiteral(LHS))
    Result = distributeOverConditional(C, RHS, [&](Expr *Arm) {
      return buildArithmetic(C, Op, Constant, Arm, Loc);
    });
  if (Result)
    return Result;
  NumericType LHSTy = *NumericType::get(LHS->getType()),
              RHSTy = *NumericType::get(RHS->getType());
  if (LHSTy.Element != ScalarKind::LiteralInt ||
      RHSTy.Element != LHSTy.Element) {
    LHS = C.applyDefaultLiteralType(LHS);
    return buildArithmetic(C, Op, LHS, C.applyDefaultLiteralType(RHS), Loc);
  }
  LiteralRange Range, RHSRange;
  Range.addExpr(*LHS, C.Context);
  RHSRange.addExpr(*RHS, C.Context);
  Range.addOperation(Op, RHSRange);
  LHS = C.convertNumeric(LHS, LHSTy.cloneWith(Range.getKind()));
  RHS = C.convertNumeric(RHS, RHSTy.cloneWith(Range.getKind()));
  return buildArithmetic(C, Op, LHS, RHS, Loc);
}

static Expr *buildArithmetic(Checker &C, BinaryOperatorKind Op, Expr *LHS,
                             Expr *RHS, SourceLocation Loc) {
  std::optional<NumericType> LHSTy = NumericType::get(LHS->getType());
  std::optional<NumericType> RHSTy = NumericType::get(RHS->getType());
  std::optional<TypeShape> Shape =
      LHSTy && RHSTy ? getCommonShape(LHSTy->Shape, RHSTy->Shape)
                     : std::nullopt;
  bool NeedsIntegers =
      BinaryOperator::isShiftOp(Op) || BinaryOperator::isBitwiseOp(Op);
  if (!Shape ||
      (NeedsIntegers && (isFloat(LHSTy->Element) || isFloat(RHSTy->Element))))
    return reportInvalidOperands(C, BinaryOperator::getOpcodeStr(Op), LHS, RHS,
                                 Loc);

  NumericType Type{getOperationScalarKind(Op, LHSTy->Element, RHSTy->Element),
                   *Shape};
  if (Op == BO_Rem && Type.Element == ScalarKind::Float64) {
    C.report(Loc, Diag::RemainderOfDouble);
    return nullptr;
  }
  if (BinaryOperator::isLogicalOp(Op) && C.LanguageVersion < 2021) {
    Op = Op == BO_LAnd ? BO_And : BO_Or;
  } else if (BinaryOperator::isLogicalOp(Op)) {
    if (LHSTy->size() != 1 || RHSTy->size() != 1) {
      C.report(Loc, Diag::LogicalOperandNotScalar) << (Op == BO_LAnd);
      return nullptr;
    }
    Type.Shape = TypeShape();
  }

  C.warnIfTruncated(LHS, Type.Shape);
  C.warnIfTruncated(RHS, Type.Shape);
  // A divisor that truncates to zero is larger than any dividend.
  if ((Op == BO_Div || Op == BO_Rem) && truncatesToZero(C, RHS, Type.Element)) {
    Expr *Dividend = C.convertNumeric(LHS, Type);
    return Op == BO_Rem
               ? Dividend
               : C.Nodes.buildBinaryOperator(
                     BO_Comma, Dividend, C.Nodes.buildZero(Dividend->getType()),
                     Dividend->getType(), Loc);
  }
  Expr *ConvertedLHS = C.convertNumeric(LHS, Type);
  Expr *ConvertedRHS = C.convertNumeric(RHS, Type);
  Expr *Result =
      buildElementwiseOperator(C, Op, ConvertedLHS, ConvertedRHS, Type, Loc);
  // An operation on two values of one enum, or a shift of one, has the enum
  // type.
  if (LHS->getType()->isEnumeralType() &&
      Result->getType() == C.Nodes.getQualType(*LHSTy) &&
      (BinaryOperator::isShiftOp(Op) ||
       C.Context.hasSameUnqualifiedType(LHS->getType(), RHS->getType())))
    return C.convertExpr(Result, LHS->getType(), ConversionKind::Explicit);
  if (!isLiteral(Type.Element))
    return C.preserveScalarType(Result, {LHS, RHS});
  Expr *Constant = C.foldToLiteral(Result);
  return Constant ? Constant : buildNonConstantLiteralOp(C, Op, LHS, RHS, Loc);
}

static Expr *buildAssignment(Checker &C, Expr *Target, Expr *Value,
                             SourceLocation Loc) {
  Value = C.convertExpr(Value, Target->getType(), ConversionKind::Implicit,
                        findRootVariable(Target));
  return Value ? C.Nodes.buildStore(Target, Value, Loc) : nullptr;
}

static Expr *buildCompoundAssignment(Checker &C, BinaryOperatorKind Op,
                                     Expr *Target, Expr *Operand,
                                     SourceLocation Loc) {
  // Operand is evaluated first, since it may modify Target.
  ExprSequence Sequence(C.Nodes);
  if (Operand->HasSideEffects(C.Context))
    Operand = Sequence.bindValue(
        C.Nodes.buildLoad(C.applyDefaultLiteralType(Operand)));
  Target = Sequence.bindValue(Target);
  Expr *Result = buildArithmetic(C, Op, Target, Operand, Loc);
  if (Result && Target->getType()->isEnumeralType())
    Result = C.convertExpr(Result, Target->getType(), ConversionKind::Explicit);
  if (!Result || !(Result = buildAssignment(C, Target, Result, Loc)))
    return nullptr;
  return Sequence.finish(Result);
}

Expr *Checker::buildBinaryOperator(BinaryOperatorKind Op, Expr *LHS, Expr *RHS,
                                   SourceLocation Loc) {
  if (!(LHS = checkOperand(LHS)) || !(RHS = checkOperand(RHS)))
    return nullptr;
  // Arithmetic on literals is folded even in a template, as it is not
  // dependent.
  bool IsLiteralArithmetic = isLiteralNode(LHS) && isLiteralNode(RHS) &&
                             (BinaryOperator::isMultiplicativeOp(Op) ||
                              BinaryOperator::isAdditiveOp(Op));
  if (isDeferred({LHS, RHS})) {
    Expr *Constant = IsLiteralArithmetic
                         ? buildArithmetic(*this, Op, LHS, RHS, Loc)
                         : nullptr;
    if (Constant && (Constant = foldToLiteral(Constant)))
      return Constant;
    return Nodes.buildBinaryOperator(Op, Nodes.makeDependent(LHS),
                                     Nodes.makeDependent(RHS),
                                     Context.DependentTy, Loc);
  }

  if (Op == BO_Comma) {
    RHS = Nodes.buildLoad(RHS);
    return Nodes.buildBinaryOperator(Op, LHS, RHS, RHS->getType(), Loc);
  }
  if (Op != BO_Assign && LHS->getType()->isRecordType())
    return buildMethodCall(
        {getOperatorName(*this, BinaryOperator::getOverloadedOperator(Op)), Loc,
         LHS, RHS});
  if (!BinaryOperator::isAssignmentOp(Op))
    return buildArithmetic(*this, Op, LHS, RHS, Loc);
  LHS = buildAssignmentLValue(LHS);
  if (!checkAssignable(LHS, Loc))
    return nullptr;
  if (Op == BO_Assign)
    return buildAssignment(*this, LHS, RHS, Loc);
  return buildCompoundAssignment(
      *this, BinaryOperator::getOpForCompoundAssignment(Op), LHS, RHS, Loc);
}

static Expr *buildIncrementOrDecrement(Checker &C, UnaryOperatorKind Op,
                                       Expr *Target, SourceLocation Loc) {
  Target = C.buildAssignmentLValue(Target);
  if (!C.checkAssignable(Target, Loc))
    return nullptr;
  ExprSequence Sequence(C.Nodes);
  Target = Sequence.bindValue(Target);
  Expr *OldValue = C.Nodes.buildLoad(Target);
  if (UnaryOperator::isPostfix(Op))
    OldValue = Sequence.bindValue(OldValue);
  Expr *NewValue = buildArithmetic(
      C, UnaryOperator::isIncrementOp(Op) ? BO_Add : BO_Sub, OldValue,
      C.Nodes.buildIntegerLiteral(1, ScalarKind::LiteralInt, Loc), Loc);
  Expr *Store = C.Nodes.buildStore(
      Target,
      C.convertExpr(NewValue, Target->getType(), ConversionKind::Explicit),
      Loc);
  if (UnaryOperator::isPrefix(Op))
    return Sequence.finish(Store);
  Sequence.append(Store);
  return Sequence.finish(
      C.Nodes.buildCast(CK_NoOp, OldValue->getType(), OldValue));
}

Expr *Checker::buildUnaryOperator(UnaryOperatorKind Op, Expr *Operand,
                                  SourceLocation Loc) {
  if (!(Operand = checkOperand(Operand)))
    return nullptr;
  if (isDeferred(Operand) &&
      !(Op == UO_Minus && isLiteralNode(Operand) &&
        isLiteral(NumericType::get(Operand->getType())->Element)))
    return Nodes.buildUnaryOperator(Op, Nodes.makeDependent(Operand), Loc);

  bool IsSupported = UnaryOperator::isArithmeticOp(Op) ||
                     UnaryOperator::isIncrementDecrementOp(Op);
  if (IsSupported && Operand->getType()->isRecordType()) {
    SmallVector<Expr *, 1> Args;
    if (UnaryOperator::isPostfix(Op))
      Args.push_back(Nodes.buildIntegerLiteral(0, ScalarKind::Int32, Loc));
    return buildMethodCall(
        {getOperatorName(*this, UnaryOperator::getOverloadedOperator(Op)), Loc,
         Operand, Args});
  }
  std::optional<NumericType> Type = NumericType::get(Operand->getType());
  if (!IsSupported || !Type || (Op == UO_Not && isFloat(Type->Element))) {
    report(Loc, Diag::InvalidUnaryOperand)
        << UnaryOperator::getOpcodeStr(Op) << Operand->getType()
        << Operand->getSourceRange();
    return nullptr;
  }
  if (UnaryOperator::isIncrementDecrementOp(Op))
    return buildIncrementOrDecrement(*this, Op, Operand, Loc);

  if (Op == UO_LNot) {
    Type->Element = ScalarKind::Bool;
    Expr *Value = convertNumeric(Operand, *Type);
    if (Type->Shape.Kind == TypeShape::Scalar)
      return Nodes.buildUnaryOperator(Op, Value, Loc);
    Expr *True = Nodes.buildIntegerLiteral(1, ScalarKind::Bool, Loc);
    return buildElementwiseOperator(*this, BO_NE, Value,
                                    convertNumeric(True, *Type), *Type, Loc);
  }
  if (Type->Element == ScalarKind::Bool)
    Type->Element = ScalarKind::Int32;
  Expr *Result = Nodes.restoreMatrixShape(
      Nodes.buildUnaryOperator(
          Op, Nodes.flattenMatrix(convertNumeric(Operand, *Type)), Loc),
      *Type);
  if (Operand->getType()->isEnumeralType())
    return convertExpr(Result, Operand->getType(), ConversionKind::Explicit);
  if (!isLiteral(Type->Element))
    return preserveScalarType(Result, Operand);
  if (Expr *Constant = foldToLiteral(Result))
    return Constant;
  Result = distributeOverConditional(*this, Operand, [&](Expr *Arm) {
    return buildUnaryOperator(Op, Arm, Loc);
  });
  return Result ? Result
                : buildUnaryOperator(Op, applyDefaultLiteralType(Operand), Loc);
}

/// Returns the type that both arms of a conditional convert to, or null.
static QualType getCommonType(Checker &C, Expr *TrueExpr, Expr *FalseExpr) {
  QualType TrueTy = TrueExpr->getType(), FalseTy = FalseExpr->getType();
  std::optional<NumericType> TrueNumericTy = NumericType::get(TrueTy),
                             FalseNumericTy = NumericType::get(FalseTy);
  if (C.Context.hasSameUnqualifiedType(TrueTy, FalseTy) ||
      (!(TrueNumericTy && FalseNumericTy) &&
       C.getImplicitConversionCost(FalseTy, TrueTy)))
    return TrueTy.getUnqualifiedType();
  if (!TrueNumericTy || !FalseNumericTy)
    return C.getImplicitConversionCost(TrueTy, FalseTy)
               ? FalseTy.getUnqualifiedType()
               : QualType();
  std::optional<TypeShape> Shape =
      getCommonShape(TrueNumericTy->Shape, FalseNumericTy->Shape);
  return Shape ? C.Nodes.getQualType(
                     {getCommonScalarKind(TrueNumericTy->Element,
                                          FalseNumericTy->Element),
                      *Shape})
               : QualType();
}

/// Whether DXC evaluates only the selected arm even before HLSL 2021.
static bool skipsUnselectedArm(Checker &C, const Expr *Condition,
                               const Expr *TrueExpr, const Expr *FalseExpr) {
  bool IsTrue = false;
  // Every target folds an initializer whose selected arm is constant.
  bool IsInitializer = C.S.currentEvaluationContext().ExprContext ==
                       Sema::ExpressionEvaluationContextRecord::EK_VariableInit;
  return TrueExpr->getType()->isScalarType() &&
         Condition->getType()->isScalarType() &&
         Condition->isEvaluatable(C.Context) &&
         Condition->EvaluateAsBooleanCondition(IsTrue, C.Context) &&
         (C.Target.SkipsUnselectedConstantArm ||
          (IsInitializer &&
           (IsTrue ? TrueExpr : FalseExpr)->isEvaluatable(C.Context)));
}

Expr *Checker::buildConditionalOperator(Expr *Condition, Expr *TrueExpr,
                                        Expr *FalseExpr, SourceLocation Loc) {
  if (!TrueExpr) {
    report(Loc, Diag::MissingConditionalOperand);
    return nullptr;
  }
  if (!(Condition = checkOperand(Condition)) ||
      !(TrueExpr = checkOperand(TrueExpr)) ||
      !(FalseExpr = checkOperand(FalseExpr)))
    return nullptr;
  if (isDeferred({Condition, TrueExpr, FalseExpr}))
    return Nodes.buildConditional(Nodes.makeDependent(Condition),
                                  Nodes.makeDependent(TrueExpr),
                                  Nodes.makeDependent(FalseExpr), Loc);

  QualType Type = getCommonType(*this, TrueExpr, FalseExpr);
  if (Type.isNull())
    return reportInvalidOperands(*this, "?:", TrueExpr, FalseExpr, Loc);
  std::optional<NumericType> ConditionTy =
      NumericType::get(Condition->getType());
  std::optional<NumericType> ArmTy = NumericType::get(Type);
  bool IsElementwise = ConditionTy && ArmTy && ConditionTy->size() != 1;
  if (IsElementwise && LanguageVersion >= 2021) {
    report(Loc, Diag::ConditionalOperatorNotScalar);
    return nullptr;
  }
  if (!(TrueExpr = convertExpr(TrueExpr, Type)) ||
      !(FalseExpr = convertExpr(FalseExpr, Type)))
    return nullptr;
  if (!IsElementwise && !(Condition = checkCondition(Condition)))
    return nullptr;

  // Before HLSL 2021 both arms are evaluated.
  bool EvaluatesBothArms =
      LanguageVersion < 2021 && ArmTy && !Type->isEnumeralType() &&
      !isLiteral(ArmTy->Element) &&
      !(TrueExpr->isEvaluatable(Context) &&
        FalseExpr->isEvaluatable(Context)) &&
      !skipsUnselectedArm(*this, Condition, TrueExpr, FalseExpr);
  if (!IsElementwise && !EvaluatesBothArms)
    return Nodes.buildConditional(Condition, TrueExpr, FalseExpr, Loc);
  ConditionTy = NumericType::get(Condition->getType());
  std::optional<TypeShape> Shape =
      getCommonShape(ConditionTy->Shape, ArmTy->Shape);
  if (!Shape)
    return reportInvalidOperands(*this, "?:", Condition, TrueExpr, Loc);
  return buildIntrinsicCall(
      {.Name = &Context.Idents.get("select"),
       .Loc = Loc,
       .Args = {convertNumeric(Condition, {ScalarKind::Bool, *Shape}),
                convertNumeric(TrueExpr, ArmTy->cloneWith(*Shape)),
                convertNumeric(FalseExpr, ArmTy->cloneWith(*Shape))},
       .IsLeftToRight = true});
}
