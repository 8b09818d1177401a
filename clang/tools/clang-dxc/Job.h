//===- Job.h - Runs one command line and writes its outputs ---------------===//

#ifndef DXFOLD_CLANG_DXC_JOB_H
#define DXFOLD_CLANG_DXC_JOB_H

#include "Driver/Compile.h"
#include "OutputFiles.h"

namespace dxfold {

struct JobResult : CompileResult {
  /// The files that the compiler read.
  std::vector<llvm::sys::fs::UniqueID> Inputs;
};

/// A job's console output, buffered so that the jobs of a batch do not
/// interleave.
struct JobReport {
  CompileResult::StatusKind Status = CompileResult::Failed;
  std::string StandardOutput;
  std::string StandardError;

  void print() const;
};

/// Compiles from disk into memory. Set \p SkipCleanup if the process is about
/// to exit.
JobResult compileJob(const CommandLine &Command, bool SkipCleanup);

/// Writes the outputs in \p Result. After an error, no output file is modified
/// except the diagnostics and the time trace.
JobReport finishJob(const CommandLine &Command, const JobResult &Result);

/// Returns the path of the output \p Kind, or an empty string if it is not
/// requested. If -Fd names a directory, the PDB path is empty unless
/// \p DebugName is set.
std::string getOutputPath(const CommandLine &Command, OutputKind Kind,
                          llvm::StringRef DebugName = "");

} // namespace dxfold

#endif // DXFOLD_CLANG_DXC_JOB_H
