//===- WrapStatements.cpp - Sema's actions for statements -----------------===//

#include "Parse/LinkerWrapper.h"
#include "clang/Sema/ScopeInfo.h"

using namespace clang;

namespace dxfold::wrappers {

WRAP_METHOD(_ZN5clang4Sema24CheckCXXBooleanConditionEPNS_4ExprEb,
            Sema::CheckCXXBooleanCondition, ExprResult,
            checkCXXBooleanCondition, Sema &S, Expr *E, bool) {
  return applyToOperand(S, E, &Checker::checkCondition);
}

WRAP_METHOD(_ZN5clang4Sema20CheckSwitchConditionENS_14SourceLocationEPNS_4ExprE,
            Sema::CheckSwitchCondition, ExprResult, checkSwitchCondition,
            Sema &S, SourceLocation, Expr *E) {
  return applyToOperand(S, E, &Checker::checkSwitchCondition);
}

WRAP_METHOD(
    _ZN5clang4Sema13ActOnCaseExprENS_14SourceLocationENS_12ActionResultIPNS_4ExprELb1EEE,
    Sema::ActOnCaseExpr, ExprResult, actOnCaseExpr, Sema &S, SourceLocation Loc,
    ExprResult Label) {
  Checker &C = getChecker(S);
  const auto &Switches = S.getCurFunction()->SwitchStack;
  const Expr *Condition =
      Switches.empty() ? nullptr : Switches.back().getPointer()->getCond();
  if (Label.isUsable() && Condition && !Condition->isTypeDependent() &&
      !(Label = createExprResult(C.checkOperand(Label.get()))).isInvalid())
    Label = createExprResult(C.convertExpr(Label.get(), Condition->getType()));
  return actOnCaseExprOriginal(S, Loc, Label);
}

WRAP_METHOD(_ZN5clang4Sema15BuildReturnStmtENS_14SourceLocationEPNS_4ExprEb,
            Sema::BuildReturnStmt, StmtResult, buildReturnStmt, Sema &S,
            SourceLocation Loc, Expr *Value, bool AllowRecovery) {
  if (!Value || !S.getCurFunctionDecl() ||
      S.getCurFunctionDecl()->getReturnType()->isVoidType())
    return buildReturnStmtOriginal(S, Loc, Value, AllowRecovery);
  Stmt *Return = getChecker(S).buildReturnStmt(Value, Loc);
  return Return ? StmtResult(Return) : StmtError();
}

WRAP_METHOD(
    _ZN5clang4Sema15ActOnReturnStmtENS_14SourceLocationEPNS_4ExprEPNS_5ScopeE,
    Sema::ActOnReturnStmt, StmtResult, actOnReturnStmt, Sema &S,
    SourceLocation Loc, Expr *Value, Scope *) {
  return buildReturnStmt(S, Loc, Value, /*AllowRecovery=*/false);
}

WRAP_METHOD(
    _ZN5clang4Sema12ActOnForStmtENS_14SourceLocationES1_PNS_4StmtENS0_15ConditionResultENS0_11FullExprArgES1_S3_,
    Sema::ActOnForStmt, StmtResult, actOnForStmt, Sema &S, SourceLocation Loc,
    SourceLocation OpenLoc, Stmt *Init, Sema::ConditionResult Condition,
    Sema::FullExprArg Step, SourceLocation CloseLoc, Stmt *Body) {
  getChecker(S).extendLoopVariableScope(Init);
  // An increment expression makes the loop's last block in the function also
  // its last in source order, which KeepWaveOpsInLoopsPass requires.
  if (!Step.get())
    Step = S.MakeFullDiscardedValueExpr(getChecker(S).Nodes.buildIntegerLiteral(
        0, ScalarKind::Int32, CloseLoc));
  return actOnForStmtOriginal(S, Loc, OpenLoc, Init, Condition, Step, CloseLoc,
                              Body);
}

WRAP_METHOD(
    _ZN5clang4Sema14ActOnWhileStmtENS_14SourceLocationES1_NS0_15ConditionResultES1_PNS_4StmtE,
    Sema::ActOnWhileStmt, StmtResult, actOnWhileStmt, Sema &S,
    SourceLocation Loc, SourceLocation OpenLoc, Sema::ConditionResult Condition,
    SourceLocation CloseLoc, Stmt *Body) {
  return actOnForStmt(S, Loc, OpenLoc, nullptr, Condition, Sema::FullExprArg(S),
                      CloseLoc, Body);
}

} // namespace dxfold::wrappers
