//===- DiagnosticReporter.h - Filters and prints diagnostics --------------===//
//
// Most of Clang's warnings apply only to C++ and are dropped. Each remaining
// warning has a name that -W options and `#pragma dxc diagnostic` refer to.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_BASIC_DIAGNOSTICREPORTER_H
#define DXFOLD_BASIC_DIAGNOSTICREPORTER_H

#include "Basic/CompileOptions.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"

namespace dxfold {

class DiagnosticReporter final : public clang::DiagnosticConsumer {
public:
  using Level = clang::DiagnosticsEngine::Level;

  DiagnosticReporter(const WarningOptions &Warnings, llvm::raw_ostream &Stream,
                     clang::DiagnosticOptions &Options);

  /// Sets the level of the warning \p Name for all locations after \p Loc.
  void setLevel(clang::SourceLocation Loc, llvm::StringRef Name,
                Level NewLevel);
  void pushState() { StateStack.push_back(LevelChanges.size()); }
  void popState(clang::SourceLocation Loc);

  /// Includes warnings that were promoted to errors.
  bool hasErrors() const { return Printer.getNumErrors(); }
  /// While \p Suppress is true, only errors are printed.
  void setSuppressWarnings(bool Suppress) { SuppressWarnings = Suppress; }

  void BeginSourceFile(const clang::LangOptions &Options,
                       const clang::Preprocessor *PP) override {
    Printer.BeginSourceFile(Options, PP);
  }
  void HandleDiagnostic(Level DiagLevel,
                        const clang::Diagnostic &Diag) override;

private:
  /// A node of the linked list that forms a state. A state is identified by the
  /// one-based index of its last change in LevelChanges; zero is the empty
  /// state.
  struct LevelChange {
    clang::SourceLocation Loc;
    std::string Name;
    Level NewLevel;
    size_t PreviousState;
  };

  Level getWarningLevel(llvm::StringRef Name, Level DefaultLevel,
                        const clang::Diagnostic &Diag) const;

  const WarningOptions &Warnings;
  clang::TextDiagnosticPrinter Printer;
  std::vector<LevelChange> LevelChanges;
  llvm::SmallVector<size_t> StateStack;
  bool SuppressWarnings = false;
  bool SuppressNotes = false;
};

} // namespace dxfold

#endif // DXFOLD_BASIC_DIAGNOSTICREPORTER_H
