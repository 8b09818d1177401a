//===- CrashRecovery.h - Converts a crash to an error ---------------------===//

#ifndef DXFOLD_DRIVER_CRASHRECOVERY_H
#define DXFOLD_DRIVER_CRASHRECOVERY_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace dxfold {

/// The stack size that a caller of runWithCrashRecovery() needs. All threads
/// use the same size, so that clang-dxc and libdxfold accept the same shaders.
constexpr unsigned CompileStackSize = 64 << 20;

/// Sets the main thread's stack limit to CompileStackSize.
void growMainStack();

/// Runs \p Callback. If it crashes, overflows the stack or reports an internal
/// error, returns an error that names the phase, and leaks its allocations.
///
/// The signal handlers are installed only while a call is in progress.
llvm::Error runWithCrashRecovery(llvm::function_ref<void()> Callback);

} // namespace dxfold

#endif // DXFOLD_DRIVER_CRASHRECOVERY_H
