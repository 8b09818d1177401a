//===- OutputFiles.cpp - Resolves output paths and writes files -----------===//

#include "OutputFiles.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <climits>
#include <csignal>
#include <unistd.h>

using namespace llvm;
using namespace dxfold;
namespace fs = sys::fs;

static constexpr StringLiteral SelfDescriptorDirectory = "/proc/self/fd";

static std::string getDirectory(StringRef Path) {
  StringRef Directory = sys::path::parent_path(Path);
  return Directory.empty() ? "." : Directory.str();
}

/// A link in /proc/PID/fd refers to an open file, such as a log that the shell
/// appends to. Replacing the target of the link would discard that log.
static bool resolveDescriptorLink(OutputFile &File) {
  SmallString<64> Directory;
  if (fs::real_path(getDirectory(File.ResolvedPath), Directory) ||
      !Directory.starts_with("/proc/") || !Directory.ends_with("/fd"))
    return false;
  bool IsSelfDescriptor =
      fs::equivalent(Directory, SelfDescriptorDirectory) &&
      to_integer(sys::path::filename(File.ResolvedPath), File.FileDescriptor);
  File.Kind = IsSelfDescriptor ? OutputFile::Descriptor : OutputFile::Stream;
  return true;
}

/// Unlike real_path(), this follows a link whose target does not exist yet.
static std::error_code followLinks(OutputFile &File) {
  constexpr unsigned MaxLinkCount = 40;
  for (unsigned LinkCount = 0; LinkCount != MaxLinkCount; ++LinkCount) {
    char Buffer[PATH_MAX];
    ssize_t Size = readlink(File.ResolvedPath.c_str(), Buffer, sizeof(Buffer));
    if (Size < 0 || resolveDescriptorLink(File))
      return {};
    SmallString<128> Target(StringRef(Buffer, Size));
    if (sys::path::is_relative(Target))
      Target = getDirectory(File.ResolvedPath) + "/" + Target.str().str();
    File.ResolvedPath = Target.str();
  }
  return make_error_code(std::errc::too_many_symbolic_link_levels);
}

static std::error_code resolveNewFile(OutputFile &File) {
  fs::UniqueID Directory;
  if (std::error_code EC =
          fs::getUniqueID(getDirectory(File.ResolvedPath), Directory))
    return EC;
  // A batch may later open a descriptor with this number internally.
  if (fs::equivalent(getDirectory(File.ResolvedPath), SelfDescriptorDirectory))
    return make_error_code(std::errc::bad_file_descriptor);
  File.Identity = {Directory, sys::path::filename(File.ResolvedPath).str()};
  return {};
}

static std::error_code resolvePath(OutputFile &File) {
  if (std::error_code EC = followLinks(File);
      EC || File.Kind != OutputFile::Regular)
    return EC;
  fs::file_status Status;
  if (std::error_code EC = fs::status(File.ResolvedPath, Status))
    return EC == std::errc::no_such_file_or_directory ? resolveNewFile(File)
                                                      : EC;
  if (fs::is_directory(Status))
    return make_error_code(std::errc::is_a_directory);
  if (!fs::is_regular_file(Status)) {
    File.Kind = OutputFile::Stream;
    return {};
  }
  File.Identity = {Status.getUniqueID(), ""};
  File.Permissions = Status.permissions() & fs::all_all;
  // A rename would detach the file from a stream that is redirected to it.
  for (int Descriptor : {STDOUT_FILENO, STDERR_FILENO})
    if (fs::file_status StreamStatus; !fs::status(Descriptor, StreamStatus) &&
                                      fs::equivalent(StreamStatus, Status)) {
      File.Kind = OutputFile::Descriptor;
      File.FileDescriptor = Descriptor;
      break;
    }
  return {};
}

Expected<OutputFile> OutputFile::resolve(StringRef Path) {
  OutputFile File{Path.str(), Path.str()};
  if (Path == "-") {
    File.Kind = Descriptor;
    File.FileDescriptor = STDOUT_FILENO;
  } else if (std::error_code EC = resolvePath(File)) {
    return createFileError(Path, EC);
  }
  return File;
}

static std::error_code writeContents(int Descriptor, StringRef Contents,
                                     bool ShouldClose) {
  raw_fd_ostream Stream(Descriptor, ShouldClose, /*unbuffered=*/true);
  Stream << Contents;
  if (ShouldClose)
    Stream.close();
  std::error_code EC = Stream.error();
  Stream.clear_error();
  return EC;
}

static std::error_code writeInPlace(const OutputFile &File) {
  int Descriptor = File.FileDescriptor;
  bool IsStream = File.Kind == OutputFile::Stream;
  if (IsStream)
    if (std::error_code EC = fs::openFileForWrite(
            File.ResolvedPath, Descriptor, fs::CD_OpenExisting, fs::OF_Append))
      return EC;
  return writeContents(Descriptor, File.Contents, /*ShouldClose=*/IsStream);
}

/// Sets \p TemporaryPath if it creates a file. createUniqueFile() would replace
/// each '%' in the directory's name too.
static std::error_code writeTemporaryFile(const OutputFile &File,
                                          std::string &TemporaryPath) {
  SmallString<32> Name;
  fs::createUniquePath(".dxfold-%%%%%%%%%%%%%%%%", Name,
                       /*MakeAbsolute=*/false);
  std::string Path = (getDirectory(File.ResolvedPath) + "/" + Name).str();
  int Descriptor = -1;
  if (std::error_code EC =
          fs::openFileForWrite(Path, Descriptor, fs::CD_CreateNew))
    return EC;
  TemporaryPath = std::move(Path);
  // Not every file system has permissions.
  if (File.Permissions)
    (void)fs::setPermissions(Descriptor, *File.Permissions);
  return writeContents(Descriptor, File.Contents, /*ShouldClose=*/true);
}

static Error replaceRegularFiles(ArrayRef<const OutputFile *> Files) {
  sigset_t AllSignals, PreviousMask;
  sigfillset(&AllSignals);
  sigprocmask(SIG_BLOCK, &AllSignals, &PreviousMask);
  SmallVector<std::string, 2> TemporaryPaths(Files.size());
  scope_exit Cleanup([&] {
    for (const std::string &Path : TemporaryPaths)
      if (!Path.empty())
        (void)fs::remove(Path);
    sigprocmask(SIG_SETMASK, &PreviousMask, nullptr);
  });

  for (auto [File, TemporaryPath] : zip(Files, TemporaryPaths))
    if (std::error_code EC = writeTemporaryFile(*File, TemporaryPath))
      return createFileError(File->Path, EC);
  for (auto [File, TemporaryPath] : zip(Files, TemporaryPaths)) {
    if (std::error_code EC = fs::rename(TemporaryPath, File->ResolvedPath))
      return createFileError(File->Path, EC);
    TemporaryPath.clear();
  }
  return Error::success();
}

Error dxfold::writeOutputFiles(ArrayRef<OutputFile> Files) {
  // A pipe may block indefinitely, so it is written while signals are unblocked
  // and no temporary file exists.
  SmallVector<const OutputFile *, 2> RegularFiles;
  for (const OutputFile &File : Files)
    if (File.Kind == OutputFile::Regular)
      RegularFiles.push_back(&File);
    else if (std::error_code EC = writeInPlace(File))
      return createFileError(File.Path, EC);
  return replaceRegularFiles(RegularFiles);
}
