//===- dxil-run.cpp - Runs DXIL shaders on the CPU ------------------------===//
//
// docs/dxil-run.md is the manual.
//
//===----------------------------------------------------------------------===//

#include "Runner/Compare/BuildComparison.h"
#include "Runner/Interpreter/ProgramDecoder.h"
#include "Runner/Support/RunnerErrors.h"
#include "Runner/TestFile/InlineTest.h"
#include "Runner/TestFile/PipelineResults.h"
#include "Runner/TestFile/PipelineRunner.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/WithColor.h"
#include <sys/resource.h>

using namespace llvm;
using namespace dxfold::run;

namespace {

enum ExitStatus { ExitSuccess, ExitFailure, ExitInvalidInput };

struct CommandLine {
  cl::OptionCategory Category{"dxil-run options"};
  cl::list<std::string> Files{
      cl::Positional, cl::OneOrMore, cl::cat(Category),
      cl::desc("PIPELINE.yaml SHADER.dxil | SOURCE.hlsl SHADER.dxil... | "
               "--compare A.dxil B.dxil")};
  cl::opt<bool> ShouldCompare{
      "compare", cl::cat(Category),
      cl::desc("Run two builds of a shader on the same random inputs and "
               "compare their outputs")};
  cl::opt<unsigned> WaveSize{"wave-size", cl::cat(Category),
                             cl::desc("Number of lanes in a wave: a power of "
                                      "two from 4 to 128 (default 32)")};
  cl::opt<uint64_t> StepLimit{
      "step-limit", cl::cat(Category),
      cl::desc(
          "Maximum number of instructions executed by all threads together "
          "(default 500 million, or 100 million with --compare)")};
  cl::list<unsigned> GroupCounts{
      "groups", cl::CommaSeparated, cl::cat(Category), cl::value_desc("x,y,z"),
      cl::desc("Number of thread groups, vertices or pixels to run")};
  cl::opt<bool> AllowDivergentIndices{
      "allow-divergent-indices", cl::cat(Category),
      cl::desc("Accept a resource index that differs within a wave but is not "
               "marked non-uniform")};
  cl::opt<uint64_t> Seed{
      "seed", cl::cat(Category),
      cl::desc("With --compare, the first random seed (default 0)")};
  cl::opt<unsigned> RunCount{
      "runs", cl::cat(Category),
      cl::desc("With --compare, the number of seeds to run (default 4)")};
  cl::opt<double> Tolerance{"tolerance", cl::cat(Category),
                            cl::desc("With --compare, the maximum difference "
                                     "between floats (default 0.001)")};

  template <typename T>
  static void applyOption(const cl::opt<T> &Option, T &Value) {
    if (Option.getNumOccurrences())
      Value = Option;
  }

  DispatchOptions applyDispatchOptions(DispatchOptions Options) const {
    applyOption(WaveSize, Options.WaveSize);
    applyOption(StepLimit, Options.StepLimit);
    applyOption(AllowDivergentIndices, Options.AllowsDivergentIndices);
    if (!GroupCounts.empty()) {
      Options.GroupCounts.fill(1);
      copy(GroupCounts, Options.GroupCounts.begin());
    }
    return Options;
  }
};

} // namespace

static ExitStatus reportError(StringRef File, Error E, ExitStatus Status) {
  if (!E)
    return ExitSuccess;
  WithColor::error(errs(), File) << toString(std::move(E)) << '\n';
  return Status;
}

namespace {

/// LLVM's parsers can crash or overflow the stack on a corrupt file. This class
/// turns a crash during parsing into an error message.
class FileReader {
public:
  FileReader() { sys::AddSignalHandler(handleCrash, this); }

  /// Reads \p Path and parses it with \p Parse. Reports the error and returns
  /// nothing on failure.
  template <typename T>
  std::optional<T> parseFile(StringRef Path,
                             Expected<T> (*Parse)(MemoryBufferRef)) {
    SaveAndRestore RestorePath(CurrentPath, Path);
    std::unique_ptr<MemoryBuffer> Contents;
    std::optional<T> Result;
    Error E = errorOrToExpected(MemoryBuffer::getFile(Path)).moveInto(Contents);
    if (!E)
      E = Parse(*Contents).moveInto(Result);
    reportError(Path, std::move(E), ExitInvalidInput);
    return Result;
  }

private:
  static void handleCrash(void *Reader) {
    StringRef Path = static_cast<FileReader *>(Reader)->CurrentPath;
    if (Path.empty())
      return;
    errs() << Path << ": error: the file is corrupt and crashed the parser\n";
    std::_Exit(ExitInvalidInput);
  }

  StringRef CurrentPath;
};

} // namespace

