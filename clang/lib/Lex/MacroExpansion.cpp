//===- MacroExpansion.cpp - Macro limits and legacy token pasting ---------===//

#include "Lex/MacroExpansion.h"
#include "Basic/SourceDiagnostics.h"
#include "Lex/SourceFiles.h"
#include "clang/Lex/MacroArgs.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace dxfold;

constexpr unsigned MaxArgumentDepth = 256;

namespace {
enum class ParameterUse : uint8_t { Expanded, Pasted, Stringified };
} // namespace

static void
forEachParameterUse(const MacroInfo &Macro,
                    llvm::function_ref<void(unsigned, ParameterUse)> Callback) {
  ArrayRef<Token> Body = Macro.tokens();
  auto IsTokenKind = [&](size_t Index, tok::TokenKind Kind) {
    return Index < Body.size() && Body[Index].is(Kind);
  };
  for (auto [Index, Tok] : llvm::enumerate(Body)) {
    const IdentifierInfo *Name = Tok.getIdentifierInfo();
    if (int ParamIndex = Name ? Macro.getParameterNum(Name) : -1;
        ParamIndex >= 0)
      Callback(ParamIndex, IsTokenKind(Index - 1, tok::hash)
                               ? ParameterUse::Stringified
                           : IsTokenKind(Index - 1, tok::hashhash) ||
                                   IsTokenKind(Index + 1, tok::hashhash)
                               ? ParameterUse::Pasted
                               : ParameterUse::Expanded);
  }
}

/// Returns the tokens of an argument, including its end-of-file terminator.
static ArrayRef<Token> getArgumentTokens(Preprocessor &PP, MacroArgs &Arguments,
                                         unsigned ParamIndex,
                                         bool ShouldExpand) {
  const Token *FirstToken = Arguments.getUnexpArgument(ParamIndex);
  if (ShouldExpand && Arguments.ArgNeedsPreexpansion(FirstToken, PP))
    return Arguments.getPreExpArgument(ParamIndex, PP);
  return {FirstToken, MacroArgs::getArgLength(FirstToken) + 1};
}

static MacroArgs *expandPastedArguments(Preprocessor &PP,
                                        const MacroInfo &Macro,
                                        MacroArgs &Arguments,
                                        SourceLocation Loc) {
  llvm::BitVector PastedParams(Macro.getNumParams()),
      StringifiedParams = PastedParams;
  forEachParameterUse(Macro, [&](unsigned ParamIndex, ParameterUse Use) {
    if (Use != ParameterUse::Expanded)
      (Use == ParameterUse::Pasted ? PastedParams : StringifiedParams)
          .set(ParamIndex);
  });
  if (PastedParams.none())
    return &Arguments;
  SmallVector<Token, 32> Tokens;
  for (unsigned ParamIndex : llvm::seq(Macro.getNumParams())) {
    ArrayRef<Token> ArgumentTokens =
        getArgumentTokens(PP, Arguments, ParamIndex, PastedParams[ParamIndex]);
    if (StringifiedParams[ParamIndex] &&
        ArgumentTokens.data() != Arguments.getUnexpArgument(ParamIndex))
      report(PP.getDiagnostics(), Loc, Diag::PastedAndStringifiedArgument);
    llvm::append_range(Tokens, ArgumentTokens);
  }
  bool IsElided = Arguments.isVarargsElidedUse();
  Arguments.destroy(PP);
  return MacroArgs::create(&Macro, Tokens, IsElided, PP);
}

MacroExpansion &MacroExpansion::get(Preprocessor &PP) {
  return static_cast<MacroExpansion &>(PP.getModuleLoader());
}

bool MacroExpansion::countExpandedTokens(Preprocessor &PP, size_t Count,
                                         SourceLocation Loc) {
  TokenCount += Count;
  if (TokenCount > MaxTokens)
    report(PP.getDiagnostics(), Loc, Diag::MacroTokenLimit)
        << unsigned(MaxTokens);
  else if (ArgumentDepth > MaxArgumentDepth)
    report(PP.getDiagnostics(), Loc, Diag::MacroArgumentDepthLimit)
        << MaxArgumentDepth;
  return !PP.getDiagnostics().hasFatalErrorOccurred() &&
         checkSourceSizeLimit(PP.getSourceManager(), 0, Loc);
}

bool MacroExpansion::prepareExpansion(Preprocessor &PP, const MacroInfo &Macro,
                                      MacroArgs *&Arguments,
                                      SourceLocation Loc) {
  llvm::SaveAndRestore DepthGuard(ArgumentDepth, ArgumentDepth + 1);
  bool IsWithinLimits = countExpandedTokens(PP, Macro.getNumTokens(), Loc);
  if (!Arguments)
    return IsWithinLimits;
  // An argument counts toward the limit even if the macro does not use it.
  for (unsigned ParamIndex : llvm::seq(Macro.getNumParams()))
    IsWithinLimits =
        IsWithinLimits &&
        countExpandedTokens(
            PP, getArgumentTokens(PP, *Arguments, ParamIndex, false).size() - 1,
            Loc);
  if (IsWithinLimits && ExpandsBeforePasting)
    Arguments = expandPastedArguments(PP, Macro, *Arguments, Loc);
  // Clang caches the expanded arguments, so they are not expanded twice.
  forEachParameterUse(Macro, [&](unsigned ParamIndex, ParameterUse Use) {
    bool ShouldExpand = Use == ParameterUse::Expanded;
    IsWithinLimits =
        IsWithinLimits &&
        countExpandedTokens(
            PP,
            getArgumentTokens(PP, *Arguments, ParamIndex, ShouldExpand).size() -
                1,
            Loc);
  });
  if (!IsWithinLimits)
    Arguments->destroy(PP);
  return IsWithinLimits;
}
