//===- UnreachableFunctions.cpp - Removes unreachable functions -----------===//

#include "Lex/UnreachableFunctions.h"
#include "Lex/TokenUtils.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using namespace dxfold;

namespace {
struct FunctionDefinition {
  const Token *Begin, *End;
  bool IsReachable = false;
};

class ReachabilityAnalysis {
public:
  explicit ReachabilityAnalysis(const SourceManager &Sources)
      : Sources(Sources) {}

  void collectDefinitions(const Token *Cursor);
  void propagateReachability(ArrayRef<const IdentifierInfo *> Roots);

  std::vector<FunctionDefinition> Definitions;

private:
  void addCalleesToWorklist(const Token *Begin, const Token *End);
  const Token *consumeParentheses(const Token *StatementBegin,
                                  const Token *OpenToken);

  const SourceManager &Sources;
  llvm::DenseMap<const IdentifierInfo *, SmallVector<unsigned, 2>>
      DefinitionsByName;
  std::vector<const IdentifierInfo *> Worklist;
};
} // namespace

void ReachabilityAnalysis::addCalleesToWorklist(const Token *Begin,
                                                const Token *End) {
  // A closing parenthesis may follow the name in `(f)(x)`, and a semicolon in
  // `using space::f;`.
  for (const Token *Cursor = Begin; Cursor != End; ++Cursor)
    if (Cursor->is(tok::identifier) &&
        (Cursor[1].isOneOf(tok::l_paren, tok::less, tok::r_paren) ||
         (Cursor[1].is(tok::semi) && Cursor != Begin &&
          Cursor[-1].is(tok::coloncolon))))
      Worklist.push_back(Cursor->getIdentifierInfo());
}

/// Consumes the parentheses at \p OpenToken and any function body after them.
const Token *
ReachabilityAnalysis::consumeParentheses(const Token *StatementBegin,
                                         const Token *OpenToken) {
  const Token *ParenEnd = skipBalancedBrackets(OpenToken);
  const Token *Body = ParenEnd + ParenEnd->is(tok::kw_const);
  if (Body->is(tok::colon) && Body[1].is(tok::identifier))
    Body += 2;
  if (Body->isNot(tok::l_brace) || OpenToken == StatementBegin ||
      OpenToken[-1].is(tok::kw_register)) {
    // An explicit instantiation or specialization needs its template.
    addCalleesToWorklist(StatementBegin->is(tok::kw_template) ? StatementBegin
                                                              : OpenToken,
                         ParenEnd);
    return ParenEnd;
  }

  const Token *Name = OpenToken - 1, *End = skipBalancedBrackets(Body);
  bool CanDrop =
      Name->is(tok::identifier) && Name != StatementBegin &&
      Name[-1].isNot(tok::kw_operator) && End[-1].is(tok::r_brace) &&
      Sources.getFileID(Sources.getExpansionLoc(Body->getLocation())) !=
          Sources.getMainFileID();
  if (CanDrop) {
    DefinitionsByName[Name->getIdentifierInfo()].push_back(Definitions.size());
    Definitions.push_back({StatementBegin, End});
  } else {
    // Include the name, since a specialization needs its template.
    addCalleesToWorklist(StatementBegin, End);
  }
  return End;
}

void ReachabilityAnalysis::collectDefinitions(const Token *Cursor) {
  const Token *StatementBegin = Cursor;
  while (Cursor->isNot(tok::eof)) {
    if (Cursor->isOneOf(tok::equal, tok::kw_using)) {
      const Token *Initializer = Cursor;
      while (!Cursor->isOneOf(tok::semi, tok::eof))
        Cursor = Cursor->is(tok::l_brace) ? skipBalancedBrackets(Cursor)
                                          : Cursor + 1;
      addCalleesToWorklist(Initializer, Cursor);
    } else if (Cursor->is(tok::kw_template) && Cursor[1].is(tok::less)) {
      const Token *HeadEnd = skipTemplateArguments(Cursor + 1);
      const Token *HeadBegin =
          std::exchange(Cursor, HeadEnd ? HeadEnd : Cursor + 1);
      addCalleesToWorklist(HeadBegin, Cursor);
    } else if (Cursor->is(tok::l_paren)) {
      Cursor = consumeParentheses(StatementBegin, Cursor);
      if (Cursor[-1].is(tok::r_brace))
        StatementBegin = Cursor;
    } else if (Cursor->is(tok::l_square)) {
      const Token *OpenToken = Cursor;
      addCalleesToWorklist(OpenToken, Cursor = skipBalancedBrackets(OpenToken));
    } else if (Cursor++->isOneOf(tok::semi, tok::l_brace, tok::r_brace)) {
      StatementBegin = Cursor;
    }
  }
}

void ReachabilityAnalysis::propagateReachability(
    ArrayRef<const IdentifierInfo *> Roots) {
  llvm::append_range(Worklist, Roots);
  while (!Worklist.empty()) {
    auto It = DefinitionsByName.find(Worklist.back());
    Worklist.pop_back();
    if (It == DefinitionsByName.end())
      continue;
    for (unsigned Index : It->second) {
      FunctionDefinition &Function = Definitions[Index];
      Function.IsReachable = true;
      addCalleesToWorklist(Function.Begin, Function.End);
    }
    DefinitionsByName.erase(It);
  }
}

void dxfold::dropUnreachableFunctions(std::vector<Token> &Tokens,
                                      ArrayRef<const IdentifierInfo *> Roots,
                                      const SourceManager &Sources) {
  ReachabilityAnalysis Analysis(Sources);
  Analysis.collectDefinitions(Tokens.data());
  Analysis.propagateReachability(Roots);

  SmallVector<TokenRange> UnreachableRanges;
  for (const FunctionDefinition &Function : Analysis.Definitions)
    if (!Function.IsReachable)
      UnreachableRanges.emplace_back(Function.Begin, Function.End);
  eraseTokenRanges(Tokens, UnreachableRanges);
}
