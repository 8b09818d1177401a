//===- WrapDeclarations.cpp - Sema's actions for declarations -------------===//

#include "Parse/InputLimits.h"
#include "Parse/LinkerWrapper.h"
#include "Sema/Attributes.h"
#include "Sema/Templates.h"
#include "clang/Sema/SemaHLSL.h"

using namespace clang;

namespace dxfold::wrappers {

//===-- Declarations ------------------------------------------------------===//

WRAP_METHOD(_ZN5clang4Sema15ActOnDeclaratorEPNS_5ScopeERNS_10DeclaratorE,
            Sema::ActOnDeclarator, Decl *, actOnDeclarator, Sema &S,
            Scope *CurScope, Declarator &D) {
  getChecker(S).hideExtendedLoopVariable(
      CurScope, const_cast<IdentifierInfo *>(D.getIdentifier()));
  return actOnDeclaratorOriginal(S, CurScope, D);
}

WRAP_METHOD(
    _ZN5clang4Sema20ActOnParamDeclaratorEPNS_5ScopeERNS_10DeclaratorENS_14SourceLocationE,
    Sema::ActOnParamDeclarator, Decl *, actOnParamDeclarator, Sema &S,
    Scope *CurScope, Declarator &D, SourceLocation ThisLoc) {
  getChecker(S).declareParameter(D);
  return actOnParamDeclaratorOriginal(S, CurScope, D, ThisLoc);
}

// The default argument is stored unconverted, because each call converts it.
WRAP_METHOD(
    _ZN5clang4Sema25ActOnParamDefaultArgumentEPNS_4DeclENS_14SourceLocationEPNS_4ExprE,
    Sema::ActOnParamDefaultArgument, void, actOnParamDefaultArgument, Sema &S,
    Decl *Parameter, SourceLocation Loc, Expr *DefaultArg) {
  if (Parameter && DefaultArg)
    S.SetParamDefaultArgument(cast<ParmVarDecl>(Parameter), DefaultArg, Loc);
}

WRAP_METHOD(_ZN5clang8SemaHLSL23ActOnVariableDeclaratorEPNS_7VarDeclE,
            SemaHLSL::ActOnVariableDeclarator, void, actOnVariableDeclarator,
            SemaHLSL &HLSL, VarDecl *Variable) {
  if (!checkTypeSize(HLSL.SemaRef, Variable->getType(),
                     Variable->getLocation()))
    Variable->setInvalidDecl();
  getChecker(HLSL.SemaRef).declareVariable(*Variable);
}

WRAP_METHOD(
    _ZN5clang4Sema11ActOnFieldsEPNS_5ScopeENS_14SourceLocationEPNS_4DeclEN4llvm8ArrayRefIS5_EES3_S3_RKNS_20ParsedAttributesViewE,
    Sema::ActOnFields, void, actOnFields, Sema &S, Scope *CurScope,
    SourceLocation Loc, Decl *EnclosingDecl, ArrayRef<Decl *> Fields,
    SourceLocation OpenLoc, SourceLocation CloseLoc,
    const ParsedAttributesView &Attributes) {
  // Replace the type of a recursive or oversized field, so that later
  // traversals of the struct terminate.
  for (Decl *Member : Fields)
    if (auto *Field = dyn_cast<FieldDecl>(Member);
        Field && (Field->isInvalidDecl() ||
                  !checkTypeSize(S, Field->getType(), Field->getLocation())))
      Field->setType(S.Context.IntTy);
  if (auto *Struct = dyn_cast_if_present<CXXRecordDecl>(EnclosingDecl))
    getChecker(S).separateBitFields(*Struct);
  actOnFieldsOriginal(S, CurScope, Loc, EnclosingDecl, Fields, OpenLoc,
                      CloseLoc, Attributes);
  if (auto *Struct = dyn_cast_if_present<CXXRecordDecl>(EnclosingDecl);
      Struct && !checkTypeSize(S, S.Context.getCanonicalTagType(Struct), Loc))
    Struct->setInvalidDecl();
}

WRAP_METHOD(_ZN5clang4Sema20AddInitializerToDeclEPNS_4DeclEPNS_4ExprEb,
            Sema::AddInitializerToDecl, void, addInitializerToDecl, Sema &S,
            Decl *D, Expr *Init, bool IsDirectInit) {
  if (auto *Variable = dyn_cast_if_present<VarDecl>(D))
    return getChecker(S).defineVariable(*Variable, Init);
  addInitializerToDeclOriginal(S, D, Init, IsDirectInit);
}

WRAP_METHOD(_ZN5clang4Sema22ActOnUninitializedDeclEPNS_4DeclE,
            Sema::ActOnUninitializedDecl, void, actOnUninitializedDecl, Sema &S,
            Decl *D) {
  if (auto *Variable = dyn_cast_if_present<VarDecl>(D))
    getChecker(S).defineVariable(*Variable, nullptr);
}

// The Checker handles every initializer list that HLSL allows, so one that
// reaches Clang is an error.
WRAP_METHOD(
    _ZN5clang8SemaHLSL17transformInitListERKNS_17InitializedEntityEPNS_12InitListExprE,
    SemaHLSL::transformInitList, bool, transformInitList, SemaHLSL &HLSL,
    const InitializedEntity &, InitListExpr *List) {
  report(HLSL.SemaRef.Diags, List->getBeginLoc(), Diag::InitListNotAllowed);
  return false;
}

//===-- Templates ---------------------------------------------------------===//

WRAP_METHOD(
    _ZN5clang4Sema11getTypeNameERKNS_14IdentifierInfoENS_14SourceLocationEPNS_5ScopeEPNS_12CXXScopeSpecEbbNS_9OpaquePtrINS_8QualTypeEEEbbbNS_23ImplicitTypenameContextEPPS1_,
    Sema::getTypeName, ParsedType, getTypeName, Sema &S,
    const IdentifierInfo &Name, SourceLocation Loc, Scope *CurScope,
    CXXScopeSpec *Qualifier, bool IsClassName, bool HasTrailingDot,
    ParsedType ObjectType, bool IsDestructor, bool NeedsSourceInfo,
    bool MayDeduce, ImplicitTypenameContext AllowImplicitTypename,
    IdentifierInfo **CorrectedName) {
  ParsedType Type = getTypeNameOriginal(
      S, Name, Loc, CurScope, Qualifier, IsClassName, HasTrailingDot,
      ObjectType, IsDestructor, NeedsSourceInfo, MayDeduce,
      AllowImplicitTypename, CorrectedName);
  return Type || ObjectType
             ? Type
             : findDefaultSpecialization(S, CurScope, Qualifier, Name, Loc);
}

WRAP_METHOD(
    _ZN5clang4Sema12ClassifyNameEPNS_5ScopeERNS_12CXXScopeSpecERPNS_14IdentifierInfoENS_14SourceLocationERKNS_5TokenEPNS_27CorrectionCandidateCallbackE,
    Sema::ClassifyName, Sema::NameClassification, classifyName, Sema &S,
    Scope *CurScope, CXXScopeSpec &Qualifier, IdentifierInfo *&Name,
    SourceLocation Loc, const Token &NextToken,
    CorrectionCandidateCallback *CorrectionCallback) {
  Sema::NameClassification Classification = classifyNameOriginal(
      S, CurScope, Qualifier, Name, Loc, NextToken, CorrectionCallback);
  if (Classification.getKind() == NameClassificationKind::TypeTemplate)
    if (ParsedType Type =
            findDefaultSpecialization(S, CurScope, &Qualifier, *Name, Loc))
      return Type;
  return Classification;
}

WRAP_METHOD(
    _ZN5clang4Sema32CheckConvertedConstantExpressionEPNS_4ExprENS_8QualTypeERN4llvm6APSIntENS_7CCEKindE,
    Sema::CheckConvertedConstantExpression, ExprResult,
    checkConvertedConstantExpression, Sema &S, Expr *E, QualType DestTy,
    llvm::APSInt &Value, CCEKind CCE) {
  return checkConvertedConstantExpressionOriginal(
      S, convertConstantArgument(getChecker(S), E, DestTy, CCE), DestTy, Value,
      CCE);
}

WRAP_METHOD(
    _ZN5clang4Sema32BuildConvertedConstantExpressionEPNS_4ExprENS_8QualTypeENS_7CCEKindEPNS_9NamedDeclE,
    Sema::BuildConvertedConstantExpression, ExprResult,
    buildConvertedConstantExpression, Sema &S, Expr *E, QualType DestTy,
    CCEKind CCE, NamedDecl *Parameter) {
  return buildConvertedConstantExpressionOriginal(
      S, convertConstantArgument(getChecker(S), E, DestTy, CCE), DestTy, CCE,
      Parameter);
}

WRAP_METHOD(
    _ZN5clang4Sema18BuildExtVectorTypeENS_8QualTypeEPNS_4ExprENS_14SourceLocationE,
    Sema::BuildExtVectorType, QualType, buildExtVectorType, Sema &S,
    QualType Component, Expr *Size, SourceLocation Loc) {
  return checkShapeArguments(getChecker(S), Component, Size)
             ? buildExtVectorTypeOriginal(S, Component, Size, Loc)
             : QualType();
}

WRAP_METHOD(
    _ZN5clang4Sema15BuildMatrixTypeENS_8QualTypeEPNS_4ExprES3_NS_14SourceLocationE,
    Sema::BuildMatrixType, QualType, buildMatrixType, Sema &S,
    QualType Component, Expr *Rows, Expr *Columns, SourceLocation Loc) {
  return checkShapeArguments(getChecker(S), Component, {Rows, Columns})
             ? buildMatrixTypeOriginal(S, Component, Rows, Columns, Loc)
             : QualType();
}

//===-- Attributes --------------------------------------------------------===//

WRAP_METHOD(
    _ZN5clang4Sema20CreateAnnotationAttrERKNS_19AttributeCommonInfoEN4llvm9StringRefENS4_15MutableArrayRefIPNS_4ExprEEE,
    Sema::CreateAnnotationAttr, Attr *, createAnnotationAttr, Sema &S,
    const AttributeCommonInfo &CommonInfo, StringRef Name, MultiExprArg Args) {
  const AttributeInfo *Info = findAttributeInfo(Name);
  return Info ? buildAttribute(getChecker(S), *Info, CommonInfo.getLoc(), Args)
              : createAnnotationAttrOriginal(S, CommonInfo, Name, Args);
}

WRAP_METHOD(_ZN5clang4Sema20CreateAnnotationAttrERKNS_10ParsedAttrE,
            Sema::CreateAnnotationAttr, Attr *, createParsedAnnotationAttr,
            Sema &S, const ParsedAttr &AL) {
  StringRef Name;
  if (!S.checkStringLiteralArgumentAttr(AL, 0, Name))
    return nullptr;
  SmallVector<Expr *, 3> Args;
  for (unsigned I = 1; I < AL.getNumArgs(); ++I)
    Args.push_back(AL.getArgAsExpr(I));
  return createAnnotationAttr(S, AL, Name, Args);
}

WRAP_METHOD(
    _ZN5clang4Sema21ProcessDeclAttributesEPNS_5ScopeEPNS_4DeclERKNS_10DeclaratorE,
    Sema::ProcessDeclAttributes, void, processDeclAttributes, Sema &S,
    Scope *CurScope, Decl *D, const Declarator &PD) {
  processDeclAttributesOriginal(S, CurScope, D, PD);
  if (D->hasAttrs() && !D->isInvalidDecl())
    checkDeclarationAttributes(getChecker(S), *D);
}

WRAP_METHOD(
    _ZN5clang4Sema19BuildAttributedStmtENS_14SourceLocationEN4llvm8ArrayRefIPKNS_4AttrEEEPNS_4StmtE,
    Sema::BuildAttributedStmt, StmtResult, buildAttributedStmt, Sema &S,
    SourceLocation Loc, ArrayRef<const Attr *> Attrs, Stmt *Subject) {
  SmallVector<const Attr *, 2> Hints =
      lowerStatementAttributes(getChecker(S), Attrs);
  return Hints.empty() ? Subject
                       : buildAttributedStmtOriginal(S, Loc, Hints, Subject);
}

WRAP_METHOD(
    _ZN5clang4Sema19ActOnAttributedStmtERKNS_16ParsedAttributesEPNS_4StmtE,
    Sema::ActOnAttributedStmt, StmtResult, actOnAttributedStmt, Sema &S,
    const ParsedAttributes &ParsedAttrs, Stmt *Subject) {
  SmallVector<const Attr *, 2> Attrs;
  S.ProcessStmtAttributes(Subject, ParsedAttrs, Attrs);
  return buildAttributedStmt(S, ParsedAttrs.Range.getBegin(), Attrs, Subject);
}

} // namespace dxfold::wrappers
