//===- PhaseScope.h - Tracks the current compilation phase ----------------===//

#ifndef DXFOLD_SUPPORT_PHASESCOPE_H
#define DXFOLD_SUPPORT_PHASESCOPE_H

#include "llvm/Support/TimeProfiler.h"

namespace dxfold {

/// Names the phase that this thread is in, for -ftime-trace and for internal
/// errors.
class PhaseScope {
public:
  /// \p Name must have static storage duration.
  explicit PhaseScope(llvm::StringRef Name)
      : TraceScope(Name), ParentPhase(CurrentPhase) {
    CurrentPhase = Name;
  }
  ~PhaseScope() { CurrentPhase = ParentPhase; }

  /// A crash runs no destructors, so after one this returns the phase that
  /// crashed.
  static llvm::StringRef getCurrentPhase() { return CurrentPhase; }

private:
  static inline thread_local llvm::StringRef CurrentPhase;

  llvm::TimeTraceScope TraceScope;
  llvm::StringRef ParentPhase;
};

} // namespace dxfold

#endif // DXFOLD_SUPPORT_PHASESCOPE_H
