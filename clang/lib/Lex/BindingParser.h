//===- BindingParser.h - Parses register and packoffset -------------------===//

#ifndef DXFOLD_LEX_BINDINGPARSER_H
#define DXFOLD_LEX_BINDINGPARSER_H

#include "Lex/Annotations.h"

namespace clang {
class Preprocessor;
class Token;
} // namespace clang

namespace dxfold {

/// Parses \p Arguments, the tokens between the parentheses of `register`, into
/// \p Result. A register for a profile other than \p Profile, as in
/// `register(ps, t0)`, is ignored.
void parseRegister(llvm::ArrayRef<clang::Token> Arguments,
                   clang::SourceLocation Loc, llvm::StringRef Profile,
                   clang::Preprocessor &PP, NameAnnotations &Result);

/// Parses \p Arguments, the tokens between the parentheses of `packoffset`,
/// into \p Result.
void parsePackOffset(llvm::ArrayRef<clang::Token> Arguments,
                     clang::SourceLocation Loc, clang::Preprocessor &PP,
                     NameAnnotations &Result);

} // namespace dxfold

#endif // DXFOLD_LEX_BINDINGPARSER_H
