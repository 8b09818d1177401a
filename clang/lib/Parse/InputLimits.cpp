//===- InputLimits.cpp - Limits on input complexity -----------------------===//

#include "Parse/InputLimits.h"
#include "AST/ResourceTypes.h"
#include "Basic/SourceDiagnostics.h"
#include "clang/AST/ASTContext.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/TemplateInstCallback.h"

using namespace clang;
using namespace dxfold;

constexpr unsigned MaxTokens = 4'000'000;
constexpr unsigned MaxExpressionTokens = 50'000;
constexpr unsigned MaxElseIfCount = 4'000;
constexpr unsigned MaxIncludes = 100'000;
constexpr unsigned MaxInstantiations = 50'000;
constexpr unsigned MaxTypeMiB = 4;

bool TokenLimitChecker::checkTokenLimits(const Token &Tok) {
  switch (Tok.getKind()) {
  case tok::l_brace:
    ElseIfCounts.push_back(0);
    [[fallthrough]];
  case tok::comma:
  case tok::semi:
    ExpressionTokenCount = 0;
    break;
  case tok::r_brace:
    ElseIfCounts.pop_back_n(ElseIfCounts.size() > 1);
    break;
  case tok::kw_if:
    ElseIfCounts.back() = IsAfterElse ? ElseIfCounts.back() + 1 : 0;
    break;
  default:
    ++ExpressionTokenCount;
  }
  IsAfterElse = Tok.is(tok::kw_else);
  SourceLocation Loc = Tok.getLocation();
  if (++TokenCount > MaxTokens)
    report(Diags, Loc, Diag::ShaderTokenLimit) << MaxTokens;
  else if (ExpressionTokenCount > MaxExpressionTokens)
    report(Diags, Loc, Diag::ExpressionTokenLimit) << MaxExpressionTokens;
  else if (ElseIfCounts.back() > MaxElseIfCount)
    report(Diags, Loc, Diag::ElseIfLimit) << MaxElseIfCount;
  else
    return true;
  return false;
}

namespace {
class IncludeCounter : public PPCallbacks {
public:
  explicit IncludeCounter(DiagnosticsEngine &Diags) : Diags(Diags) {}

  void LexedFileChanged(FileID, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind, FileID,
                        SourceLocation Loc) override {
    if (Reason == LexedFileChangeReason::EnterFile && ++Count > MaxIncludes)
      report(Diags, Loc, Diag::IncludeCountLimit) << MaxIncludes;
  }

private:
  DiagnosticsEngine &Diags;
  unsigned Count = 0;
};

/// A fatal error is enough to enforce the limit, since Clang then stops
/// instantiating templates.
class InstantiationCounter : public TemplateInstantiationCallback {
  void initialize(const Sema &) override {}
  void finalize(const Sema &) override {}
  void
  atTemplateBegin(const Sema &S,
                  const Sema::CodeSynthesisContext &SynthesisContext) override {
    if (SynthesisContext.Kind ==
            Sema::CodeSynthesisContext::TemplateInstantiation &&
        ++Count > MaxInstantiations)
      report(S.Diags, SynthesisContext.PointOfInstantiation,
             Diag::InstantiationCountLimit)
          << MaxInstantiations;
  }
  void atTemplateEnd(const Sema &,
                     const Sema::CodeSynthesisContext &) override {}

  unsigned Count = 0;
};
} // namespace

void dxfold::limitInstantiations(Sema &S) {
  S.TemplateInstCallbacks.push_back(std::make_unique<InstantiationCounter>());
}

void dxfold::limitIncludes(Preprocessor &PP) {
  PP.addPPCallbacks(std::make_unique<IncludeCounter>(PP.getDiagnostics()));
}

bool dxfold::checkTypeSize(Sema &S, QualType Type, SourceLocation Loc) {
  ASTContext &Context = S.Context;
  if (Type.isNull() ||
      (!Type->isConstantArrayType() && !Type->isRecordType()) ||
      Type->isDependentType() || !S.isCompleteType(Loc, Type))
    return true;
  QualType Element = Context.getBaseElementType(Type);
  const CXXRecordDecl *Struct = Element->getAsCXXRecordDecl();
  // An array of resources occupies registers, not memory.
  if ((Struct && Struct->isInvalidDecl()) || ResourceType::get(Element) ||
      Context.getTypeSizeInChars(Type).getQuantity() <= MaxTypeMiB << 20)
    return true;
  report(Context.getDiagnostics(), Loc, Diag::TypeSizeLimit)
      << Type << MaxTypeMiB;
  return false;
}
