//===- SourceFiles.h - Loads and decodes source files ---------------------===//

#ifndef DXFOLD_LEX_SOURCEFILES_H
#define DXFOLD_LEX_SOURCEFILES_H

#include "clang/Basic/FileEntry.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/Support/MemoryBuffer.h"

namespace clang {
class SourceManager;
} // namespace clang

namespace dxfold {

/// The maximum source size of a shader, counting every inclusion and macro
/// expansion.
constexpr size_t MaxSourceMiB = 32;

/// Converts UTF-16 with a byte-order mark to UTF-8, and removes the mark from
/// either encoding.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
convertToUTF8(std::unique_ptr<llvm::MemoryBuffer> Buffer);

/// Reports an error and returns false if adding \p AdditionalBytes to the
/// source would exceed MaxSourceMiB.
bool checkSourceSizeLimit(clang::SourceManager &Sources,
                          uint64_t AdditionalBytes, clang::SourceLocation Loc);

/// Reads \p File unless it is already loaded. Reports an error at \p Loc and
/// returns false on failure.
bool loadSource(clang::SourceManager &Sources, clang::FileEntryRef File,
                clang::SourceLocation Loc);

} // namespace dxfold

#endif // DXFOLD_LEX_SOURCEFILES_H
