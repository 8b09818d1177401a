//===- WrapDisabledAnalyses.cpp - Work that dxfold makes Clang skip -------===//

#include "Parse/LinkerWrapper.h"
#include "clang/Sema/ScopeInfo.h"
#include "clang/Sema/SemaHLSL.h"

using namespace clang;

namespace dxfold::wrappers {

// The original creates $Globals, and deserializes the whole library to check
// availability.
WRAP_METHOD(
    _ZN5clang8SemaHLSL25ActOnEndOfTranslationUnitEPNS_19TranslationUnitDeclE,
    SemaHLSL::ActOnEndOfTranslationUnit, void, actOnEndOfTranslationUnit,
    SemaHLSL &, TranslationUnitDecl *) {}

// The next two methods only emit C++ warnings.
WRAP_METHOD(_ZN5clang4Sema18CheckCompletedExprEPNS_4ExprENS_14SourceLocationEb,
            Sema::CheckCompletedExpr, void, checkCompletedExpr, Sema &, Expr *,
            SourceLocation, bool) {}

WRAP_METHOD(_ZN5clang4Sema24DiagnoseUnusedExprResultEPKNS_4StmtEj,
            Sema::DiagnoseUnusedExprResult, void, diagnoseUnusedExprResult,
            Sema &, const Stmt *, unsigned) {}

// Clang queries the severity before each optional check, and skips the check if
// its warning is ignored.
WRAP_METHOD(
    _ZNK5clang13DiagnosticIDs21getDiagnosticSeverityEjNS_14SourceLocationERKNS_17DiagnosticsEngineE,
    DiagnosticIDs::getDiagnosticSeverity, diag::Severity, getDiagnosticSeverity,
    const DiagnosticIDs &, unsigned ID, SourceLocation,
    const DiagnosticsEngine &) {
  return ID == diag::warn_falloff_nonvoid ? diag::Severity::Warning
                                          : diag::Severity::Ignored;
}

// Only the check for a missing return statement is needed. It builds a CFG, so
// it is skipped when the function returns void or ends in a return statement.
WRAP_METHOD(
    _ZN5clang4sema21AnalysisBasedWarnings13IssueWarningsENS1_6PolicyEPNS0_17FunctionScopeInfoEPKNS_4DeclENS_8QualTypeE,
    sema::AnalysisBasedWarnings::IssueWarnings, void, issueWarnings,
    sema::AnalysisBasedWarnings &Analyses,
    sema::AnalysisBasedWarnings::Policy Policy, sema::FunctionScopeInfo *Scope,
    const Decl *D, QualType BlockType) {
  const auto *Body = dyn_cast_if_present<CompoundStmt>(D->getBody());
  Scope->PossiblyUnreachableDiags.clear();
  if (Body && D->getAsFunction() &&
      !D->getAsFunction()->getReturnType()->isVoidType() &&
      !isa_and_present<ReturnStmt>(Body->body_back()))
    issueWarningsOriginal(Analyses, Policy, Scope, D, BlockType);
}

// The original evaluates the opaque values of an ExprSequence in an initializer
// list too early. The header of its class is not installed.
WRAP_UNCHECKED(
    _ZN5clang7CodeGen13CGHLSLRuntime24emitInitListOpaqueValuesERNS0_15CodeGenFunctionEPNS_12InitListExprE,
    void, emitInitListOpaqueValues, void *, void *, InitListExpr *) {}

} // namespace dxfold::wrappers
