//===- dxfold-trace.cpp - Lists the functions that a program calls --------===//
//
// Usage: dxfold-trace PROGRAM COMMANDS_FILE OUTPUT
//
// Runs PROGRAM once for each line of arguments in COMMANDS_FILE, and writes the
// symbols of the functions that were called to OUTPUT. Functions that more runs
// call come first, so OUTPUT can serve as lld's --symbol-ordering-file.
//
// Each run must succeed, unless its line starts with `not`: then it must fail.
//
// Each function starts with a breakpoint that its first call removes, so the
// program needs no instrumentation. It must be a single-threaded x86-64
// executable with a symbol table.
//
//===----------------------------------------------------------------------===//

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/StringSaver.h"
#include <fcntl.h>
#include <map>
#include <sys/personality.h>
#include <sys/ptrace.h>
#include <sys/user.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

static ExitOnError ExitOnErr("dxfold-trace: ");

/// The x86 instruction int3.
static constexpr char Breakpoint = '\xcc';
/// The exit status of a child that is not permitted to be traced.
static constexpr int TracingDeniedStatus = 126;

namespace {
struct TracedFunction {
  StringRef Symbol;
  /// The indices of the runs that called the function.
  SmallVector<unsigned, 0> Runs;
};

class Tracer {
public:
  explicit Tracer(const object::ELFObjectFileBase &Program);

  /// Returns false if the system does not permit tracing.
  bool traceRun(ArrayRef<const char *> Argv, bool ExpectsFailure);
  void printCalledFunctions(raw_ostream &OS) const;

private:
  /// Resumes \p Child after each breakpoint, and returns its final wait status.
  int runToExit(pid_t Child);

  /// The contents of the .text section, and its link-time address.
  StringRef Text;
  uint64_t TextAddress = 0;
  uint64_t EntryAddress;
  /// Keyed by offset in Text.
  std::map<uint64_t, TracedFunction> Functions;
  unsigned RunIndex = 0;
};
} // namespace

static long checkSystemCall(long Result, StringRef Name) {
  if (Result == -1)
    ExitOnErr(createFileError(Name, errnoAsErrorCode()));
  return Result;
}

static int waitForChild(pid_t Child) {
  int Status = 0;
  checkSystemCall(waitpid(Child, &Status, 0), "waitpid");
  return Status;
}

/// Starts a child process that stops before the program's first instruction.
static pid_t startChild(ArrayRef<const char *> Argv) {
  if (pid_t Child = checkSystemCall(fork(), "fork"))
    return Child;
  if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == -1)
    _exit(TracingDeniedStatus);
  // Addresses and the environment affect which functions are called.
  personality(ADDR_NO_RANDOMIZE);
  char *const Environment[] = {nullptr};
  execve(Argv[0], const_cast<char *const *>(Argv.data()), Environment);
  perror(Argv[0]);
  _exit(EXIT_FAILURE);
}

/// Returns the entry address of the loaded program, from its auxiliary vector.
static uint64_t readEntryAddress(pid_t Child) {
  constexpr uint64_t AuxvEntryTag = 9; // AT_ENTRY
  std::unique_ptr<MemoryBuffer> Auxv = ExitOnErr(errorOrToExpected(
      MemoryBuffer::getFileAsStream(formatv("/proc/{0}/auxv", Child))));
  for (StringRef Pairs = Auxv->getBuffer(); Pairs.size() >= 16;
       Pairs = Pairs.drop_front(16))
    if (support::endian::read64le(Pairs.data()) == AuxvEntryTag)
      return support::endian::read64le(Pairs.data() + 8);
  report_fatal_error("the auxiliary vector has no AT_ENTRY");
}

Tracer::Tracer(const object::ELFObjectFileBase &Program)
    : EntryAddress(ExitOnErr(Program.getStartAddress())) {
  for (object::SectionRef Section : Program.sections())
    if (ExitOnErr(Section.getName()) == ".text") {
      Text = ExitOnErr(Section.getContents());
      TextAddress = Section.getAddress();
    }
  for (object::ELFSymbolRef Symbol : Program.symbols()) {
    if (Symbol.getELFType() != ELF::STT_FUNC)
      continue;
    uint64_t Offset = ExitOnErr(Symbol.getAddress()) - TextAddress;
    if (Offset < Text.size() && Text[Offset] != Breakpoint)
      Functions[Offset].Symbol = ExitOnErr(Symbol.getName());
  }
  if (Functions.empty())
    ExitOnErr(createFileError(Program.getFileName(),
                              createStringError("no function symbols")));
}

