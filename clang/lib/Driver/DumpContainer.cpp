//===- DumpContainer.cpp - Implements -dumpbin ----------------------------===//

#include "Driver/DumpContainer.h"
#include "Support/DiagnosticTable.h"
#include "Target/DXIL/Container/Digest.h"
#include "Target/DXIL/Disassembler/Disassembly.h"
#include "Target/DXIL/Disassembler/InterfaceReader.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Module.h"
#include "llvm/Object/DXContainer.h"

using namespace llvm;
using namespace dxfold;

static Expected<std::unique_ptr<Module>>
parseProgramPart(StringRef Part, LLVMContext &Context) {
  // Override the data layout: LLVM rejects the 32-bit alignment of i8 in DXIL's
  // minimum-precision layout.
  ParserCallbacks Callbacks(
      [](StringRef, StringRef) { return std::optional<std::string>(""); });
  return parseBitcodeFile({Part.substr(sizeof(dxbc::ProgramHeader)), ""},
                          Context, Callbacks);
}

/// Detects corruption before it can crash LLVM's bitcode reader. The digest of
/// an unsigned container is one repeated byte, and is not checked.
static bool hasDigestMismatch(const object::DXContainer &Container) {
  const dxbc::Header &Header = Container.getHeader();
  ArrayRef<uint8_t> Digest = Header.FileHash.Digest;
  return !all_equal(Digest) &&
         !equal(Digest, computeDigest(Container.getData().slice(
                            offsetof(dxbc::Header, Version), Header.FileSize)));
}

Error dxfold::dumpContainer(MemoryBufferRef File, raw_ostream &Stream) {
  if (!File.getBuffer().starts_with("DXBC"))
    return createError(Diag::InputIsNotContainer);
  Expected<object::DXContainer> Container = object::DXContainer::create(File);
  if (!Container)
    return Container.takeError();
  if (hasDigestMismatch(*Container))
    return createError(Diag::ContainerDigestMismatch);
  StringMap<StringRef> PartData;
  for (const auto &Part : *Container) {
    PartData[Part.Part.getName()] = Part.Data;
    Stream << "; Part ";
    Stream.write_escaped(Part.Part.getName())
        << ": " << Part.Part.Size << " bytes\n";
  }
  if (std::optional<dxbc::ShaderHash> Hash = Container->getShaderHash())
    Stream << "; shader hash: " << toHex(Hash->Digest, /*LowerCase=*/true)
           << '\n';
  if (!Container->getDXIL())
    return Error::success();

  LLVMContext Context;
  Expected<std::unique_ptr<Module>> CodeModule =
      parseProgramPart(PartData.lookup("DXIL"), Context);
  if (!CodeModule)
    return CodeModule.takeError();
  // Only the reflection part has the names of resources.
  LLVMContext ReflectionContext;
  auto ReflectionModule = expectedToOptional(
      parseProgramPart(PartData.lookup("STAT"), ReflectionContext));
  printInterface(
      readInterface(ReflectionModule ? **ReflectionModule : **CodeModule),
      Stream);
  Stream << **CodeModule;
  return Error::success();
}
