//===- Batch.cpp - Implements --batch -------------------------------------===//
//
// Worker processes only compile. The parent process parses the batch file and
// writes every output.
//
//===----------------------------------------------------------------------===//

#include "Batch.h"
#include "Driver/ArgumentParser.h"
#include "Job.h"
#include "Lex/SourceFiles.h"
#include "Support/DiagnosticTable.h"
#include "WorkerPool.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/Threading.h"
#include <map>
#include <unistd.h>

using namespace llvm;
using namespace dxfold;

static std::string serializeResult(const JobResult &Result) {
  std::string Data;
  raw_string_ostream Stream(Data);
  auto WriteString = [&](StringRef Text) {
    encodeULEB128(Text.size(), Stream);
    Stream << Text;
  };
  encodeULEB128(Result.Status, Stream);
  WriteString(Result.DebugName);
  for (OutputKind Kind : getAllOutputKinds())
    WriteString(Result.Contents[Kind]);
  for (sys::fs::UniqueID Input : Result.Inputs) {
    encodeULEB128(Input.getDevice(), Stream);
    encodeULEB128(Input.getFile(), Stream);
  }
  return Data;
}

static JobResult deserializeResult(StringRef Data) {
  DataExtractor Reader(Data, /*IsLittleEndian=*/true, sizeof(void *));
  uint64_t Offset = 0;
  auto ReadString = [&] {
    uint64_t Size = Reader.getULEB128(&Offset);
    return Reader.getBytes(&Offset, Size);
  };
  JobResult Result;
  Result.Status = CompileResult::StatusKind(Reader.getULEB128(&Offset));
  Result.DebugName = ReadString();
  for (OutputKind Kind : getAllOutputKinds())
    Result.Contents[Kind] = ReadString();
  while (Reader.isValidOffset(Offset)) {
    uint64_t Device = Reader.getULEB128(&Offset);
    Result.Inputs.emplace_back(Device, Reader.getULEB128(&Offset));
  }
  return Result;
}

namespace {
class BatchRunner {
public:
  BatchRunner(const CommandLine &Command, const MemoryBuffer &File);
  Expected<bool> run();

private:
  struct BatchLine {
    int64_t LineNumber;
    /// The input path and the entry point, or the line's text if it is invalid.
    std::string Description;
    /// Null if the line is invalid, or has finished.
    std::unique_ptr<CommandLine> Command;
    /// Set between finishing the line and printing its report.
    std::optional<JobReport> Report;
    bool TimedOut = false;
  };

  Expected<CommandLine> parseLine(StringRef Text) const;
  void rejectLine(BatchLine &InvalidLine, Error Err);
  void rejectConflictingLines();
  void finishLine(BatchLine &FinishedLine, const TaskResult &Task);
  void printReports();
  void showProgress(const Twine &Text) const;

  const CommandLine &Command;
  std::vector<BatchLine> Lines;
  const bool IsTerminal = errs().is_displayed();
  size_t FinishedCount = 0, PrintedCount = 0, FailureCount = 0;
  std::string Summary;
};
} // namespace

BatchRunner::BatchRunner(const CommandLine &Command, const MemoryBuffer &File)
    : Command(Command) {
  std::vector<sys::fs::UniqueID> ArgumentFiles = Command.ArgumentFiles;
  if (sys::fs::file_status Status;
      !(Command.BatchFile == "-" ? sys::fs::status(STDIN_FILENO, Status)
                                 : sys::fs::status(Command.BatchFile, Status)))
    ArgumentFiles.push_back(Status.getUniqueID());

  for (line_iterator LineIt(File); !LineIt.is_at_eof(); ++LineIt) {
    StringRef Text = LineIt->trim();
    if (Text.empty() || Text[0] == '#')
      continue;
    BatchLine &Line =
        Lines.emplace_back(BatchLine{LineIt.line_number(), Text.str()});
    Expected<CommandLine> LineCommand = parseLine(Text);
    if (!LineCommand) {
      rejectLine(Line, LineCommand.takeError());
      continue;
    }
    append_range(LineCommand->ArgumentFiles, ArgumentFiles);
    Line.Description = LineCommand->Options.InputPath + " (" +
                       LineCommand->Options.EntryName + ")";
    Line.Command = std::make_unique<CommandLine>(std::move(*LineCommand));
  }
}

Expected<CommandLine> BatchRunner::parseLine(StringRef Text) const {
  BumpPtrAllocator Allocator;
  StringSaver Saver(Allocator);
  SmallVector<const char *, 32> LineArguments, Arguments;
  splitArguments(Text, Saver, LineArguments);
  for (const std::string &SharedArgument : Command.Arguments)
    Arguments.push_back(SharedArgument.c_str());
  // A line copied from a build log starts with the program name.
  bool HasProgramName =
      !LineArguments.empty() &&
      is_contained(
          {"clang-dxc", "dxc", "dxc.exe"},
          sys::path::filename(LineArguments[0], sys::path::Style::windows));
  append_range(Arguments, drop_begin(LineArguments, HasProgramName));

  Expected<CommandLine> LineCommand = CommandLine::parse(Arguments);
  if (LineCommand && LineCommand->Kind != CommandLine::Compile)
    return createError(Diag::BatchLineIsNotCompilation);
  return LineCommand;
}

/// Only a line's first error is reported.
void BatchRunner::rejectLine(BatchLine &InvalidLine, Error Err) {
  std::string Message = formatError(createFileError(
      Command.BatchFile, InvalidLine.LineNumber, std::move(Err)));
  if (InvalidLine.Report)
    return;
  InvalidLine.Report = {.StandardError = std::move(Message)};
  ++FinishedCount;
  ++FailureCount;
}

