//===- CommandLine.h - Interprets the options of clang-dxc ----------------===//

#ifndef DXFOLD_DRIVER_COMMANDLINE_H
#define DXFOLD_DRIVER_COMMANDLINE_H

#include "Basic/CompileOptions.h"
#include "Target/DXIL/Container/Container.h"
#include "llvm/ADT/EnumeratedArray.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem/UniqueID.h"
#include <set>

namespace dxfold {

enum class OutputKind : uint8_t {
  Container,
  /// The disassembly, the front-end IR or the preprocessed source.
  Text,
  Header,
  RootSignature,
  Reflection,
  Hash,
  DebugInfo,
  ReflectionJSON,
  LayoutHeader,
  Dependencies,
  Diagnostics,
  TimeTrace,
};

using PerOutputStrings =
    llvm::EnumeratedArray<std::string, OutputKind, OutputKind::TimeTrace>;

inline auto getAllOutputKinds() {
  return llvm::enum_seq_inclusive(OutputKind::Container, OutputKind::TimeTrace,
                                  llvm::force_iteration_on_noniterable_enum);
}

struct CommandLine {
  enum CommandKind : uint8_t { Compile, Batch, Help, Version };
  CommandKind Kind = Compile;

  CompileOptions Options;
  /// An output with an empty path is not written. "-" is standard output.
  PerOutputStrings OutputPaths;
  /// The target of the Make rule in OutputKind::Dependencies.
  std::string DependencyTarget;
  /// The name of the array in OutputKind::Header.
  std::string HeaderArrayName;
  /// The namespace of OutputKind::LayoutHeader.
  std::string LayoutNamespace;
  ContainerOptions ContainerOpts;
  /// -dumpbin: the input is a container to disassemble.
  bool DumpContainer = false;
  /// Options that have an effect only in DXC. A note is printed for each.
  std::set<std::string> IgnoredOptions;
  /// In microseconds.
  unsigned TimeTraceGranularity = 0;

  /// The options of a Batch command.
  std::string BatchFile;
  unsigned JobCount = 0;
  /// The timeout of each batch line. Zero disables it.
  unsigned TimeoutSeconds = 0;

  /// The response files and the batch file that the arguments came from.
  std::vector<llvm::sys::fs::UniqueID> ArgumentFiles;

  /// For Batch, the arguments to prepend to each line. For Compile, the
  /// arguments to record in the debug information.
  std::vector<std::string> Arguments;

  /// \p Arguments exclude the program name, and may include `@file` arguments.
  /// With \p IsLibraryCall, only Compile commands are accepted, and the
  /// container and the reflection JSON are requested by default.
  static llvm::Expected<CommandLine>
  parse(llvm::ArrayRef<const char *> Arguments, bool IsLibraryCall = false);
};

/// Returns the version of dxfold, such as "0.1.0".
const char *getVersionString();

} // namespace dxfold

#endif // DXFOLD_DRIVER_COMMANDLINE_H
