//===- SourceDiagnostics.h - Reports diagnostics through Clang ------------===//

#ifndef DXFOLD_BASIC_SOURCEDIAGNOSTICS_H
#define DXFOLD_BASIC_SOURCEDIAGNOSTICS_H

#include "Support/DiagnosticTable.h"
#include "clang/Basic/Diagnostic.h"

namespace dxfold {

/// Starts the diagnostic \p ID. Stream its arguments into the result, as for
/// Clang's own diagnostics. A warning carries its group as the flag value, and
/// an advisory warning has the level Remark.
clang::DiagnosticBuilder report(clang::DiagnosticsEngine &Diags,
                                clang::SourceLocation Loc, Diag ID);

/// Reports a diagnostic that already has its arguments.
void report(clang::DiagnosticsEngine &Diags, clang::SourceLocation Loc,
            const DiagMessage &Message);

} // namespace dxfold

#endif // DXFOLD_BASIC_SOURCEDIAGNOSTICS_H