int Tracer::runToExit(pid_t Child) {
  std::string MemoryPath = formatv("/proc/{0}/mem", Child);
  int Memory = checkSystemCall(open(MemoryPath.c_str(), O_WRONLY), MemoryPath);
  uint64_t LoadAddress = TextAddress + readEntryAddress(Child) - EntryAddress;
  auto WriteText = [&](uint64_t Offset, StringRef Bytes) {
    checkSystemCall(
        pwrite(Memory, Bytes.data(), Bytes.size(), LoadAddress + Offset),
        MemoryPath);
  };

  std::string PatchedText = Text.str();
  for (uint64_t Offset : make_first_range(Functions))
    PatchedText[Offset] = Breakpoint;
  WriteText(0, PatchedText);

  int Status = 0;
  for (long Signal = 0;;) {
    checkSystemCall(ptrace(PTRACE_CONT, Child, nullptr, Signal), "ptrace");
    Status = waitForChild(Child);
    if (!WIFSTOPPED(Status))
      break;
    user_regs_struct Registers;
    checkSystemCall(ptrace(PTRACE_GETREGS, Child, nullptr, &Registers),
                    "ptrace");
    auto It = Functions.find(--Registers.rip - LoadAddress);
    // Any other signal is delivered to the program.
    Signal = WSTOPSIG(Status);
    if (Signal != SIGTRAP || It == Functions.end())
      continue;
    Signal = 0;
    It->second.Runs.push_back(RunIndex);
    WriteText(It->first, Text.substr(It->first, 1));
    checkSystemCall(ptrace(PTRACE_SETREGS, Child, nullptr, &Registers),
                    "ptrace");
  }
  close(Memory);
  return Status;
}

bool Tracer::traceRun(ArrayRef<const char *> Argv, bool ExpectsFailure) {
  pid_t Child = startChild(Argv);
  int Status = waitForChild(Child);
  if (WIFSTOPPED(Status))
    Status = runToExit(Child);
  else if (WIFEXITED(Status) && WEXITSTATUS(Status) == TracingDeniedStatus)
    return false;
  if (!WIFEXITED(Status) || (WEXITSTATUS(Status) != 0) != ExpectsFailure)
    ExitOnErr(
        createStringError("unexpected exit status from: " +
                          join(SmallVector<StringRef>(Argv.drop_back()), " ")));
  ++RunIndex;
  return true;
}

void Tracer::printCalledFunctions(raw_ostream &OS) const {
  std::vector<const TracedFunction *> CalledFunctions;
  for (const TracedFunction &F : make_second_range(Functions))
    if (!F.Runs.empty())
      CalledFunctions.push_back(&F);
  // Functions that the same runs call stay adjacent, in address order.
  stable_sort(CalledFunctions,
              [](const TracedFunction *LHS, const TracedFunction *RHS) {
                if (LHS->Runs.size() != RHS->Runs.size())
                  return LHS->Runs.size() > RHS->Runs.size();
                return LHS->Runs < RHS->Runs;
              });
  for (const TracedFunction *F : CalledFunctions)
    OS << F->Symbol << '\n';
}

int main(int Argc, char **Argv) {
  if (Argc != 4)
    ExitOnErr(
        createStringError("usage: dxfold-trace PROGRAM COMMANDS_FILE OUTPUT"));
  auto ReadFile = [](StringRef Path) {
    ErrorOr<std::unique_ptr<MemoryBuffer>> Buffer = MemoryBuffer::getFile(Path);
    if (!Buffer)
      ExitOnErr(createFileError(Path, Buffer.getError()));
    return std::move(*Buffer);
  };
  std::unique_ptr<MemoryBuffer> Program = ReadFile(Argv[1]);
  std::unique_ptr<MemoryBuffer> Commands = ReadFile(Argv[2]);
  object::ELF64LEObjectFile Object =
      ExitOnErr(object::ELF64LEObjectFile::create(*Program));

  Tracer ProgramTracer(Object);
  BumpPtrAllocator Allocator;
  StringSaver Saver(Allocator);
  for (line_iterator Line(*Commands, /*SkipBlanks=*/true, '#');
       !Line.is_at_end(); ++Line) {
    SmallVector<const char *> ChildArgv = {Argv[1]};
    StringRef Arguments = *Line;
    bool ExpectsFailure = Arguments.consume_front("not ");
    cl::TokenizeGNUCommandLine(Arguments, Saver, ChildArgv);
    ChildArgv.push_back(nullptr);
    if (!ProgramTracer.traceRun(ChildArgv, ExpectsFailure)) {
      // The order is only an optimization, so the build continues.
      errs() << "dxfold-trace: warning: the system does not permit ptrace, so "
             << Argv[3] << " is empty\n";
      break;
    }
  }
  ExitOnErr(writeToOutput(Argv[3], [&](raw_ostream &OS) {
    ProgramTracer.printCalledFunctions(OS);
    return Error::success();
  }));
}
