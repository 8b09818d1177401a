//===- Literals.cpp - Numeric literals and literal types ------------------===//
//
// An operation on literals without a suffix is computed in 64 bits. Combined
// with an operand of any other type, a literal is converted to that type.
//
//===----------------------------------------------------------------------===//

#include "AST/LiteralRange.h"
#include "Sema/Checker.h"
#include "clang/Lex/LiteralSupport.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;
using namespace dxfold;

Expr *Checker::buildNumericLiteral(const Token &Tok) {
  SourceLocation Loc = Tok.getLocation();
  SmallString<64> Buffer;
  NumericLiteralParser Literal(S.PP.getSpelling(Tok, Buffer), Loc, S.SourceMgr,
                               S.LangOpts, Context.getTargetInfo(), S.Diags);
  if (Literal.hadError)
    return nullptr;
  if (Literal.hasUDSuffix() || Literal.isImaginary || Literal.isFloat128 ||
      Literal.isFloat16 || Literal.isBitInt || Literal.isSizeT) {
    report(Loc, Diag::InvalidLiteralSuffix);
    return nullptr;
  }

  if (Literal.isFloatingLiteral()) {
    ScalarKind Kind = ScalarKind::LiteralFloat;
    if (Literal.isLong)
      Kind = ScalarKind::Float64;
    else if (Literal.isHalf && TypeStorage.Options.Native16Bit)
      Kind = ScalarKind::Float16;
    else if (Literal.isHalf && LanguageVersion > 2021)
      Kind = ScalarKind::WideHalf;
    else if (Literal.isHalf || Literal.isFloat || LanguageVersion > 2021)
      Kind = ScalarKind::Float32;
    llvm::APFloat Value(Context.getFloatTypeSemantics(Nodes.getQualType(Kind)));
    Literal.GetFloatValue(Value, llvm::RoundingMode::NearestTiesToEven);
    return Nodes.buildLiteral(APValue(Value), Kind, Loc);
  }

  llvm::APInt Value(64, 0);
  if (Literal.GetIntegerValue(Value)) {
    report(Loc, Diag::IntegerLiteralTooLarge);
    return nullptr;
  }
  bool Is64Bit = Literal.isLongLong || !Value.isIntN(32) ||
                 (Literal.isLong && LanguageVersion > 2021);
  bool IsDecimal = Literal.getRadix() == 10;
  ScalarKind Kind = ScalarKind::LiteralInt;
  if (Literal.isLong || Literal.isLongLong || Literal.isUnsigned)
    Kind =
        Literal.isUnsigned ||
                (!IsDecimal && (LanguageVersion <= 2021 || Value.isNegative()))
            ? (Is64Bit ? ScalarKind::UInt64 : ScalarKind::UInt32)
            : (Is64Bit ? ScalarKind::Int64 : ScalarKind::Int32);
  else if (LanguageVersion > 2021)
    Kind = Value.isIntN(31)         ? ScalarKind::Int32
           : !Is64Bit && !IsDecimal ? ScalarKind::UInt32
           : Value.isIntN(63)       ? ScalarKind::Int64
                                    : ScalarKind::UInt64;
  return Nodes.buildIntegerLiteral(Value.getZExtValue(), Kind, Loc);
}

static std::optional<APValue> evaluateScalar(const Expr *E,
                                             const ASTContext &Context) {
  Expr::EvalResult Result;
  if (const auto *Float = dyn_cast<FloatingLiteral>(E))
    return APValue(Float->getValue());
  if (E->getType()->isScalarType() && E->EvaluateAsRValue(Result, Context) &&
      !Result.HasSideEffects)
    return std::move(Result.Val);
  return std::nullopt;
}

Expr *Checker::foldToLiteral(Expr *E) {
  std::optional<APValue> Value = evaluateScalar(E, Context);
  if (!Value)
    return nullptr;
  return Nodes.buildLiteral(*Value, NumericType::get(E->getType())->Element,
                            E->getBeginLoc());
}

Expr *Checker::convertLiteral(Expr *Literal, ScalarKind To) {
  Literal = Literal->IgnoreParens();
  if (std::optional<APValue> Value = evaluateScalar(Literal, Context))
    return Nodes.buildLiteral(*Value, To, Literal->getExprLoc());

  NumericType Type = NumericType::get(Literal->getType())->cloneWith(To);
  if (auto *Conditional = dyn_cast<ConditionalOperator>(Literal)) {
    Expr *TrueExpr = convertNumeric(Conditional->getTrueExpr(), Type);
    Expr *FalseExpr = convertNumeric(Conditional->getFalseExpr(), Type);
    return Nodes.buildConditional(Conditional->getCond(), TrueExpr, FalseExpr,
                                  Conditional->getQuestionLoc());
  }
  if (auto *Splat = dyn_cast<ImplicitCastExpr>(Literal);
      Splat && Splat->getCastKind() == CK_VectorSplat)
    return convertNumeric(Splat->getSubExpr(), Type);
  return nullptr;
}

Expr *Checker::applyDefaultLiteralType(Expr *E) {
  std::optional<NumericType> Type = NumericType::get(E->getType());
  if (!Type || !isLiteral(Type->Element))
    return E;
  if (isFloat(Type->Element))
    return convertNumeric(E, Type->cloneWith(ScalarKind::Float32));
  LiteralRange Range;
  Range.addExpr(*E, Context);
  return convertNumeric(E, Type->cloneWith(Range.getKind()));
}
