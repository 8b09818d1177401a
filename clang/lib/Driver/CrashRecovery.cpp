//===- CrashRecovery.cpp - Converts a crash to an error -------------------===//

#include "Driver/CrashRecovery.h"
#include "Support/DiagnosticTable.h"
#include "Support/PhaseScope.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/PrettyStackTrace.h"
#include <csignal>
#include <cstring>
#include <mutex>
#include <sys/resource.h>

using namespace llvm;
using namespace dxfold;

namespace {
/// Installs the crash handlers. They are process-wide, so concurrent
/// compilations share them through a reference count.
class CrashHandlerScope {
public:
  CrashHandlerScope();
  ~CrashHandlerScope();

private:
  static void handleSegmentationFault(int Signal, siginfo_t *Info,
                                      void *Context);
  static void handleFatalError(void *, const char *Reason, bool);

  static inline std::mutex Mutex;
  static inline unsigned RefCount = 0;
  static inline struct sigaction PreviousAction;
};

/// A signal handler cannot run on a stack that has overflowed.
class AlternateSignalStack {
public:
  AlternateSignalStack() {
    stack_t NewStack = {.ss_sp = Buffer, .ss_size = sizeof(Buffer)};
    sigaltstack(&NewStack, &PreviousStack);
  }
  ~AlternateSignalStack() { sigaltstack(&PreviousStack, nullptr); }

private:
  stack_t PreviousStack;
  char Buffer[64 << 10];
};

struct RecoveryContext : CrashRecoveryContext {
  static RecoveryContext *getCurrent() {
    return static_cast<RecoveryContext *>(GetCurrent());
  }

  /// This object is allocated near the base of its thread's stack, so its
  /// address bounds the stack's address range.
  bool isStackOverflowAddress(const void *Address) const {
    constexpr uintptr_t MaxFrameSize = 1 << 20;
    return uintptr_t(this) - uintptr_t(Address) <
           CompileStackSize + MaxFrameSize;
  }

  std::string Reason;
  bool HasStackOverflow = false;
};
} // namespace

/// Like a shell, CrashRecoveryContext reports signal N as exit code 128 + N.
constexpr int SignalExitCodeBase = 128;

void CrashHandlerScope::handleSegmentationFault(int Signal, siginfo_t *Info,
                                                void *Context) {
  if (RecoveryContext *CRC = RecoveryContext::getCurrent()) {
    CRC->HasStackOverflow = CRC->isStackOverflowAddress(Info->si_addr);
    CRC->HandleExit(SignalExitCodeBase + Signal);
  }
  // Forward the signal: managed runtimes use SIGSEGV in their own threads.
  if (PreviousAction.sa_flags & SA_SIGINFO)
    PreviousAction.sa_sigaction(Signal, Info, Context);
  else
    sigaction(Signal, &PreviousAction, nullptr);
}

void CrashHandlerScope::handleFatalError(void *, const char *Reason, bool) {
  if (RecoveryContext *CRC = RecoveryContext::getCurrent()) {
    CRC->Reason = Reason;
    CRC->HandleExit(EXIT_FAILURE);
  }
}

CrashHandlerScope::CrashHandlerScope() {
  std::lock_guard Guard(Mutex);
  if (RefCount++)
    return;
  sigaction(SIGSEGV, nullptr, &PreviousAction);
  CrashRecoveryContext::Enable();
  // LLVM's handler neither uses the alternate stack nor reads si_addr.
  struct sigaction Action = {};
  Action.sa_sigaction = handleSegmentationFault;
  Action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
  sigaction(SIGSEGV, &Action, nullptr);
  install_fatal_error_handler(handleFatalError);
  install_bad_alloc_error_handler(handleFatalError);
}

CrashHandlerScope::~CrashHandlerScope() {
  std::lock_guard Guard(Mutex);
  if (--RefCount)
    return;
  remove_bad_alloc_error_handler();
  remove_fatal_error_handler();
  CrashRecoveryContext::Disable();
}

void dxfold::growMainStack() {
  rlimit Limit;
  getrlimit(RLIMIT_STACK, &Limit);
  Limit.rlim_cur = std::min<rlim_t>(CompileStackSize, Limit.rlim_max);
  setrlimit(RLIMIT_STACK, &Limit);
}

Error dxfold::runWithCrashRecovery(function_ref<void()> Callback) {
  CrashHandlerScope Handlers;
  AlternateSignalStack SignalStack;
  PhaseScope Scope("compile");
  const void *PrettyStackState = SavePrettyStackState();
  RecoveryContext CRC;
  if (CRC.RunSafely(Callback))
    return Error::success();

  RestorePrettyStackState(PrettyStackState);
  // The profiler's open entries can no longer be closed.
  timeTraceProfilerCleanup();
  StringRef Phase = PhaseScope::getCurrentPhase();
  if (CRC.HasStackOverflow)
    return createError({Diag::CompilerStackOverflow, Phase});
  if (CRC.Reason.empty())
    CRC.Reason = strsignal(CRC.RetCode - SignalExitCodeBase);
  return createStringError("internal error in '" + Phase +
                           "': " + StringRef(CRC.Reason).rtrim());
}
