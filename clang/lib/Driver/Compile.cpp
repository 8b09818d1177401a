//===- Compile.cpp - Runs a command line in memory ------------------------===//

#include "Driver/Compile.h"
#include "Driver/CrashRecovery.h"
#include "Driver/DumpContainer.h"
#include "Driver/LayoutHeader.h"
#include "Driver/ReflectionJSON.h"
#include "Frontend/Compilation.h"
#include "Support/DiagnosticTable.h"
#include "Target/DXIL/Container/Container.h"
#include "clang/Basic/MakeSupport.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/TimeProfiler.h"

using namespace llvm;
using namespace dxfold;

std::string dxfold::formatError(Error Err) {
  return "clang-dxc: error: " + toString(std::move(Err)) + '\n';
}

static void printByteArray(StringRef Bytes, StringRef Name,
                           raw_ostream &Stream) {
  constexpr size_t BytesPerLine = 12;
  Stream << "const unsigned char " << Name << "[] = {";
  for (auto [Index, Byte] : enumerate(Bytes.bytes()))
    Stream << (Index % BytesPerLine ? " " : "\n  ") << format_hex(Byte, 4)
           << ',';
  Stream << "\n};\n";
}

/// Rejects a \p Name with characters that a Make rule cannot escape.
static Error checkMakeFileName(StringRef Name) {
  if (Name.find_first_of("\n\r\t;=|%*?[") == StringRef::npos)
    return Error::success();
  return createError({Diag::InvalidMakeFileName, Name});
}

static Error printDependencyRule(const CommandLine &Command,
                                 ArrayRef<std::string> Files,
                                 raw_ostream &Stream) {
  SmallString<256> Rule;
  clang::quoteMakeTarget(Command.DependencyTarget, Rule);
  Rule += ':';
  for (const std::string &File : Files) {
    if (Error Err = checkMakeFileName(File))
      return Err;
    Rule += " \\\n  ";
    ListSeparator Colon("\\:");
    for (StringRef Segment : split(File, ':')) {
      Rule += Colon;
      clang::quoteMakeTarget(Segment, Rule);
    }
  }
  Stream << Rule << '\n';
  return Error::success();
}

static Error printOutput(OutputKind Kind, const CommandLine &Command,
                         const Compilation &Comp, raw_ostream &Stream) {
  StringRef Container(Comp.Container.data(), Comp.Container.size());
  switch (Kind) {
  case OutputKind::Container:
    Stream << Container;
    break;
  case OutputKind::Text:
    Stream << Comp.Text;
    break;
  case OutputKind::Header:
    printByteArray(Container, Command.HeaderArrayName, Stream);
    break;
  case OutputKind::RootSignature: {
    if (!Comp.RootSig)
      return createError(Diag::NoRootSignatureToWrite);
    SmallVector<char, 0> RootSignatureBytes;
    writeRootSignatureContainer(*Comp.RootSig, RootSignatureBytes);
    Stream << RootSignatureBytes;
    break;
  }
  case OutputKind::Reflection:
    Stream << Comp.AuxOutputs.Reflection;
    break;
  case OutputKind::Hash:
    Stream << Comp.AuxOutputs.Hash;
    break;
  case OutputKind::DebugInfo:
    Stream << Comp.AuxOutputs.PDB;
    break;
  case OutputKind::ReflectionJSON:
    printReflectionJSON(Comp.Info, Stream);
    break;
  case OutputKind::LayoutHeader:
    printLayoutHeader(Comp.Info, Command.LayoutNamespace, Stream);
    break;
  case OutputKind::Dependencies:
    return printDependencyRule(Command, Comp.collectDependencies(), Stream);
  case OutputKind::Diagnostics:
  case OutputKind::TimeTrace:
    break;
  }
  return Error::success();
}

static bool runDump(const CommandLine &Command, const CompileEnvironment &Env,
                    raw_ostream &DiagStream, CompileResult &Result) {
  raw_string_ostream Stream(Result.Contents[OutputKind::Text]);
  auto File = Env.FS->getBufferForFile(Command.Options.InputPath);
  Error Err =
      File ? dumpContainer(**File, Stream) : errorCodeToError(File.getError());
  if (!Err)
    return true;
  DiagStream << formatError(
      createFileError(Command.Options.InputPath, std::move(Err)));
  return false;
}

static bool runCompilation(const CommandLine &Command,
                           const CompileEnvironment &Env,
                           raw_ostream &DiagStream, CompileResult &Result) {
  auto Comp =
      std::make_unique<Compilation>(Command.Options, Command.ContainerOpts,
                                    Command.Arguments, DiagStream, Env.FS);
  bool Succeeded = Comp->run();
  for (OutputKind Kind : getAllOutputKinds()) {
    if (!Succeeded || Command.OutputPaths[Kind].empty())
      continue;
    raw_string_ostream Stream(Result.Contents[Kind]);
    if (Error Err = printOutput(Kind, Command, *Comp, Stream)) {
      DiagStream << formatError(std::move(Err));
      Succeeded = false;
    }
  }
  Result.DebugName = Comp->AuxOutputs.DebugName;
  if (Env.SkipCleanup)
    BuryPointer(std::move(Comp));
  return Succeeded;
}

static std::string finishTimeTrace() {
  SmallString<0> Trace;
  raw_svector_ostream Stream(Trace);
  timeTraceProfilerWrite(Stream);
  timeTraceProfilerCleanup();
  return Trace.str().str();
}

CompileResult dxfold::compileShader(const CommandLine &Command,
                                    const CompileEnvironment &Env) {
  CompileResult Result;
  std::string DiagnosticText;
  raw_string_ostream DiagStream(DiagnosticText);
  DiagStream.enable_colors(Env.ShowColors);
  if (!Command.Options.Warnings.IgnoreWarnings)
    for (const std::string &Option : Command.IgnoredOptions)
      DiagStream << "clang-dxc: note: "
                 << DiagMessage(Diag::OptionHasNoEffect, Option).getText()
                 << '\n';

  if (Error CrashError = runWithCrashRecovery([&] {
        if (!Command.OutputPaths[OutputKind::TimeTrace].empty())
          timeTraceProfilerInitialize(Command.TimeTraceGranularity,
                                      "clang-dxc");
        if ((Command.DumpContainer ? runDump : runCompilation)(
                Command, Env, DiagStream, Result))
          Result.Status = CompileResult::Succeeded;
      })) {
    Result.Status = CompileResult::Crashed;
    DiagStream << formatError(
        createFileError(Command.Options.InputPath, std::move(CrashError)));
  }
  if (Result.Status != CompileResult::Succeeded)
    Result.Contents = {};
  if (timeTraceProfilerEnabled())
    Result.Contents[OutputKind::TimeTrace] = finishTimeTrace();
  Result.Contents[OutputKind::Diagnostics] = std::move(DiagnosticText);
  return Result;
}
