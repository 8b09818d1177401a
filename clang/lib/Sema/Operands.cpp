//===- Operands.cpp - Operand and lvalue checks ---------------------------===//

#include "Sema/Checker.h"

using namespace clang;
using namespace dxfold;

bool Checker::isDeferred(ArrayRef<Expr *> Operands) const {
  bool IsInTemplate = S.CodeSynthesisContexts.empty() &&
                      (S.CurContext->isDependentContext() ||
                       S.getCurScope()->getTemplateParamParent());
  return IsInTemplate || llvm::any_of(Operands, [](const Expr *E) {
           return E->isInstantiationDependent();
         });
}

Expr *Checker::checkOperand(Expr *E) {
  // The parser creates a ParenListExpr for a parenthesized operand of a cast.
  if (auto *List = dyn_cast<ParenListExpr>(E)) {
    E = List->getExpr(0);
    for (Expr *Next : List->exprs().drop_front())
      if (!(E = buildBinaryOperator(BO_Comma, E, Next, Next->getBeginLoc())))
        return nullptr;
  }
  if (isDeferred(E) || isa<InitListExpr>(E))
    return E;

  if (auto *Ref = dyn_cast<DeclRefExpr>(E); Ref && !ArrayAliases.empty())
    if (Expr *Aliasee = ArrayAliases.lookup(Ref->getDecl()))
      return Aliasee;
  QualType Type = E->getType();
  if (Type->isPlaceholderType() || Type->isFunctionType()) {
    report(E->getExprLoc(), Diag::FunctionNotCalled) << E->getSourceRange();
    return nullptr;
  }
  if (auto *Character = dyn_cast<CharacterLiteral>(E))
    return Nodes.buildIntegerLiteral(Character->getValue(),
                                     ScalarKind::LiteralInt, E->getExprLoc());
  if (const auto *Array = dyn_cast<ArrayParameterType>(Type.getCanonicalType()))
    return Nodes.buildCast(
        CK_NoOp,
        Array->getConstantArrayType(Context).withCVRQualifiers(
            Type.getCVRQualifiers()),
        E, E->getValueKind());
  if (Type->isRecordType() &&
      S.RequireCompleteType(E->getExprLoc(), Type, diag::err_incomplete_type))
    return nullptr;
  return E;
}

bool Checker::checkOperands(MutableArrayRef<Expr *> Exprs) {
  return llvm::all_of(Exprs, [&](Expr *&E) { return (E = checkOperand(E)); });
}

Expr *Checker::buildAssignmentLValue(Expr *E) {
  if (E->isGLValue())
    return E;
  Expr *Inner = E->IgnoreParens();
  if (auto *Cast = dyn_cast<ImplicitCastExpr>(Inner);
      Cast && E->getType()->isConstantMatrixType() &&
      Cast->getCastKind() == CK_BitCast) {
    Expr *Vector = buildAssignmentLValue(Cast->getSubExpr());
    return Vector->isGLValue() ? Nodes.restoreMatrixShape(
                                     Vector, *NumericType::get(E->getType()))
                               : E;
  }
  ExprSequence Sequence(Nodes);
  if (auto *InnerSequence = dyn_cast<PseudoObjectExpr>(Inner)) {
    for (Expr *Semantic : InnerSequence->semantics().drop_back())
      Sequence.append(Semantic);
    Expr *LValue = buildAssignmentLValue(InnerSequence->getResultExpr());
    return LValue->isGLValue() ? Sequence.finish(LValue) : E;
  }
  auto *Assignment = dyn_cast<BinaryOperator>(Inner);
  if (!Assignment || Assignment->getOpcode() != BO_Assign)
    return E;
  SourceLocation Loc = Assignment->getExprLoc();
  Expr *Value = Nodes.buildLoad(Sequence.bindValue(Assignment->getRHS()));
  Expr *LValue = Sequence.bindValue(Assignment->getLHS());
  Sequence.append(Nodes.buildStore(LValue, Value, Loc));
  // Without the ParenExpr, CodeGen would evaluate the bound lvalue again.
  return Sequence.finish(new (Context) ParenExpr(Loc, Loc, LValue));
}

bool Checker::checkAssignable(const Expr *E, SourceLocation Loc) {
  bool IsReadOnly = E->getType().isConstant(Context);
  if (E->isLValue() && !IsReadOnly)
    return true;
  const VarDecl *Root = findRootVariable(E, /*LookThroughHandles=*/true);
  if (Root && (IsReadOnly || Root->isConstexpr()))
    report(Loc, Diag::AssignmentToReadOnly) << Root << E->getSourceRange();
  else if (ReshapingCasts.contains(E->IgnoreParens()))
    report(Loc, Diag::AssignmentToReshapingCast);
  else
    report(Loc, Diag::ExpressionNotAssignable) << E->getSourceRange();
  return false;
}