/// All lines that share an output fail, so that the file keeps its contents.
/// finishJob() finds the conflicts within a line.
void BatchRunner::rejectConflictingLines() {
  std::map<FileIdentity, const BatchLine *> Readers;
  for (const BatchLine &Reader : Lines)
    if (sys::fs::UniqueID SourceID;
        Reader.Command && !Reader.Command->DumpContainer &&
        !sys::fs::getUniqueID(Reader.Command->Options.InputPath, SourceID))
      Readers.try_emplace({SourceID, ""}, &Reader);

  std::map<FileIdentity, std::pair<BatchLine *, std::string>> Writers;
  for (BatchLine &Writer : Lines)
    for (OutputKind Kind : getAllOutputKinds()) {
      std::string Path =
          Writer.Command ? getOutputPath(*Writer.Command, Kind) : "";
      if (Path.empty())
        continue;
      Expected<OutputFile> File = OutputFile::resolve(Path);
      if (!File)
        rejectLine(Writer, File.takeError());
      if (!File || File->Kind != OutputFile::Regular)
        continue;
      if (auto Reader = Readers.find(*File->Identity); Reader != Readers.end())
        rejectLine(Writer, createError({Diag::BatchOutputIsSource, Path,
                                        Reader->second->LineNumber}));
      auto &[FirstWriter, FirstPath] =
          Writers.try_emplace(*File->Identity, &Writer, Path).first->second;
      if (FirstWriter != &Writer) {
        rejectLine(*FirstWriter, createError({Diag::BatchOutputIsShared,
                                              FirstPath, Writer.LineNumber}));
        rejectLine(Writer, createError({Diag::BatchOutputIsShared, Path,
                                        FirstWriter->LineNumber}));
      }
    }
}

void BatchRunner::finishLine(BatchLine &FinishedLine, const TaskResult &Task) {
  JobResult Result;
  FinishedLine.TimedOut = Task.Status == TaskResult::TimedOut;
  if (Task.Status == TaskResult::Finished) {
    Result = deserializeResult(Task.Data);
  } else {
    Result.Status = CompileResult::Crashed;
    Error Err =
        FinishedLine.TimedOut
            ? createError({Diag::BatchLineTimedOut, Command.TimeoutSeconds})
            : createError({Diag::WorkerTerminated, Task.Data});
    Result.Contents[OutputKind::Diagnostics] = formatError(createFileError(
        FinishedLine.Command->Options.InputPath, std::move(Err)));
    // Write no output: the included files are unknown, and -Fe may name one.
    FinishedLine.Command->OutputPaths = {};
  }
  FinishedLine.Report = finishJob(*FinishedLine.Command, Result);
  FinishedLine.Command.reset();
  ++FinishedCount;
  FailureCount += FinishedLine.Report->Status != CompileResult::Succeeded;
}

void BatchRunner::showProgress(const Twine &Text) const {
  if (!IsTerminal)
    return;
  outs().flush();
  errs() << ("\r\033[K" + Text).str();
}

void BatchRunner::printReports() {
  for (; PrintedCount != Lines.size() && Lines[PrintedCount].Report;
       ++PrintedCount) {
    BatchLine &Line = Lines[PrintedCount];
    JobReport Report = *std::exchange(Line.Report, std::nullopt);
    if (!Report.StandardError.empty() || !Report.StandardOutput.empty())
      showProgress("");
    Report.print();
    if (Report.Status == CompileResult::Succeeded)
      continue;
    StringRef StatusText = Line.TimedOut ? "timed out"
                           : Report.Status == CompileResult::Crashed ? "crashed"
                                                                     : "failed";
    raw_string_ostream(Summary)
        << Command.BatchFile << ':' << Line.LineNumber << ": " << StatusText
        << ": " << Line.Description << '\n';
  }
}

Expected<bool> BatchRunner::run() {
  rejectConflictingLines();
  std::vector<BatchLine *> Tasks;
  for (BatchLine &Line : Lines)
    if (!Line.Report)
      Tasks.push_back(&Line);
  printReports();

  unsigned WorkerCount =
      hardware_concurrency(Command.JobCount).compute_thread_count();
  Error Err = runTasksInWorkers(
      Tasks.size(), {WorkerCount, Command.TimeoutSeconds},
      [&](size_t Index) {
        return serializeResult(
            compileJob(*Tasks[Index]->Command, /*SkipCleanup=*/false));
      },
      [&](size_t Index, const TaskResult &Task) {
        finishLine(*Tasks[Index], Task);
        printReports();
        showProgress("[" + Twine(FinishedCount) + "/" + Twine(Lines.size()) +
                     "] " + Twine(FailureCount) + " failed");
      });
  showProgress("");
  outs().flush();
  if (Err)
    return Err;
  errs() << Summary << Lines.size() - FailureCount << " compiled, "
         << FailureCount << " failed\n";
  return !FailureCount;
}

static Expected<bool> runBatchFile(const CommandLine &Command) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> File =
      MemoryBuffer::getFileOrSTDIN(Command.BatchFile);
  Expected<std::unique_ptr<MemoryBuffer>> Buffer =
      File ? convertToUTF8(std::move(*File))
           : errorCodeToError(File.getError());
  if (!Buffer)
    return Buffer.takeError();
  StringRef Text = (*Buffer)->getBuffer();
  if (size_t Offset = Text.find('\0'); Offset != StringRef::npos)
    return createError(
        {Diag::BatchLineContainsNul, Text.take_front(Offset).count('\n') + 1});
  return BatchRunner(Command, **Buffer).run();
}

bool dxfold::runBatch(const CommandLine &Command) {
  Expected<bool> Succeeded = runBatchFile(Command);
  if (Succeeded)
    return *Succeeded;
  errs() << formatError(
      createFileError(Command.BatchFile, Succeeded.takeError()));
  return false;
}
