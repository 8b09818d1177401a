//===- BuiltinConstants.cpp - Intrinsics in constant expressions ----------===//

#include "Sema/BuiltinConstants.h"
#include "AST/NumericType.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/StringSwitch.h"
#include <cmath>

using namespace clang;
using namespace dxfold;

static Expr *buildParamRef(ParmVarDecl *Parameter) {
  return new (Parameter->getASTContext())
      DeclRefExpr(Parameter->getASTContext(), Parameter,
                  /*RefersToEnclosingVariableOrCapture=*/false,
                  Parameter->getType(), VK_LValue, {});
}

static Expr *buildParamLoad(ParmVarDecl *Parameter) {
  return ImplicitCastExpr::Create(
      Parameter->getASTContext(), Parameter->getType(), CK_LValueToRValue,
      buildParamRef(Parameter), /*BasePath=*/nullptr, VK_PRValue, {});
}

/// Builds `x Comparison y ? x : y`.
static Expr *buildMinMax(FunctionDecl &Function,
                         BinaryOperatorKind Comparison) {
  ASTContext &Context = Function.getASTContext();
  ParmVarDecl *X = Function.getParamDecl(0), *Y = Function.getParamDecl(1);
  Expr *Condition = BinaryOperator::Create(
      Context, buildParamLoad(X), buildParamLoad(Y), Comparison, Context.BoolTy,
      VK_PRValue, OK_Ordinary, {}, {});
  return new (Context) ConditionalOperator(Condition, {}, buildParamLoad(X), {},
                                           buildParamLoad(Y), X->getType(),
                                           VK_PRValue, OK_Ordinary);
}

static Expr *buildBitCast(FunctionDecl &Function) {
  ASTContext &Context = Function.getASTContext();
  QualType Type = Function.getReturnType();
  return new (Context)
      BuiltinBitCastExpr(Type, VK_PRValue, CK_LValueToRValueBitCast,
                         buildParamRef(Function.getParamDecl(0)),
                         Context.getTrivialTypeSourceInfo(Type), {}, {});
}

void dxfold::setConstexprBody(FunctionDecl &Function, Expr *Result) {
  ASTContext &Context = Function.getASTContext();
  Stmt *Return =
      ReturnStmt::Create(Context, {}, Result, /*NRVOCandidate=*/nullptr);
  Function.setBody(CompoundStmt::Create(Context, Return, {}, {}, {}));
  Function.setConstexprKind(ConstexprSpecKind::Constexpr);
}

void dxfold::defineIfConstexpr(FunctionDecl &Function) {
  if (!Function.getReturnType()->isIntegerType())
    return;
  StringRef Name = Function.getName();
  if (Name == "min" || Name == "max")
    setConstexprBody(Function,
                     buildMinMax(Function, Name == "min" ? BO_LT : BO_GT));
  else if (Name == "asuint")
    setConstexprBody(Function, buildBitCast(Function));
}

//===-- Literals ----------------------------------------------------------===//

/// Evaluates the intrinsics that accept both integers and floats.
template <typename T>
static std::optional<T> evaluateNumericIntrinsic(StringRef Name,
                                                 ArrayRef<T> X) {
  if (Name == "abs")
    return X[0] == std::numeric_limits<int64_t>::min() ? X[0] : std::abs(X[0]);
  if (Name == "clamp")
    return std::min(std::max(X[0], X[1]), X[2]);
  if (Name == "max")
    return std::max(X[0], X[1]);
  if (Name == "min")
    return std::min(X[0], X[1]);
  return std::nullopt;
}

static std::optional<double> evaluateFloatIntrinsic(StringRef Name,
                                                    ArrayRef<double> X) {
  using llvm::numbers::pi;
  if (Name == "atan2")
    return std::atan2(X[0], X[1]);
  if (Name == "pow")
    return std::pow(X[0], X[1]);
  auto *UnaryFunction =
      llvm::StringSwitch<double (*)(double)>(Name)
          .Case("acos", std::acos)
          .Case("asin", std::asin)
          .Case("atan", std::atan)
          .Case("ceil", std::ceil)
          .Case("cos", std::cos)
          .Case("cosh", std::cosh)
          .Case("exp", std::exp)
          .Case("exp2", std::exp2)
          .Case("floor", std::floor)
          .Case("log", std::log)
          .Case("log10", std::log10)
          .Case("log2", std::log2)
          .Case("sin", std::sin)
          .Case("sinh", std::sinh)
          .Case("sqrt", std::sqrt)
          .Case("tan", std::tan)
          .Case("tanh", std::tanh)
          .Case("trunc", std::trunc)
          .Case("degrees", [](double V) { return V * (180 / pi); })
          .Case("frac", [](double V) { return V - std::floor(V); })
          .Case("radians", [](double V) { return V * (pi / 180); })
          .Case("rcp", [](double V) { return 1 / V; })
          .Case("round", std::nearbyint)
          .Case("rsqrt", [](double V) { return 1 / std::sqrt(V); })
          .Default(nullptr);
  return UnaryFunction ? UnaryFunction(X[0])
                       : evaluateNumericIntrinsic(Name, X);
}

Expr *dxfold::foldLiterals(ASTContext &Context, StringRef Name,
                           ArrayRef<Expr *> Arguments) {
  SmallVector<int64_t, 3> Integers;
  SmallVector<double, 3> Floats;
  for (const Expr *Argument : Arguments) {
    std::optional<NumericType> Type = NumericType::get(Argument->getType());
    Expr::EvalResult Evaluation;
    if (!Type || !isLiteral(Type->Element) || Type->Shape != TypeShape() ||
        !Argument->EvaluateAsRValue(Evaluation, Context) ||
        Evaluation.HasSideEffects)
      return nullptr;
    if (Evaluation.Val.isInt())
      Floats.push_back(
          Integers.emplace_back(Evaluation.Val.getInt().getExtValue()));
    else
      Floats.push_back(Evaluation.Val.getFloat().convertToDouble());
  }

  if (Integers.size() == Floats.size()) {
    std::optional<int64_t> Result =
        evaluateNumericIntrinsic<int64_t>(Name, Integers);
    return Result
               ? IntegerLiteral::Create(
                     Context, llvm::APInt(64, *Result),
                     NumericType{ScalarKind::LiteralInt}.getQualType(Context),
                     {})
               : nullptr;
  }
  // DXIL operations and the host's math library handle NaN differently.
  if (llvm::any_of(Floats, [](double X) { return std::isnan(X); }))
    return nullptr;
  std::optional<double> Result = evaluateFloatIntrinsic(Name, Floats);
  return Result
             ? FloatingLiteral::Create(
                   Context, llvm::APFloat(*Result), /*isexact=*/false,
                   NumericType{ScalarKind::LiteralFloat}.getQualType(Context),
                   {})
             : nullptr;
}
