//===- Templates.cpp - HLSL-specific template rules -----------------------===//

#include "Sema/Templates.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/ParsedTemplate.h"

using namespace clang;
using namespace dxfold;

/// Whether the name at \p Loc refers to \p Template rather than to a
/// specialization. The parser's current token is that name or its qualifier.
static bool isUsedAsTemplate(Sema &S, const TemplateDecl &Template,
                             SourceLocation Loc) {
  Token NextTok = S.PP.LookAhead(S.PP.LookAhead(0).getLocation() == Loc);
  // A template argument is parsed before the kind of its parameter is known.
  return NextTok.is(tok::less) ||
         (NextTok.isOneOf(tok::comma, tok::greater) &&
          !Template.isFromASTFile() &&
          CheckerConsumer::getChecker(S)
              .Annotations.HasTemplateTemplateParameters);
}

ParsedType dxfold::findDefaultSpecialization(Sema &S, Scope *CurScope,
                                             const CXXScopeSpec *Qualifier,
                                             const IdentifierInfo &Name,
                                             SourceLocation Loc) {
  CXXScopeSpec ScopeSpec = Qualifier ? *Qualifier : CXXScopeSpec();
  LookupResult Lookup(S, &Name, Loc, Sema::LookupOrdinaryName);
  Lookup.suppressDiagnostics();
  if (!CurScope || ScopeSpec.isInvalid() ||
      (ScopeSpec.isSet() && ScopeSpec.getScopeRep().isDependent()))
    return nullptr;
  S.LookupParsedName(Lookup, CurScope, &ScopeSpec, /*ObjectType=*/QualType());
  auto *Template = Lookup.getAsSingle<TemplateDecl>();
  if (!isa_and_present<ClassTemplateDecl, TypeAliasTemplateDecl>(Template) ||
      Template->getTemplateParameters()->getMinRequiredArguments() != 0 ||
      isUsedAsTemplate(S, *Template, Loc))
    return nullptr;
  TemplateName QualifiedName = S.Context.getQualifiedTemplateName(
      ScopeSpec.getScopeRep(), /*TemplateKeywordLoc=*/false,
      TemplateName(Template));
  TypeResult Type = S.ActOnTemplateIdType(
      CurScope, ElaboratedTypeKeyword::None, {}, ScopeSpec, {},
      Sema::TemplateTy::make(QualifiedName), &Name, Loc, Loc, {}, Loc);
  return Type.isUsable() ? Type.get() : nullptr;
}

Expr *dxfold::convertConstantArgument(Checker &C, Expr *E, QualType To,
                                      CCEKind Kind) {
  if ((Kind != CCEKind::TemplateArg && Kind != CCEKind::Enumerator) ||
      E->isInstantiationDependent() || !To->isBuiltinType() ||
      C.Context.hasSameUnqualifiedType(E->getType(), To))
    return E;
  std::optional<NumericType> From = NumericType::get(E->getType());
  if (!From || From->size() != 1 || !NumericType::get(To))
    return E;
  return C.convertExpr(E, To, ConversionKind::Explicit);
}

bool dxfold::checkShapeArguments(Checker &C, QualType ComponentTy,
                                 ArrayRef<Expr *> Dimensions) {
  constexpr unsigned MaxDimension = 4;
  // Only the library can write the attributes that make these types.
  if (C.S.CodeSynthesisContexts.empty())
    return true;
  SourceLocation Loc = C.S.CodeSynthesisContexts.back().PointOfInstantiation;
  if (!ComponentTy->isDependentType() &&
      (!NumericType::get(ComponentTy) || !ComponentTy->isScalarType())) {
    C.report(Loc, Diag::ComponentTypeNotScalar) << ComponentTy;
    return false;
  }
  for (const Expr *Dimension : Dimensions) {
    std::optional<llvm::APSInt> Size;
    if (!Dimension->isInstantiationDependent())
      Size = Dimension->getIntegerConstantExpr(C.Context);
    if (Size && (*Size < 1 || *Size > MaxDimension)) {
      C.report(Loc, Diag::DimensionOutOfRange)
          << Size->getExtValue() << (Dimensions.size() == 1 && *Size > 0);
      return false;
    }
  }
  return true;
}
