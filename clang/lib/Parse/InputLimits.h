//===- InputLimits.h - Limits on input complexity -------------------------===//
//
// Lex/SourceFiles.h limits the source size, and Lex/MacroExpansion.h limits
// macro expansion. docs/limits.md lists all limits.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_PARSE_INPUTLIMITS_H
#define DXFOLD_PARSE_INPUTLIMITS_H

#include "clang/AST/Type.h"
#include "clang/Lex/Token.h"

namespace clang {
class Preprocessor;
class Sema;
} // namespace clang

namespace dxfold {

/// Limits the number of tokens, and the length of expressions and `else if`
/// chains, for which Clang needs superlinear time.
class TokenLimitChecker {
public:
  explicit TokenLimitChecker(clang::DiagnosticsEngine &Diags) : Diags(Diags) {}

  /// Counts \p Tok. Reports an error and returns false if it exceeds a limit.
  bool checkTokenLimits(const clang::Token &Tok);

private:
  clang::DiagnosticsEngine &Diags;
  unsigned TokenCount = 0;
  /// The number of tokens since the last comma, semicolon or opening brace.
  unsigned ExpressionTokenCount = 0;
  /// The length of the current `else if` chain for each open brace.
  llvm::SmallVector<unsigned, 16> ElseIfCounts = {0};
  bool IsAfterElse = false;
};

void limitIncludes(clang::Preprocessor &PP);

void limitInstantiations(clang::Sema &S);

/// Reports an error and returns false if a value of \p Type is too large.
bool checkTypeSize(clang::Sema &S, clang::QualType Type,
                   clang::SourceLocation Loc);

} // namespace dxfold

#endif // DXFOLD_PARSE_INPUTLIMITS_H
