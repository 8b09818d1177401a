//===- LiteralRange.cpp - Value ranges of integer literals ----------------===//

#include "AST/LiteralRange.h"
#include "clang/AST/Expr.h"

using namespace clang;
using namespace dxfold;

void LiteralRange::addExpr(const Expr &Root, const ASTContext &Context) {
  const Expr *E = Root.IgnoreParens();
  // All components of a literal vector are equal.
  if (const auto *Splat = dyn_cast<ImplicitCastExpr>(E);
      Splat && Splat->getCastKind() == CK_VectorSplat)
    return addExpr(*Splat->getSubExpr(), Context);
  if (const auto *Comma = dyn_cast<BinaryOperator>(E);
      Comma && Comma->isCommaOp())
    return addExpr(*Comma->getRHS(), Context);

  int64_t Value = -1;
  Expr::EvalResult Evaluation;
  if (E->EvaluateAsRValue(Evaluation, Context)) {
    const APValue &Scalar = Evaluation.Val.isVector()
                                ? Evaluation.Val.getVectorElt(0)
                                : Evaluation.Val;
    Value = Scalar.isInt() ? Scalar.getInt().getExtValue() : 0;
  } else if (const auto *Conditional = dyn_cast<ConditionalOperator>(E)) {
    addExpr(*Conditional->getTrueExpr(), Context);
    return addExpr(*Conditional->getFalseExpr(), Context);
  }
  Min = std::min(Min, Value);
  Max = std::max(Max, Value);
  HasNonNegative |= Value >= 0;
}

void LiteralRange::addOperation(BinaryOperatorKind Op,
                                const LiteralRange &RHS) {
  // These operators reach their extreme values at the bounds of the operands.
  // The results of other operators fit in the operand type.
  auto ApplyOp = [&](const llvm::APInt &X, int64_t Bound) {
    llvm::APInt Y(64, Bound, /*isSigned=*/true);
    return Op == BO_Add   ? X.sadd_sat(Y)
           : Op == BO_Sub ? X.ssub_sat(Y)
           : Op == BO_Mul ? X.smul_sat(Y)
           : Op == BO_Shl
               ? X.sshl_sat(unsigned(std::max<int64_t>(Bound, 0) % 64))
               : X;
  };
  for (int64_t X : {Min, Max})
    for (int64_t Y : {RHS.Min, RHS.Max}) {
      int64_t Result =
          ApplyOp(llvm::APInt(64, X, /*isSigned=*/true), Y).getSExtValue();
      Min = std::min({Min, Y, Result});
      Max = std::max({Max, Y, Result});
    }
}
