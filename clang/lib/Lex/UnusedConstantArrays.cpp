//===- UnusedConstantArrays.cpp - Removes unused constant arrays ----------===//

#include "Lex/UnusedConstantArrays.h"
#include "Lex/TokenUtils.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/MapVector.h"

using namespace clang;
using namespace dxfold;

/// Returns the end of `static const T Name[...] = {...};`, or null if no such
/// declaration starts at \p Cursor.
static const Token *skipConstantArray(const Token *Cursor) {
  const Token &Type = Cursor[2];
  if (Cursor[0].isNot(tok::kw_static) || Cursor[1].isNot(tok::kw_const) ||
      !isIdentifierOrKeyword(Type) || Cursor[3].isNot(tok::identifier) ||
      Cursor[4].isNot(tok::l_square))
    return nullptr;
  for (Cursor += 4; Cursor->is(tok::l_square);)
    Cursor = skipBalancedBrackets(Cursor);
  if (Cursor->isNot(tok::equal) || Cursor[1].isNot(tok::l_brace))
    return nullptr;
  const Token *End = skipBalancedBrackets(Cursor + 1);
  // Any other identifier might be a call with a side effect.
  bool HasOnlyLiterals = std::none_of(Cursor, End, [&](const Token &Tok) {
    return isIdentifierOrKeyword(Tok) &&
           Tok.getIdentifierInfo() != Type.getIdentifierInfo();
  });
  return HasOnlyLiterals && End->is(tok::semi) ? End + 1 : nullptr;
}

void dxfold::dropUnusedConstantArrays(std::vector<Token> &Tokens,
                                      const SourceManager &Sources) {
  llvm::MapVector<const IdentifierInfo *, TokenRange> ConstantArrays;
  for (const Token *Cursor = Tokens.data(); Cursor->isNot(tok::eof);) {
    bool IsStatementStart =
        Cursor == Tokens.data() ||
        Cursor[-1].isOneOf(tok::semi, tok::l_brace, tok::r_brace);
    const Token *End = IsStatementStart ? skipConstantArray(Cursor) : nullptr;
    if (End && Sources.getFileID(Sources.getExpansionLoc(
                   Cursor->getLocation())) != Sources.getMainFileID())
      ConstantArrays.try_emplace(Cursor[3].getIdentifierInfo(), Cursor, End);
    Cursor = End ? End : Cursor + 1;
  }
  if (ConstantArrays.empty())
    return;

  llvm::DenseMap<const IdentifierInfo *, unsigned> OccurrenceCounts;
  for (const Token &Tok : Tokens)
    if (Tok.is(tok::identifier) &&
        ConstantArrays.contains(Tok.getIdentifierInfo()))
      ++OccurrenceCounts[Tok.getIdentifierInfo()];
  SmallVector<TokenRange> UnusedRanges;
  for (auto [Name, Range] : ConstantArrays)
    if (OccurrenceCounts[Name] == 1)
      UnusedRanges.push_back(Range);
  eraseTokenRanges(Tokens, UnusedRanges);
}
