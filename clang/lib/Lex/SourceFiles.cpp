//===- SourceFiles.cpp - Loads and decodes source files -------------------===//

#include "Lex/SourceFiles.h"
#include "Basic/SourceDiagnostics.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/ConvertUTF.h"

using namespace clang;
using namespace dxfold;

Expected<std::unique_ptr<llvm::MemoryBuffer>>
dxfold::convertToUTF8(std::unique_ptr<llvm::MemoryBuffer> Buffer) {
  StringRef Bytes = Buffer->getBuffer();
  std::string UTF8Text;
  if (llvm::hasUTF16ByteOrderMark({Bytes.data(), Bytes.size()})) {
    if (Bytes.size() % 2 ||
        !llvm::convertUTF16ToUTF8String({Bytes.data(), Bytes.size()}, UTF8Text))
      return createError(Diag::InvalidUTF16);
    Bytes = UTF8Text;
  }
  if (Bytes.take_front(2).contains('\0'))
    return createError(Diag::UnsupportedEncoding);
  Bytes.consume_front("\xEF\xBB\xBF");
  if (Bytes.data() == Buffer->getBufferStart())
    return Buffer;
  return llvm::MemoryBuffer::getMemBufferCopy(Bytes,
                                              Buffer->getBufferIdentifier());
}

bool dxfold::checkSourceSizeLimit(SourceManager &Sources,
                                  uint64_t AdditionalBytes,
                                  SourceLocation Loc) {
  if (Sources.getNextLocalOffset() + AdditionalBytes <= MaxSourceMiB << 20)
    return true;
  report(Sources.getDiagnostics(), Loc, Diag::SourceSizeLimit)
      << unsigned(MaxSourceMiB);
  return false;
}

static Expected<std::unique_ptr<llvm::MemoryBuffer>>
readSourceFile(FileManager &FileMgr, FileEntryRef File) {
  if (File.isDeviceFile())
    return createError(Diag::SourceIsDevice);
  // Copy the file, since a memory mapping would change if an editor saved it
  // during the compilation.
  auto Bytes = FileMgr.getBufferForFile(File, /*isVolatile=*/true);
  if (!Bytes)
    return llvm::errorCodeToError(Bytes.getError());
  return convertToUTF8(std::move(*Bytes));
}

bool dxfold::loadSource(SourceManager &Sources, FileEntryRef File,
                        SourceLocation Loc) {
  if (Sources.isFileOverridden(File))
    return checkSourceSizeLimit(Sources, 0, Loc);
  if (!checkSourceSizeLimit(Sources, File.getSize(), Loc))
    return false;
  auto Buffer = readSourceFile(Sources.getFileManager(), File);
  if (!Buffer) {
    report(Sources.getDiagnostics(), Loc, Diag::CannotLoadSource)
        << File.getName() << llvm::toString(Buffer.takeError());
    return false;
  }
  Sources.overrideFileContents(File, std::move(*Buffer));
  return true;
}
