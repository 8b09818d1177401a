//===- IncludeSearch.h - Resolves #include paths --------------------------===//

#ifndef DXFOLD_LEX_INCLUDESEARCH_H
#define DXFOLD_LEX_INCLUDESEARCH_H

#include "clang/Basic/FileEntry.h"
#include "clang/Basic/SourceLocation.h"

namespace clang {
class HeaderSearch;
} // namespace clang

namespace dxfold {

/// Searches for \p Name in DXC's order: the directory of each file on the
/// include stack, innermost first, then the -I directories, then the working
/// directory. If \p IsAngled is set, the -I directories come first.
///
/// As on Windows, a backslash is a path separator, and case is ignored if there
/// is no exact match. Two case-insensitive matches in one directory are an
/// error.
clang::OptionalFileEntryRef findInclude(clang::HeaderSearch &Search,
                                        llvm::StringRef Name,
                                        clang::SourceLocation Loc,
                                        bool IsAngled);

} // namespace dxfold

#endif // DXFOLD_LEX_INCLUDESEARCH_H
