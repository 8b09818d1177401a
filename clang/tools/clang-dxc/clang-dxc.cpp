//===- clang-dxc.cpp - The clang-dxc command ------------------------------===//

#include "Batch.h"
#include "Driver/ArgumentParser.h"
#include "Driver/CrashRecovery.h"
#include "Job.h"
#include "Support/DiagnosticTable.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include <unistd.h>

using namespace llvm;
using namespace dxfold;

/// Returns whether an invocation under the name `clang` compiles HLSL.
static bool isHLSLInvocation(ArrayRef<const char *> Arguments) {
  auto HasArgument = [&](auto Predicate) {
    return any_of(Arguments, Predicate);
  };
  if (HasArgument([](StringRef Text) { return Text == "--driver-mode=dxc"; }))
    return true;
  // Clang's own -T names a linker script.
  for (auto [Index, Argument] : enumerate(Arguments)) {
    StringRef Profile = Argument;
    if (!Profile.consume_front("-T") && !Profile.consume_front("/T"))
      continue;
    if (Profile.empty() && Index + 1 != Arguments.size())
      Profile = Arguments[Index + 1];
    if (Profile.size() >= 6 && Profile.drop_back(3).ends_with("_") &&
        Profile.drop_back().ends_with("_") && !Profile.contains('.'))
      return true;
  }
  return HasArgument(
      [](StringRef Text) { return Text.ends_with_insensitive(".hlsl"); });
}

/// Replaces this process with the first other `clang` on the PATH.
static Error execSystemClang(char **Argv) {
  std::string ExecutablePath = sys::fs::getMainExecutable(Argv[0], nullptr);
  std::string SearchPath = sys::Process::GetEnv("PATH").value_or("");
  for (StringRef Name : {"clang", "clang-22"})
    for (StringRef Directory : split(SearchPath, sys::EnvPathSeparator)) {
      ErrorOr<std::string> ClangPath = sys::findProgramByName(Name, Directory);
      if (!ClangPath || sys::fs::equivalent(*ClangPath, ExecutablePath))
        continue;
      Argv[0] = ClangPath->data();
      execv(Argv[0], Argv);
      return createFileError(*ClangPath, errnoAsErrorCode());
    }
  return createError(Diag::SystemClangNotFound);
}

static bool runCommand(int Argc, char **Argv) {
  ArrayRef<const char *> Arguments(Argv + 1, Argv + Argc);
  Expected<CommandLine> Command =
      sys::path::filename(Argv[0]) == "clang" && !isHLSLInvocation(Arguments)
          ? execSystemClang(Argv)
          : CommandLine::parse(Arguments);
  if (!Command) {
    errs() << formatError(Command.takeError());
    return false;
  }
  growMainStack();
  switch (Command->Kind) {
  case CommandLine::Compile: {
    JobReport Report =
        finishJob(*Command, compileJob(*Command, /*SkipCleanup=*/true));
    Report.print();
    return Report.Status == CompileResult::Succeeded;
  }
  case CommandLine::Batch:
    return runBatch(*Command);
  case CommandLine::Help:
    printHelp(outs());
    return true;
  case CommandLine::Version:
    outs() << "dxfold " << getVersionString()
           << ", on LLVM " LLVM_VERSION_STRING "\n";
    return true;
  }
  llvm_unreachable("invalid CommandKind");
}

int main(int Argc, char **Argv) {
  bool Succeeded = runCommand(Argc, Argv);
  outs().flush();
  if (std::error_code EC = outs().error()) {
    errs() << formatError(createFileError("standard output", EC));
    Succeeded = false;
  }
  // LLVM's static destructors only free memory.
  std::_Exit(Succeeded ? EXIT_SUCCESS : EXIT_FAILURE);
}
