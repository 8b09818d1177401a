//===- TokenUtils.h - Utilities for token sequences -----------------------===//

#ifndef DXFOLD_LEX_TOKENUTILS_H
#define DXFOLD_LEX_TOKENUTILS_H

#include "clang/Basic/IdentifierTable.h"
#include "clang/Lex/Token.h"
#include "llvm/ADT/ArrayRef.h"

namespace dxfold {

/// Every token sequence ends in this many end-of-file tokens, so that the token
/// passes and the parser can look ahead without bounds checks.
constexpr unsigned EOFTokenCount = 8;

inline bool isIdentifierOrKeyword(const clang::Token &Tok) {
  return !Tok.isAnnotation() && Tok.getIdentifierInfo();
}

/// Returns an empty string unless \p Tok is an identifier or a keyword.
inline llvm::StringRef getIdentifierName(const clang::Token &Tok) {
  return isIdentifierOrKeyword(Tok) ? Tok.getIdentifierInfo()->getName() : "";
}

/// Returns the token after the bracket that closes \p OpenToken, or the
/// end-of-file token.
inline const clang::Token *skipBalancedBrackets(const clang::Token *OpenToken) {
  using namespace clang::tok;
  TokenKind OpenKind = OpenToken->getKind();
  TokenKind CloseKind = OpenKind == l_paren    ? r_paren
                        : OpenKind == l_square ? r_square
                        : OpenKind == l_brace  ? r_brace
                                               : greater;
  unsigned Depth = 0;
  for (const clang::Token *Cursor = OpenToken;; ++Cursor) {
    if (Cursor->is(eof))
      return Cursor;
    Depth += Cursor->is(OpenKind);
    if (Cursor->is(CloseKind) && --Depth == 0)
      return Cursor + 1;
  }
}

/// Returns the token after the template argument list that \p LAngle opens, or
/// null if the statement or the enclosing brackets end first.
inline const clang::Token *skipTemplateArguments(const clang::Token *LAngle) {
  using namespace clang::tok;
  int Depth = 0;
  for (const clang::Token *Cursor = LAngle;;) {
    if (Cursor->isOneOf(eof, semi, l_brace, r_brace, r_paren, r_square))
      return nullptr;
    Depth +=
        Cursor->is(less) - Cursor->is(greater) - 2 * Cursor->is(greatergreater);
    Cursor = Cursor->isOneOf(l_paren, l_square) ? skipBalancedBrackets(Cursor)
                                                : Cursor + 1;
    if (Depth <= 0)
      return Cursor;
  }
}

using TokenRange = std::pair<const clang::Token *, const clang::Token *>;

/// Removes \p Ranges in one pass. They must be sorted and must not overlap.
inline void eraseTokenRanges(std::vector<clang::Token> &Tokens,
                             llvm::ArrayRef<TokenRange> Ranges) {
  if (Ranges.empty())
    return;
  const clang::Token *Begin = Tokens.data(), *End = Begin + Tokens.size();
  auto Dest = Tokens.begin() + (Ranges.front().first - Begin);
  for (size_t I = 0; I != Ranges.size(); ++I)
    Dest = std::copy(Ranges[I].second,
                     I + 1 == Ranges.size() ? End : Ranges[I + 1].first, Dest);
  Tokens.erase(Dest, Tokens.end());
}

} // namespace dxfold

#endif // DXFOLD_LEX_TOKENUTILS_H
