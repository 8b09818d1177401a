//===- DiagnosticReporter.cpp - Filters and prints diagnostics ------------===//

#include "Basic/DiagnosticReporter.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using namespace dxfold;

DiagnosticReporter::DiagnosticReporter(const WarningOptions &Warnings,
                                       raw_ostream &Stream,
                                       DiagnosticOptions &Options)
    : Warnings(Warnings), Printer(Stream, Options) {
  Options.ShowColors = Stream.colors_enabled();
  Options.setFormat(Warnings.Format == "msvc" ? DiagnosticOptions::MSVC
                    : Warnings.Format == "vi" ? DiagnosticOptions::Vi
                                              : DiagnosticOptions::Clang);
  for (StringRef Name : Warnings.Flags) {
    Level NewLevel = Name.consume_front("no-error=") ? Level::Remark
                     : Name.consume_front("no-")     ? Level::Ignored
                     : Name.consume_front("error=")  ? Level::Error
                                                     : Level::Warning;
    setLevel(SourceLocation(), Name, NewLevel);
  }
}

void DiagnosticReporter::setLevel(SourceLocation Loc, StringRef Name,
                                  Level NewLevel) {
  LevelChanges.push_back({Loc, Name.str(), NewLevel, LevelChanges.size()});
}

void DiagnosticReporter::popState(SourceLocation Loc) {
  if (!StateStack.empty())
    LevelChanges.push_back(
        {Loc, "", Level::Warning, StateStack.pop_back_val()});
}

/// Returns the -W name of \p Diag, or an empty string for a Clang warning that
/// does not apply to HLSL.
static StringRef getWarningName(const Diagnostic &Diag) {
  switch (Diag.getID()) {
  case diag::pp_hash_warning:
    return "#warnings";
  case diag::warn_pragma_message:
    return "#pragma-messages";
  case diag::ext_pp_macro_redef:
    return "macro-redefined";
  case diag::warn_falloff_nonvoid:
    return "return-type";
  default:
    return Diag.getFlagValue();
  }
}

/// Returns the level of the warning \p Name at the location of \p Diag. Remark
/// means a warning that -WX does not turn into an error.
DiagnosticReporter::Level
DiagnosticReporter::getWarningLevel(StringRef Name, Level DefaultLevel,
                                    const Diagnostic &Diag) const {
  auto ActiveEnd =
      llvm::partition_point(LevelChanges, [&](const LevelChange &Entry) {
        return Entry.Loc.isInvalid() ||
               (Diag.getLocation().isValid() &&
                Diag.getSourceManager().isBeforeInTranslationUnit(
                    Entry.Loc, Diag.getLocation()));
      });
  for (size_t State = ActiveEnd - LevelChanges.begin(); State;
       State = LevelChanges[State - 1].PreviousState)
    if (LevelChanges[State - 1].Name == Name)
      return LevelChanges[State - 1].NewLevel;
  if (Name == "return-type")
    return Level::Error;
  return Name == "#pragma-messages" ? Level::Remark : DefaultLevel;
}

void DiagnosticReporter::HandleDiagnostic(Level DiagLevel,
                                          const Diagnostic &Diag) {
  if (DiagLevel == Level::Warning || DiagLevel == Level::Remark) {
    StringRef Name = getWarningName(Diag);
    DiagLevel = Name.empty() || SuppressWarnings
                    ? Level::Ignored
                    : getWarningLevel(Name, DiagLevel, Diag);
    if (Warnings.IgnoreWarnings && DiagLevel != Level::Error)
      DiagLevel = Level::Ignored;
    else if (DiagLevel == Level::Remark)
      DiagLevel = Level::Warning;
    else if (DiagLevel == Level::Warning && Warnings.WarningsAsErrors)
      DiagLevel = Level::Error;
  }
  if (DiagLevel != Level::Note)
    SuppressNotes = DiagLevel == Level::Ignored;
  if (!SuppressNotes)
    Printer.HandleDiagnostic(DiagLevel, Diag);
}
