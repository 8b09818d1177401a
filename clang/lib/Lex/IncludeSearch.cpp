//===- IncludeSearch.cpp - Resolves #include paths ------------------------===//

#include "Lex/IncludeSearch.h"
#include "Basic/SourceDiagnostics.h"
#include "Lex/SourceFiles.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace clang;
using namespace dxfold;
namespace path = llvm::sys::path;

static SmallVector<StringRef, 8> collectSearchDirectories(HeaderSearch &Search,
                                                          SourceLocation Loc,
                                                          bool IsAngled) {
  const SourceManager &Sources = Search.getDiags().getSourceManager();
  SmallVector<StringRef, 8> Directories;
  for (Loc = Sources.getExpansionLoc(Loc); Loc.isValid();) {
    FileID Includer = Sources.getFileID(Loc);
    if (OptionalFileEntryRef File = Sources.getFileEntryRefForID(Includer))
      Directories.push_back(path::parent_path(File->getName()));
    Loc = Sources.getIncludeLoc(Includer);
  }
  size_t IncluderCount = Directories.size();
  for (const auto &Directory : Search.getHeaderSearchOpts().UserEntries)
    Directories.push_back(Directory.Path);
  if (IsAngled)
    std::rotate(Directories.begin(), Directories.begin() + IncluderCount,
                Directories.end());
  Directories.push_back("");
  return Directories;
}

/// Appends \p Component to \p Path in the case that it has on disk. Returns
/// false if no directory entry matches.
static bool appendComponentIgnoringCase(HeaderSearch &Search,
                                        SmallString<256> &Path,
                                        StringRef Component,
                                        SourceLocation Loc) {
  llvm::vfs::FileSystem &FS = Search.getFileMgr().getVirtualFileSystem();
  std::string Directory = Path.empty() ? "." : Path.str().str();
  path::append(Path, Component);
  if (FS.exists(Path))
    return true;

  SmallVector<std::string, 2> Matches;
  std::error_code EC;
  for (auto Entry = FS.dir_begin(Directory, EC);
       !EC && Entry != llvm::vfs::directory_iterator(); Entry.increment(EC))
    if (path::filename(Entry->path()).equals_insensitive(Component))
      Matches.emplace_back(path::filename(Entry->path()));
  if (Matches.empty())
    return false;
  llvm::sort(Matches);
  if (Matches.size() > 1)
    report(Search.getDiags(), Loc, Diag::AmbiguousIncludeCase)
        << Component << Matches[0] << Matches[1];
  Path.pop_back_n(Component.size());
  Path += Matches[0];
  return true;
}

OptionalFileEntryRef dxfold::findInclude(HeaderSearch &Search, StringRef Name,
                                         SourceLocation Loc, bool IsAngled) {
  SourceManager &Sources = Search.getDiags().getSourceManager();
  if (Search.getDiags().hasFatalErrorOccurred())
    return std::nullopt;
  std::string NormalizedName =
      path::convert_to_slash(Name, path::Style::windows);
  SmallVector<StringRef, 8> Directories = {""};
  if (!path::is_absolute(NormalizedName))
    Directories = collectSearchDirectories(Search, Loc, IsAngled);

  for (bool IsCaseSensitive : {true, false})
    for (StringRef Directory : Directories) {
      SmallString<256> Path(Directory);
      if (IsCaseSensitive)
        path::append(Path, NormalizedName);
      else if (!std::all_of(path::begin(NormalizedName),
                            path::end(NormalizedName),
                            [&](StringRef Component) {
                              return appendComponentIgnoringCase(
                                  Search, Path, Component, Loc);
                            }))
        continue;
      if (OptionalFileEntryRef File =
              Search.getFileMgr().getOptionalFileRef(Path, /*OpenFile=*/true))
        return loadSource(Sources, *File, Loc) ? File : std::nullopt;
    }
  return std::nullopt;
}