static Expected<Program> parseProgram(MemoryBufferRef Container) {
  // Corrupt bitcode can make LLVM's reader allocate without bound, so limit the
  // data segment. ASan does not work under this limit, and has its own.
  rlimit OriginalLimit;
  getrlimit(RLIMIT_DATA, &OriginalLimit);
  rlimit ParsingLimit = {
      std::min<rlim_t>(OriginalLimit.rlim_cur,
                       sys::Process::GetMallocUsage() + MaxAllocationSize),
      OriginalLimit.rlim_max};
  if (!LLVM_ADDRESS_SANITIZER_BUILD)
    setrlimit(RLIMIT_DATA, &ParsingLimit);
  scope_exit RestoreLimit([&] { setrlimit(RLIMIT_DATA, &OriginalLimit); });

  Expected<LoadedShader> Source = loadShader(Container.getBuffer());
  if (!Source)
    return Source.takeError();
  return decodeProgram(*Source);
}

static ExitStatus runInlineTest(const CommandLine &Args, FileReader &Reader) {
  std::optional<InlineTest> Test =
      Reader.parseFile(Args.Files[0], InlineTest::parse);
  if (!Test)
    return ExitInvalidInput;
  DispatchOptions Options = Args.applyDispatchOptions(Test->DefaultOptions);
  ExitStatus Status = ExitSuccess;
  for (StringRef Path : drop_begin(Args.Files)) {
    std::optional<Program> Code = Reader.parseFile(Path, parseProgram);
    Status = std::max(
        Status, Code ? reportError(Path, Test->run(*Code, Options), ExitFailure)
                     : ExitInvalidInput);
  }
  return Status;
}

static ExitStatus runPipelineFile(const CommandLine &Args, FileReader &Reader) {
  std::optional<PipelineFile> File =
      Reader.parseFile(Args.Files[0], PipelineFile::parse);
  std::optional<Program> Code = Reader.parseFile(Args.Files[1], parseProgram);
  if (!File || !Code)
    return ExitInvalidInput;
  Expected<DispatchReport> Report = runPipeline(
      *File, *Code,
      Args.applyDispatchOptions({.GroupCounts = File->GroupCounts}));
  if (!Report)
    return reportError(Args.Files[1], Report.takeError(), ExitFailure);
  File->print(outs());
  outs().flush();
  return reportError(
      Args.Files[1],
      createMismatchError(checkResults(*File), Report->UndefinedBehavior),
      ExitFailure);
}

static ExitStatus runComparison(const CommandLine &Args, FileReader &Reader) {
  std::optional<Program> FirstBuild =
      Reader.parseFile(Args.Files[0], parseProgram);
  std::optional<Program> SecondBuild =
      Reader.parseFile(Args.Files[1], parseProgram);
  if (!FirstBuild || !SecondBuild)
    return ExitInvalidInput;
  CompareOptions Options;
  if (FirstBuild->Interface.Stage != ShaderStage::Compute)
    Options.Dispatch.GroupCounts = {8, 8, 1};
  Options.Dispatch = Args.applyDispatchOptions(Options.Dispatch);
  Args.applyOption(Args.Seed, Options.FirstSeed);
  Args.applyOption(Args.RunCount, Options.RunCount);
  Args.applyOption(Args.Tolerance, Options.Tolerance);
  CompareReport Report = compareBuilds(*FirstBuild, *SecondBuild, Options);
  if (!Report.Difference.empty()) {
    outs() << "different: " << Report.Difference << '\n';
    return ExitFailure;
  }
  if (!Report.ValueCount) {
    outs() << "not compared: "
           << (Report.SkipReason.empty() ? "neither build writes any value"
                                         : Report.SkipReason)
           << '\n';
    return ExitInvalidInput;
  }
  outs() << formatv("same: {0} values in {1} of {2} runs\n", Report.ValueCount,
                    Report.RunCount, Options.RunCount);
  return ExitSuccess;
}

int main(int Argc, char **Argv) {
  CommandLine Args;
  cl::HideUnrelatedOptions(Args.Category);
  if (!cl::ParseCommandLineOptions(Argc, Argv,
                                   "Runs a DXIL shader on the CPU\n", &errs()))
    return ExitInvalidInput;

  bool IsInlineTest = !Args.ShouldCompare &&
                      StringRef(Args.Files[0]).ends_with_insensitive(".hlsl");
  if (IsInlineTest ? Args.Files.size() < 2 : Args.Files.size() != 2)
    return reportError("dxil-run",
                       createError("expected {0}", Args.Files.HelpStr),
                       ExitInvalidInput);
  if (Args.GroupCounts.size() > 3)
    return reportError("dxil-run",
                       createError("--groups accepts at most three counts"),
                       ExitInvalidInput);
  FileReader Reader;
  if (Args.ShouldCompare)
    return runComparison(Args, Reader);
  return IsInlineTest ? runInlineTest(Args, Reader)
                      : runPipelineFile(Args, Reader);
}
