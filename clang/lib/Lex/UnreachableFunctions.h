//===- UnreachableFunctions.h - Removes unreachable functions -------------===//
//
// Most of the source of a real shader is functions in headers that the entry
// point never calls. Reachability by name needs no parsing, and is
// conservative: all overloads and methods with the same name are kept together.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_LEX_UNREACHABLEFUNCTIONS_H
#define DXFOLD_LEX_UNREACHABLEFUNCTIONS_H

#include "clang/Lex/Token.h"
#include "llvm/ADT/ArrayRef.h"
#include <vector>

namespace clang {
class SourceManager;
} // namespace clang

namespace dxfold {

/// Removes each function of an included file that is not reachable from the
/// main file, an initializer, an operator or \p Roots.
void dropUnreachableFunctions(
    std::vector<clang::Token> &Tokens,
    llvm::ArrayRef<const clang::IdentifierInfo *> Roots,
    const clang::SourceManager &Sources);

} // namespace dxfold

#endif // DXFOLD_LEX_UNREACHABLEFUNCTIONS_H
