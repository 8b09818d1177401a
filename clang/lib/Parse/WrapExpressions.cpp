//===- WrapExpressions.cpp - Sema's actions for expressions ---------------===//

#include "Parse/InputLimits.h"
#include "Parse/LinkerWrapper.h"

using namespace clang;

/// Returns the opcode in [First, Last) that is spelled as \p TokKind, or Last.
template <typename OpcodeT>
static OpcodeT findOperatorKind(tok::TokenKind TokKind, OpcodeT First,
                                OpcodeT Last,
                                StringRef (*GetSpelling)(OpcodeT)) {
  const char *Spelling = tok::getPunctuatorSpelling(TokKind);
  for (int Op = First; Spelling && Op != Last; ++Op)
    if (GetSpelling(OpcodeT(Op)) == Spelling)
      return OpcodeT(Op);
  return Last;
}

namespace dxfold::wrappers {

//===-- Operators ---------------------------------------------------------===//

WRAP_METHOD(
    _ZN5clang4Sema10ActOnBinOpEPNS_5ScopeENS_14SourceLocationENS_3tok9TokenKindEPNS_4ExprES7_,
    Sema::ActOnBinOp, ExprResult, actOnBinOp, Sema &S, Scope *,
    SourceLocation Loc, tok::TokenKind TokKind, Expr *LHS, Expr *RHS) {
  return createExprResult(getChecker(S).buildBinaryOperator(
      findOperatorKind(TokKind, BO_PtrMemD, BO_Comma,
                       BinaryOperator::getOpcodeStr),
      LHS, RHS, Loc));
}

WRAP_METHOD(
    _ZN5clang4Sema10BuildBinOpEPNS_5ScopeENS_14SourceLocationENS_18BinaryOperatorKindEPNS_4ExprES6_b,
    Sema::BuildBinOp, ExprResult, buildBinOp, Sema &S, Scope *,
    SourceLocation Loc, BinaryOperatorKind Op, Expr *LHS, Expr *RHS, bool) {
  return createExprResult(getChecker(S).buildBinaryOperator(Op, LHS, RHS, Loc));
}

WRAP_METHOD(
    _ZN5clang4Sema12ActOnUnaryOpEPNS_5ScopeENS_14SourceLocationENS_3tok9TokenKindEPNS_4ExprEb,
    Sema::ActOnUnaryOp, ExprResult, actOnUnaryOp, Sema &S, Scope *,
    SourceLocation Loc, tok::TokenKind TokKind, Expr *Operand, bool) {
  return createExprResult(getChecker(S).buildUnaryOperator(
      findOperatorKind(TokKind, UO_PreInc, UO_Real,
                       UnaryOperator::getOpcodeStr),
      Operand, Loc));
}

WRAP_METHOD(
    _ZN5clang4Sema19ActOnPostfixUnaryOpEPNS_5ScopeENS_14SourceLocationENS_3tok9TokenKindEPNS_4ExprE,
    Sema::ActOnPostfixUnaryOp, ExprResult, actOnPostfixUnaryOp, Sema &S,
    Scope *, SourceLocation Loc, tok::TokenKind TokKind, Expr *Operand) {
  return createExprResult(getChecker(S).buildUnaryOperator(
      TokKind == tok::plusplus ? UO_PostInc : UO_PostDec, Operand, Loc));
}

WRAP_METHOD(
    _ZN5clang4Sema12BuildUnaryOpEPNS_5ScopeENS_14SourceLocationENS_17UnaryOperatorKindEPNS_4ExprEb,
    Sema::BuildUnaryOp, ExprResult, buildUnaryOp, Sema &S, Scope *,
    SourceLocation Loc, UnaryOperatorKind Op, Expr *Operand, bool) {
  return createExprResult(getChecker(S).buildUnaryOperator(Op, Operand, Loc));
}

WRAP_METHOD(
    _ZN5clang4Sema18ActOnConditionalOpENS_14SourceLocationES1_PNS_4ExprES3_S3_,
    Sema::ActOnConditionalOp, ExprResult, actOnConditionalOp, Sema &S,
    SourceLocation Loc, SourceLocation, Expr *Condition, Expr *TrueExpr,
    Expr *FalseExpr) {
  return createExprResult(getChecker(S).buildConditionalOperator(
      Condition, TrueExpr, FalseExpr, Loc));
}

//===-- Subscripts, members and calls -------------------------------------===//

WRAP_METHOD(
    _ZN5clang4Sema23ActOnArraySubscriptExprEPNS_5ScopeEPNS_4ExprENS_14SourceLocationEN4llvm15MutableArrayRefIS4_EES5_,
    Sema::ActOnArraySubscriptExpr, ExprResult, actOnArraySubscriptExpr, Sema &S,
    Scope *, Expr *Base, SourceLocation, MultiExprArg Indices,
    SourceLocation EndLoc) {
  return createExprResult(getChecker(S).buildSubscript(Base, Indices, EndLoc));
}

WRAP_METHOD(
    _ZN5clang4Sema28ActOnStartCXXMemberReferenceEPNS_5ScopeEPNS_4ExprENS_14SourceLocationENS_3tok9TokenKindERNS_9OpaquePtrINS_8QualTypeEEERb,
    Sema::ActOnStartCXXMemberReference, ExprResult,
    actOnStartCXXMemberReference, Sema &S, Scope *CurScope, Expr *Base,
    SourceLocation Loc, tok::TokenKind TokKind, ParsedType &ObjectType,
    bool &MayBeDestructor) {
  ExprResult Object = applyToOperand(S, Base, &Checker::buildBufferContents);
  if (Object.isInvalid())
    return Object;
  return actOnStartCXXMemberReferenceOriginal(
      S, CurScope, Object.get(), Loc, TokKind, ObjectType, MayBeDestructor);
}

WRAP_METHOD(
    _ZN5clang4Sema24BuildMemberReferenceExprEPNS_4ExprENS_8QualTypeENS_14SourceLocationEbRNS_12CXXScopeSpecES4_PNS_9NamedDeclERKNS_19DeclarationNameInfoEPKNS_24TemplateArgumentListInfoEPKNS_5ScopeEPNS0_26ActOnMemberAccessExtraArgsE,
    Sema::BuildMemberReferenceExpr, ExprResult, buildMemberReferenceExpr,
    Sema &S, Expr *Base, QualType Type, SourceLocation Loc, bool IsArrow,
    CXXScopeSpec &Qualifier, SourceLocation TemplateKeywordLoc,
    NamedDecl *FirstInScope, const DeclarationNameInfo &Name,
    const TemplateArgumentListInfo *Args, const Scope *CurScope,
    Sema::ActOnMemberAccessExtraArgs *ExtraArgs) {
  if (IsArrow) {
    report(S.Diags, Loc, Diag::ArrowOperatorUnsupported);
    return ExprError();
  }
  if (Base && Base->isTypeDependent())
    return S.ActOnDependentMemberExpr(Base, Type, IsArrow, Loc, Qualifier,
                                      TemplateKeywordLoc, FirstInScope, Name,
                                      Args);
  if (ExprResult HLSLMember =
          Base ? getChecker(S).buildMemberAccess(Base, Name, Args)
               : ExprEmpty();
      !HLSLMember.isUnset())
    return HLSLMember;
  // For an invalid member of an anonymous struct, Clang returns a null
  // expression that is not marked as an error.
  return createExprResult(
      buildMemberReferenceExprOriginal(S, Base, Type, Loc, IsArrow, Qualifier,
                                       TemplateKeywordLoc, FirstInScope, Name,
                                       Args, CurScope, ExtraArgs)
          .get());
}

WRAP_METHOD(
    _ZN5clang4Sema21ActOnMemberAccessExprEPNS_5ScopeEPNS_4ExprENS_14SourceLocationENS_3tok9TokenKindERNS_12CXXScopeSpecES5_RNS_13UnqualifiedIdEPNS_4DeclE,
    Sema::ActOnMemberAccessExpr, ExprResult, actOnMemberAccessExpr, Sema &S,
    Scope *CurScope, Expr *Base, SourceLocation Loc, tok::TokenKind TokKind,
    CXXScopeSpec &Qualifier, SourceLocation TemplateKeywordLoc,
    UnqualifiedId &Id, Decl *) {
  TemplateArgumentListInfo Buffer;
  DeclarationNameInfo Name;
  const TemplateArgumentListInfo *Args = nullptr;
  S.DecomposeUnqualifiedId(Id, Buffer, Name, Args);
  NamedDecl *FirstInScope =
      Qualifier.isSet()
          ? S.FindFirstQualifierInScope(CurScope, Qualifier.getScopeRep())
          : nullptr;
  return buildMemberReferenceExpr(
      S, Base, Base->getType(), Loc, TokKind == tok::arrow, Qualifier,
      TemplateKeywordLoc, FirstInScope, Name, Args, CurScope, nullptr);
}

WRAP_METHOD(
    _ZN5clang4Sema13ActOnCallExprEPNS_5ScopeEPNS_4ExprENS_14SourceLocationEN4llvm15MutableArrayRefIS4_EES5_S4_,
    Sema::ActOnCallExpr, ExprResult, actOnCallExpr, Sema &S, Scope *,
    Expr *Callee, SourceLocation, MultiExprArg Args, SourceLocation EndLoc,
    Expr *) {
  return createExprResult(getChecker(S).buildCall(Callee, Args, EndLoc));
}

//===-- Literals, casts and constructors ----------------------------------===//

WRAP_METHOD(_ZN5clang4Sema20ActOnNumericConstantERKNS_5TokenEPNS_5ScopeE,
            Sema::ActOnNumericConstant, ExprResult, actOnNumericConstant,
            Sema &S, const Token &Tok, Scope *) {
  return createExprResult(getChecker(S).buildNumericLiteral(Tok));
}

WRAP_METHOD(
    _ZN5clang4Sema19BuildCStyleCastExprENS_14SourceLocationEPNS_14TypeSourceInfoES1_PNS_4ExprE,
    Sema::BuildCStyleCastExpr, ExprResult, buildCStyleCastExpr, Sema &S,
    SourceLocation BeginLoc, TypeSourceInfo *DestTy, SourceLocation EndLoc,
    Expr *E) {
  Checker &C = getChecker(S);
  if (!(E = C.checkOperand(E)) ||
      !checkTypeSize(S, DestTy->getType(), BeginLoc))
    return ExprError();
  if (!C.isDeferred(E) && !DestTy->getType()->isInstantiationDependentType())
    return createExprResult(C.buildCast(DestTy->getType(), E, BeginLoc));
  return CStyleCastExpr::Create(S.Context, S.Context.DependentTy, VK_PRValue,
                                CK_Dependent, C.Nodes.makeDependent(E), nullptr,
                                FPOptionsOverride(), DestTy, BeginLoc, EndLoc);
}

WRAP_METHOD(
    _ZN5clang4Sema25BuildCXXTypeConstructExprEPNS_14TypeSourceInfoENS_14SourceLocationEN4llvm15MutableArrayRefIPNS_4ExprEEES3_b,
    Sema::BuildCXXTypeConstructExpr, ExprResult, buildCXXTypeConstructExpr,
    Sema &S, TypeSourceInfo *DestTy, SourceLocation BeginLoc, MultiExprArg Args,
    SourceLocation EndLoc, bool IsListInit) {
  Checker &C = getChecker(S);
  if (!C.checkOperands(Args))
    return ExprError();
  if (!C.isDeferred(Args) && !DestTy->getType()->isInstantiationDependentType())
    return createExprResult(C.buildConstructorCall(
        DestTy->getType(), Args, DestTy->getTypeLoc().getBeginLoc()));
  for (Expr *&Arg : Args)
    Arg = C.Nodes.makeDependent(Arg);
  return CXXUnresolvedConstructExpr::Create(S.Context, S.Context.DependentTy,
                                            DestTy, BeginLoc, Args, EndLoc,
                                            IsListInit);
}

WRAP_METHOD(
    _ZN5clang4Sema25ActOnCXXTypeConstructExprENS_9OpaquePtrINS_8QualTypeEEENS_14SourceLocationEN4llvm15MutableArrayRefIPNS_4ExprEEES4_b,
    Sema::ActOnCXXTypeConstructExpr, ExprResult, actOnCXXTypeConstructExpr,
    Sema &S, ParsedType ParsedTy, SourceLocation BeginLoc, MultiExprArg Args,
    SourceLocation EndLoc, bool IsListInit) {
  TypeSourceInfo *DestTy = nullptr;
  QualType Type = Sema::GetTypeFromParser(ParsedTy, &DestTy);
  if (Type.isNull())
    return ExprError();
  return buildCXXTypeConstructExpr(
      S, DestTy ? DestTy : S.Context.getTrivialTypeSourceInfo(Type, BeginLoc),
      BeginLoc, Args, EndLoc, IsListInit);
}

WRAP_METHOD(
    _ZN5clang4Sema30CreateUnaryExprOrTypeTraitExprEPNS_14TypeSourceInfoENS_14SourceLocationENS_20UnaryExprOrTypeTraitENS_11SourceRangeE,
    Sema::CreateUnaryExprOrTypeTraitExpr, ExprResult, createSizeOfType, Sema &S,
    TypeSourceInfo *Type, SourceLocation Loc, UnaryExprOrTypeTrait Trait,
    SourceRange Range) {
  if (!Type || Type->getType()->isInstantiationDependentType())
    return createSizeOfTypeOriginal(S, Type, Loc, Trait, Range);
  return createExprResult(getChecker(S).buildSizeOf(Type->getType(), Loc));
}

WRAP_METHOD(
    _ZN5clang4Sema30CreateUnaryExprOrTypeTraitExprEPNS_4ExprENS_14SourceLocationENS_20UnaryExprOrTypeTraitE,
    Sema::CreateUnaryExprOrTypeTraitExpr, ExprResult, createSizeOfExpr, Sema &S,
    Expr *E, SourceLocation Loc, UnaryExprOrTypeTrait Trait) {
  ExprResult Operand = applyToOperand(S, E, &Checker::applyDefaultLiteralType);
  if (Operand.isInvalid())
    return Operand;
  if (Operand.get()->isTypeDependent())
    return createSizeOfExprOriginal(S, Operand.get(), Loc, Trait);
  return createExprResult(
      getChecker(S).buildSizeOf(Operand.get()->getType(), Loc));
}

WRAP_METHOD(
    _ZN5clang4Sema29ActOnUnaryExprOrTypeTraitExprENS_14SourceLocationENS_20UnaryExprOrTypeTraitEbPvNS_11SourceRangeE,
    Sema::ActOnUnaryExprOrTypeTraitExpr, ExprResult,
    actOnUnaryExprOrTypeTraitExpr, Sema &S, SourceLocation Loc,
    UnaryExprOrTypeTrait Trait, bool IsType, void *Operand, SourceRange Range) {
  if (!Operand)
    return ExprError();
  if (!IsType)
    return createSizeOfExpr(S, static_cast<Expr *>(Operand), Loc, Trait);
  TypeSourceInfo *Type = nullptr;
  Sema::GetTypeFromParser(ParsedType::getFromOpaquePtr(Operand), &Type);
  return createSizeOfType(S, Type, Loc, Trait, Range);
}

} // namespace dxfold::wrappers
