//===- SourceDiagnostics.cpp - Reports diagnostics through Clang ----------===//

#include "Basic/SourceDiagnostics.h"

using namespace clang;
using namespace dxfold;

static DiagnosticIDs::Level getClangLevel(Severity Level) {
  switch (Level) {
  case Severity::Note:
    return DiagnosticIDs::Note;
  case Severity::Advisory:
    return DiagnosticIDs::Remark;
  case Severity::Warning:
    return DiagnosticIDs::Warning;
  case Severity::Error:
    return DiagnosticIDs::Error;
  case Severity::Fatal:
    return DiagnosticIDs::Fatal;
  }
  llvm_unreachable("invalid Severity");
}

static DiagnosticBuilder startDiagnostic(DiagnosticsEngine &Diags,
                                         SourceLocation Loc,
                                         const DiagInfo &Info,
                                         StringRef Format) {
  // Clang's printer names the option only for its built-in warnings.
  std::string FullFormat = Info.Group.empty()
                               ? Format.str()
                               : (Format + " [-W" + Info.Group + "]").str();
  DiagnosticBuilder Builder =
      Diags.Report(Loc, Diags.getDiagnosticIDs()->getCustomDiagID(
                            getClangLevel(Info.Level), FullFormat));
  Builder.addFlagValue(Info.Group);
  return Builder;
}

DiagnosticBuilder dxfold::report(DiagnosticsEngine &Diags, SourceLocation Loc,
                                 Diag ID) {
  const DiagInfo &Info = getDiagInfo(ID);
  return startDiagnostic(Diags, Loc, Info, Info.Format);
}

void dxfold::report(DiagnosticsEngine &Diags, SourceLocation Loc,
                    const DiagMessage &Message) {
  // The text is an argument, so that a '%' from the source is not interpreted.
  startDiagnostic(Diags, Loc, getDiagInfo(Message.getID()), "%0")
      << Message.getText();
}
