//===- BackEndDiagnostics.cpp - Maps back-end diagnostics to source -------===//

#include "Frontend/BackEndDiagnostics.h"
#include "Basic/SourceDiagnostics.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/Support/Path.h"

using namespace clang;
using namespace dxfold;

bool BackEndDiagnosticHandler::handleDiagnostics(
    const llvm::DiagnosticInfo &Info) {
  if (const auto *Diag = dyn_cast<ShaderDiagnostic>(&Info))
    Diagnostics.push_back({Diag->Message, Diag->DeclLoc, Diag->InstLoc.get()});
  else if (Info.getSeverity() == llvm::DS_Error)
    return false;
  return true;
}

bool BackEndDiagnosticHandler::needsLocations() const {
  return llvm::any_of(Diagnostics, [](const BufferedDiagnostic &Diag) {
    return !Diag.DeclLoc;
  });
}

/// Debug locations reflect #line directives, so this searches for the line
/// whose presumed location matches \p InstLoc.
static SourceLocation findSourceLocation(const llvm::DILocation &InstLoc,
                                         const SourceManager &Sources) {
  using llvm::sys::path::remove_leading_dotslash;
  auto MatchesInstLoc = [&](SourceLocation Candidate) {
    PresumedLoc Presumed = Sources.getPresumedLoc(Candidate);
    return Presumed.isValid() && Presumed.getLine() == InstLoc.getLine() &&
           remove_leading_dotslash(Presumed.getFilename()) ==
               remove_leading_dotslash(InstLoc.getFilename());
  };
  for (unsigned I = 0; I != Sources.local_sloc_entry_size(); ++I) {
    const SrcMgr::SLocEntry &Entry = Sources.getLocalSLocEntry(I);
    if (!Entry.isFile() || !Entry.getFile().getContentCache().OrigEntry)
      continue;
    FileID File = Sources.getFileID(
        SourceLocation::getFromRawEncoding(Entry.getOffset()));
    bool HasLineDirectives = Entry.getFile().hasLineDirectives();
    unsigned LastLine =
        HasLineDirectives
            ? Sources.getLineNumber(File, Sources.getFileIDSize(File))
            : InstLoc.getLine();
    for (unsigned Line = HasLineDirectives ? 1 : LastLine;
         Line && Line <= LastLine; ++Line)
      if (SourceLocation Loc = Sources.translateLineCol(
              File, Line, std::max(InstLoc.getColumn(), 1u));
          MatchesInstLoc(Loc))
        return Loc;
  }
  return {};
}

void BackEndDiagnosticHandler::reportDiagnostics(
    DiagnosticsEngine &Diags, DeclLocation FallbackLoc) const {
  constexpr size_t MaxDiagnostics = 50;
  llvm::DenseSet<std::pair<SourceLocation, StringRef>> Reported;
  for (const BufferedDiagnostic &Diag :
       ArrayRef(Diagnostics).take_front(MaxDiagnostics)) {
    SourceLocation Loc =
        Diag.InstLoc
            ? findSourceLocation(*Diag.InstLoc, Diags.getSourceManager())
            : SourceLocation::getFromRawEncoding(Diag.DeclLoc);
    if (Loc.isInvalid())
      Loc = SourceLocation::getFromRawEncoding(FallbackLoc);
    // Unrolling and inlining duplicate instructions, and so their diagnostics.
    if (!Reported.insert({Loc, Diag.Message.getText()}).second)
      continue;
    report(Diags, Loc, Diag.Message);
    for (const llvm::DILocation *CallLoc = Diag.InstLoc;
         CallLoc && (CallLoc = CallLoc->getInlinedAt());)
      report(Diags, findSourceLocation(*CallLoc, Diags.getSourceManager()),
             Diag::CalledFromHere);
  }
  // Warnings may have filled the limit before the first error.
  if (!Diags.hasErrorOccurred() && HasErrors)
    report(Diags, SourceLocation::getFromRawEncoding(FallbackLoc),
           llvm::find_if(Diagnostics, [](const BufferedDiagnostic &Diag) {
             return Diag.Message.isError();
           })->Message);
}
