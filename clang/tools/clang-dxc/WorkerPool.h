//===- WorkerPool.h - Runs tasks in child processes -----------------------===//
//
// The workers are processes because a thread cannot be stopped safely: it may
// hold the allocator's lock when its timeout expires.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_CLANG_DXC_WORKERPOOL_H
#define DXFOLD_CLANG_DXC_WORKERPOOL_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace dxfold {

struct TaskResult {
  enum StatusKind : uint8_t { Finished, TimedOut, Terminated };
  StatusKind Status = Finished;
  /// The task's return value, or the reason that its worker terminated.
  std::string Data;
};

struct WorkerOptions {
  unsigned WorkerCount;
  /// The timeout of each task. Zero disables it.
  unsigned TimeoutSeconds;
};

/// Calls \p RunTask in a forked worker for each index below \p TaskCount, and
/// \p FinishTask in this process as each task ends. A worker that terminates is
/// replaced. Fails only if tasks remain and no worker can be started.
llvm::Error
runTasksInWorkers(size_t TaskCount, WorkerOptions Options,
                  llvm::function_ref<std::string(size_t)> RunTask,
                  llvm::function_ref<void(size_t, TaskResult)> FinishTask);

} // namespace dxfold

#endif // DXFOLD_CLANG_DXC_WORKERPOOL_H
