//===- WorkerPool.cpp - Runs tasks in child processes ---------------------===//

#include "WorkerPool.h"
#include "Support/DiagnosticTable.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/Process.h"
#include <csignal>
#include <cstring>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace dxfold;

/// Calls send() or recv() until \p Size bytes are transferred.
template <typename TransferFn, typename ByteT>
static bool transferBytes(TransferFn Transfer, int Socket, ByteT *Data,
                          size_t Size) {
  while (Size) {
    ssize_t Count =
        sys::RetryAfterSignal(-1, Transfer, Socket, Data, Size, MSG_NOSIGNAL);
    if (Count <= 0)
      return false;
    Data += Count;
    Size -= Count;
  }
  return true;
}

static bool sendNumber(int Socket, size_t Number) {
  return transferBytes(send, Socket, reinterpret_cast<const char *>(&Number),
                       sizeof(Number));
}

static bool receiveNumber(int Socket, size_t &Number) {
  return transferBytes(recv, Socket, reinterpret_cast<char *>(&Number),
                       sizeof(Number));
}

namespace {
class WorkerPool {
public:
  WorkerPool(size_t TaskCount, WorkerOptions Options,
             function_ref<std::string(size_t)> RunTask)
      : TaskCount(TaskCount), Options(Options), RunTask(RunTask) {}

  Error run(function_ref<void(size_t, TaskResult)> FinishTask);

private:
  struct Worker {
    pid_t PID;
    int Socket;
    size_t TaskIndex = 0;
  };

  [[noreturn]] void serveTasks(pid_t ParentPID, int Socket) const;
  std::error_code startWorker();
  void assignTask(Worker &W);
  TaskResult receiveResult(Worker &W);
  int stopWorker(Worker &W);

  size_t TaskCount;
  WorkerOptions Options;
  function_ref<std::string(size_t)> RunTask;
  size_t NextTaskIndex = 0;
  /// Each worker either has a task, or has been stopped and has no socket.
  std::vector<Worker> Workers;
};
} // namespace

void WorkerPool::serveTasks(pid_t ParentPID, int Socket) const {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != ParentPID)
    std::_Exit(EXIT_FAILURE);
  // The parent process may have ignored or blocked SIGALRM, which enforces the
  // timeout.
  sigset_t AlarmSet;
  sigemptyset(&AlarmSet);
  sigaddset(&AlarmSet, SIGALRM);
  sigprocmask(SIG_UNBLOCK, &AlarmSet, nullptr);
  signal(SIGALRM, SIG_DFL);

  for (size_t Index; receiveNumber(Socket, Index);) {
    alarm(Options.TimeoutSeconds);
    std::string Data = RunTask(Index);
    alarm(0);
    if (!sendNumber(Socket, Data.size()) ||
        !transferBytes(send, Socket, Data.data(), Data.size()))
      break;
  }
  std::_Exit(EXIT_SUCCESS);
}

std::error_code WorkerPool::startWorker() {
  int Sockets[2];
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, Sockets))
    return errnoAsErrorCode();
  pid_t ParentPID = getpid(), PID = fork();
  if (PID == 0)
    serveTasks(ParentPID, Sockets[1]);
  std::error_code EC = PID < 0 ? errnoAsErrorCode() : std::error_code();
  close(Sockets[1]);
  if (EC)
    close(Sockets[0]);
  else
    assignTask(Workers.emplace_back(Worker{PID, Sockets[0]}));
  return EC;
}

/// If the worker has terminated, receiveResult() reports that.
void WorkerPool::assignTask(Worker &W) {
  W.TaskIndex = NextTaskIndex++;
  sendNumber(W.Socket, W.TaskIndex);
}

/// Returns the worker's wait status.
int WorkerPool::stopWorker(Worker &W) {
  // Later workers have inherited the socket, so close() alone sends no EOF.
  shutdown(W.Socket, SHUT_RDWR);
  close(std::exchange(W.Socket, -1));
  int Status = 0;
  sys::RetryAfterSignal(-1, waitpid, W.PID, &Status, 0);
  return Status;
}

TaskResult WorkerPool::receiveResult(Worker &W) {
  if (size_t Size; receiveNumber(W.Socket, Size)) {
    std::string Data(Size, '\0');
    if (transferBytes(recv, W.Socket, Data.data(), Size))
      return {TaskResult::Finished, std::move(Data)};
  }
  int Status = stopWorker(W);
  if (!WIFSIGNALED(Status))
    return {TaskResult::Terminated,
            "exit status " + std::to_string(WEXITSTATUS(Status))};
  if (WTERMSIG(Status) == SIGALRM)
    return {TaskResult::TimedOut};
  return {TaskResult::Terminated, strsignal(WTERMSIG(Status))};
}

Error WorkerPool::run(function_ref<void(size_t, TaskResult)> FinishTask) {
  // A socket must not reuse the descriptor of a closed standard stream.
  if (std::error_code EC = sys::Process::FixupStandardFileDescriptors())
    return errorCodeToError(EC);
  // If SIGCHLD were ignored, waitpid() would return no status.
  signal(SIGCHLD, SIG_DFL);
  while (NextTaskIndex != TaskCount || !Workers.empty()) {
    while (NextTaskIndex != TaskCount && Workers.size() < Options.WorkerCount)
      if (std::error_code EC = startWorker()) {
        if (Workers.empty())
          return createError({Diag::CannotStartWorker, EC.message()});
        Options.WorkerCount = Workers.size();
      }

    SmallVector<pollfd, 16> Events;
    for (const Worker &W : Workers)
      Events.push_back({W.Socket, POLLIN});
    sys::RetryAfterSignal(-1, poll, Events.data(), Events.size(), -1);
    for (auto [W, Event] : zip(Workers, Events)) {
      if (!Event.revents)
        continue;
      size_t Index = W.TaskIndex;
      TaskResult Result = receiveResult(W);
      if (Result.Status == TaskResult::Finished && NextTaskIndex != TaskCount)
        assignTask(W);
      else if (Result.Status == TaskResult::Finished)
        stopWorker(W);
      FinishTask(Index, std::move(Result));
    }
    erase_if(Workers, [](const Worker &W) { return W.Socket < 0; });
  }
  return Error::success();
}

Error dxfold::runTasksInWorkers(
    size_t TaskCount, WorkerOptions Options,
    function_ref<std::string(size_t)> RunTask,
    function_ref<void(size_t, TaskResult)> FinishTask) {
  // Each worker uses a descriptor, and the tasks need others for their files.
  Options.WorkerCount =
      std::min<long>(Options.WorkerCount, sysconf(_SC_OPEN_MAX) / 2);
  return WorkerPool(TaskCount, Options, RunTask).run(FinishTask);
}
