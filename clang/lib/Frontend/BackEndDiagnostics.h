//===- BackEndDiagnostics.h - Maps back-end diagnostics to source ---------===//

#ifndef DXFOLD_FRONTEND_BACKENDDIAGNOSTICS_H
#define DXFOLD_FRONTEND_BACKENDDIAGNOSTICS_H

#include "Support/Diagnostics.h"
#include "llvm/IR/DiagnosticHandler.h"
#include <vector>

namespace clang {
class DiagnosticsEngine;
} // namespace clang

namespace dxfold {

/// Buffers diagnostics. A diagnostic at an instruction needs debug locations,
/// so the caller may have to compile again with them before it reports any.
class BackEndDiagnosticHandler : public llvm::DiagnosticHandler {
public:
  bool handleDiagnostics(const llvm::DiagnosticInfo &Info) override;

  bool needsLocations() const;
  /// \p FallbackLoc is used for diagnostics that have no source location.
  void reportDiagnostics(clang::DiagnosticsEngine &Diags,
                         DeclLocation FallbackLoc) const;

private:
  struct BufferedDiagnostic {
    DiagMessage Message;
    DeclLocation DeclLoc;
    /// The instruction's debug location, including its inlined-at chain.
    const llvm::DILocation *InstLoc;
  };
  std::vector<BufferedDiagnostic> Diagnostics;
};

} // namespace dxfold

#endif // DXFOLD_FRONTEND_BACKENDDIAGNOSTICS_H
