//===- libdxfold.cpp - The C interface ------------------------------------===//

#include "Driver/Compile.h"
#include "Driver/CrashRecovery.h"
#include "Support/DiagnosticTable.h"
#include "dxfold.h"
#include <pthread.h>

using namespace llvm;
using namespace dxfold;

struct DxfoldResult : CompileResult {};

namespace {
/// Looks up a file in memory first, and then through the caller's callback or,
/// if there is no callback, on disk.
class CallbackFileSystem : public vfs::ProxyFileSystem {
public:
  CallbackFileSystem(DxfoldReadFile *ReadFile, void *UserData)
      : ProxyFileSystem(ReadFile
                            ? makeIntrusiveRefCnt<vfs::InMemoryFileSystem>()
                            : vfs::getRealFileSystem()),
        ReadFile(ReadFile), UserData(UserData) {}

  void addFile(const Twine &Path, DxfoldBytes Contents) {
    MemoryFS.addFile(Path, /*ModificationTime=*/0,
                     MemoryBuffer::getMemBufferCopy(
                         StringRef(Contents.Data, Contents.Size), Path));
  }

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    DxfoldBytes Contents = {};
    if (ReadFile && !MemoryFS.exists(Path) &&
        ReadFile(UserData, Path.str().c_str(), &Contents))
      addFile(Path, Contents);
    return MemoryFS.exists(Path) ? MemoryFS.openFileForRead(Path)
                                 : ProxyFileSystem::openFileForRead(Path);
  }

  /// Clang calls this only for directories. The callback cannot report
  /// directories, so with a callback every directory is assumed to exist.
  ErrorOr<vfs::Status> status(const Twine &Path) override {
    if (ReadFile)
      return vfs::Status(Path, vfs::getNextVirtualUniqueID(), {}, 0, 0, 0,
                         sys::fs::file_type::directory_file, sys::fs::all_all);
    ErrorOr<vfs::Status> DiskStatus = ProxyFileSystem::status(Path);
    return DiskStatus ? DiskStatus : MemoryFS.status(Path);
  }

private:
  vfs::InMemoryFileSystem MemoryFS;
  DxfoldReadFile *ReadFile;
  void *UserData;
};
} // namespace

static CompileResult parseAndCompile(DxfoldBytes Source,
                                     ArrayRef<const char *> Arguments,
                                     DxfoldReadFile *ReadFile, void *UserData) {
  Expected<CommandLine> Command =
      CommandLine::parse(Arguments, /*IsLibraryCall=*/true);
  if (!Command) {
    CompileResult ErrorResult;
    ErrorResult.Contents[OutputKind::Diagnostics] =
        formatError(Command.takeError());
    return ErrorResult;
  }
  auto FS = makeIntrusiveRefCnt<CallbackFileSystem>(ReadFile, UserData);
  if (Source.Data)
    FS->addFile(Command->Options.InputPath, Source);
  return compileShader(*Command, {FS});
}

/// Uses a new thread because the caller's stack size is unknown. llvm::thread
/// would abort the process if the thread failed to start.
static std::error_code runOnCompileThread(function_ref<void()> Callback) {
  pthread_attr_t Attributes;
  pthread_attr_init(&Attributes);
  pthread_attr_setstacksize(&Attributes, CompileStackSize);
  auto RunCallback = [](void *CallbackPtr) -> void * {
    (*static_cast<function_ref<void()> *>(CallbackPtr))();
    return nullptr;
  };
  pthread_t Thread;
  int ErrorNumber =
      pthread_create(&Thread, &Attributes, RunCallback, &Callback);
  pthread_attr_destroy(&Attributes);
  if (!ErrorNumber)
    pthread_join(Thread, nullptr);
  return {ErrorNumber, std::generic_category()};
}

DxfoldResult *dxfoldCompile(DxfoldBytes Source, const char *const *Arguments,
                            size_t ArgumentCount, DxfoldReadFile *Read,
                            void *User) {
  auto Result = std::make_unique<DxfoldResult>();
  if (std::error_code EC = runOnCompileThread([&] {
        *Result = {
            parseAndCompile(Source, {Arguments, ArgumentCount}, Read, User)};
      })) {
    Result->Status = CompileResult::Crashed;
    Result->Contents[OutputKind::Diagnostics] = formatError(
        createError({Diag::CannotStartCompilerThread, EC.message()}));
  }
  return Result.release();
}

DxfoldStatus dxfoldGetStatus(const DxfoldResult *Result) {
  static_assert(int(CompileResult::Crashed) == DxfoldInternalError);
  return DxfoldStatus(Result->Status);
}

DxfoldBytes dxfoldGetOutput(const DxfoldResult *Result, DxfoldOutput Kind) {
  using enum OutputKind;
  // Indexed by DxfoldOutput, whose values never change.
  static constexpr OutputKind Kinds[] = {
      Container, Diagnostics,   ReflectionJSON, Text,
      Header,    RootSignature, Reflection,     Hash,
      DebugInfo, LayoutHeader,  Dependencies,   TimeTrace};
  if (size_t(Kind) >= std::size(Kinds))
    return {"", 0};
  const std::string &Bytes = Result->Contents[Kinds[Kind]];
  return {Bytes.c_str(), Bytes.size()};
}

void dxfoldFree(DxfoldResult *Result) { delete Result; }

const char *dxfoldGetVersion() { return getVersionString(); }
