//===- Job.cpp - Runs one command line and writes its outputs -------------===//

#include "Job.h"
#include "Driver/InputRecorder.h"
#include "Support/DiagnosticTable.h"
#include <unistd.h>

using namespace llvm;
using namespace dxfold;

void JobReport::print() const {
  errs() << StandardError;
  outs() << StandardOutput;
}

JobResult dxfold::compileJob(const CommandLine &Command, bool SkipCleanup) {
  auto Recorder = makeIntrusiveRefCnt<InputRecorder>();
  bool ShowColors = Command.OutputPaths[OutputKind::Diagnostics].empty() &&
                    errs().is_displayed();
  CompileResult Result =
      compileShader(Command, {Recorder, ShowColors, SkipCleanup});
  return {std::move(Result), std::move(Recorder->Inputs)};
}

std::string dxfold::getOutputPath(const CommandLine &Command, OutputKind Kind,
                                  StringRef DebugName) {
  StringRef Path = Command.OutputPaths[Kind];
  if (Kind != OutputKind::DebugInfo || Path.empty() ||
      !Command.ContainerOpts.DebugName.empty())
    return Path.str();
  return DebugName.empty() ? "" : (Path.drop_back() + "/" + DebugName).str();
}

/// Returns whether writing both \p LHS and \p RHS would corrupt either output.
static bool isSameOutput(const OutputFile &LHS, const OutputFile &RHS) {
  if (!LHS.Identity)
    return false;
  return LHS.Identity == RHS.Identity ||
         (LHS.Kind == OutputFile::Descriptor &&
          LHS.FileDescriptor == RHS.FileDescriptor);
}

static Error checkConflicts(const OutputFile &File,
                            ArrayRef<OutputFile> OtherFiles,
                            ArrayRef<sys::fs::UniqueID> Inputs) {
  for (sys::fs::UniqueID Input : Inputs)
    if (File.Identity == FileIdentity(Input, ""))
      return createError({Diag::OutputOverwritesInput, File.Path});
  for (const OutputFile &OtherFile : OtherFiles)
    if (isSameOutput(File, OtherFile) || isSameOutput(OtherFile, File))
      return createError({Diag::OutputsAreSameFile, OtherFile.Path, File.Path});
  return Error::success();
}

static Expected<std::vector<OutputFile>>
collectOutputs(const CommandLine &Command, const JobResult &Result) {
  std::vector<sys::fs::UniqueID> Inputs = Result.Inputs;
  append_range(Inputs, Command.ArgumentFiles);
  // A compilation may fail before it opens its source file.
  if (sys::fs::UniqueID SourceID;
      !sys::fs::getUniqueID(Command.Options.InputPath, SourceID))
    Inputs.push_back(SourceID);

  std::vector<OutputFile> RequestedFiles, WrittenFiles;
  for (OutputKind Kind : getAllOutputKinds()) {
    std::string Path = getOutputPath(Command, Kind, Result.DebugName);
    if (Path.empty())
      continue;
    bool IsWritten = Result.Status == CompileResult::Succeeded ||
                     Kind == OutputKind::Diagnostics ||
                     !Result.Contents[Kind].empty();
    Expected<OutputFile> File = OutputFile::resolve(Path);
    if (!File && IsWritten)
      return File.takeError();
    if (!File) {
      consumeError(File.takeError());
      continue;
    }
    // Also check the outputs that a failed compilation skips, so that no other
    // output overwrites their previous contents.
    if (Error Err = checkConflicts(*File, RequestedFiles, Inputs))
      return Err;
    File->Contents = Result.Contents[Kind];
    RequestedFiles.push_back(*File);
    if (IsWritten)
      WrittenFiles.push_back(*File);
  }
  return WrittenFiles;
}

static Error writeOutputs(const CommandLine &Command, const JobResult &Result,
                          JobReport &Report) {
  Expected<std::vector<OutputFile>> OutputFiles =
      collectOutputs(Command, Result);
  if (!OutputFiles)
    return OutputFiles.takeError();
  auto FirstStandardStream = std::stable_partition(
      OutputFiles->begin(), OutputFiles->end(), [](auto &File) {
        return File.FileDescriptor != STDOUT_FILENO &&
               File.FileDescriptor != STDERR_FILENO;
      });
  size_t FileCount = FirstStandardStream - OutputFiles->begin();
  if (Error Err =
          writeOutputFiles(ArrayRef(*OutputFiles).take_front(FileCount)))
    return Err;
  for (const OutputFile &File : drop_begin(*OutputFiles, FileCount))
    (File.FileDescriptor == STDOUT_FILENO ? Report.StandardOutput
                                          : Report.StandardError) +=
        File.Contents;
  return Error::success();
}

JobReport dxfold::finishJob(const CommandLine &Command,
                            const JobResult &Result) {
  JobReport Report{Result.Status};
  const std::string &DiagnosticText = Result.Contents[OutputKind::Diagnostics];
  if (Command.OutputPaths[OutputKind::Diagnostics].empty())
    Report.StandardError = DiagnosticText;
  if (Error Err = writeOutputs(Command, Result, Report)) {
    Report.StandardError = DiagnosticText + formatError(std::move(Err));
    Report.Status = std::max(Report.Status, CompileResult::Failed);
  }
  return Report;
}
