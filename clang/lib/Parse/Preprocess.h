//===- Preprocess.h - Preprocessor setup and token collection -------------===//

#ifndef DXFOLD_PARSE_PREPROCESS_H
#define DXFOLD_PARSE_PREPROCESS_H

#include "Parse/ClangInstance.h"

namespace dxfold {

/// Defines DXC's predefined macros and installs the include callbacks.
void initializePreprocessor(ClangInstance &Clang);

/// Writes the source for -P, with the pragmas that affect compilation.
void printPreprocessedSource(ClangInstance &Clang, llvm::raw_ostream &Stream);

/// Returns all tokens of the shader, with macros expanded.
std::vector<clang::Token> lexAllTokens(ClangInstance &Clang);

/// Returns the string that the macro \p Name expands to at the end of the
/// source. Reports an error if \p Name is not an object-like macro.
std::optional<LocatedText> expandMacroToString(ClangInstance &Clang,
                                               llvm::StringRef Name);

} // namespace dxfold

#endif // DXFOLD_PARSE_PREPROCESS_H
