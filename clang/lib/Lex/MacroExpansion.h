//===- MacroExpansion.h - Macro limits and legacy token pasting -----------===//

#ifndef DXFOLD_LEX_MACROEXPANSION_H
#define DXFOLD_LEX_MACROEXPANSION_H

#include "clang/Lex/ModuleLoader.h"

namespace clang {
class MacroArgs;
class MacroInfo;
class Preprocessor;
} // namespace clang

namespace dxfold {

/// Derives from the module loader only so that a linker wrapper can reach it
/// from the Preprocessor.
class MacroExpansion : public clang::TrivialModuleLoader {
public:
  /// The maximum total number of tokens that macro expansions read and produce.
  static constexpr size_t MaxTokens = 10'000'000;

  /// If \p ExpandsBeforePasting is set, the operands of ## are macro-expanded
  /// first, as in FXC.
  explicit MacroExpansion(bool ExpandsBeforePasting)
      : ExpandsBeforePasting(ExpandsBeforePasting) {}

  static MacroExpansion &get(clang::Preprocessor &PP);

  /// Prepares one expansion of \p Macro, and may replace \p Arguments. If a
  /// limit is exceeded, reports an error and returns false; the caller must
  /// then not enter the macro.
  bool prepareExpansion(clang::Preprocessor &PP, const clang::MacroInfo &Macro,
                        clang::MacroArgs *&Arguments,
                        clang::SourceLocation Loc);

private:
  bool countExpandedTokens(clang::Preprocessor &PP, size_t Count,
                           clang::SourceLocation Loc);

  bool ExpandsBeforePasting;
  size_t TokenCount = 0;
  unsigned ArgumentDepth = 0;
};

} // namespace dxfold

#endif // DXFOLD_LEX_MACROEXPANSION_H
