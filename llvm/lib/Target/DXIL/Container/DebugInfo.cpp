//===- DebugInfo.cpp - Writes debug bitcode and PDB files -----------------===//

#include "Target/DXIL/Container/DebugInfo.h"
#include "Target/DXIL/Bitcode/BitcodeWriter.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/DebugInfo/MSF/MSFBuilder.h"
#include "llvm/DebugInfo/MSF/MappedBlockStream.h"
#include "llvm/DebugInfo/PDB/Native/RawConstants.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/BinaryByteStream.h"
#include "llvm/Support/BinaryStreamWriter.h"
#include "llvm/Support/EndianStream.h"

using namespace llvm;
using namespace dxfold;

SmallString<0> dxfold::extractDebugBitcode(Module &M, bool Native16Bit,
                                           const ShaderSource &Source) {
  // Strip all debug metadata, then restore the instruction locations.
  std::vector<std::pair<Instruction *, DebugLoc>> Locations;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      Locations.emplace_back(&I, I.getDebugLoc());
  StripDebugInfo(M);
  for (auto &[I, Loc] : Locations)
    I->setDebugLoc(Loc);

  SmallSetVector<NamedMDNode *, 8> AddedNodes;
  auto AddStringList = [&](StringRef Name, const auto &Strings) {
    SmallVector<Metadata *> Operands;
    for (StringRef Text : Strings)
      Operands.push_back(MDString::get(M.getContext(), Text));
    NamedMDNode *List = M.getOrInsertNamedMetadata(Name);
    List->addOperand(MDNode::get(M.getContext(), Operands));
    AddedNodes.insert(List);
  };
  for (auto [Name, Contents] : Source.Files)
    AddStringList("dx.source.contents", std::array{Name, Contents});
  AddStringList("dx.source.defines", Source.Defines);
  AddStringList("dx.source.mainFileName",
                std::array{Source.Files.front().first});
  AddStringList("dx.source.args", Source.Arguments);
  M.addModuleFlag(Module::Warning, "Dwarf Version", 4);
  M.addModuleFlag(Module::Warning, "Debug Info Version", 3);
  AddedNodes.insert(M.getModuleFlagsMetadata());

  SmallString<0> Bitcode;
  writeBitcode(M, Native16Bit, Bitcode, /*EmitLineTable=*/true);
  for (NamedMDNode *List : AddedNodes)
    M.eraseNamedMetadata(List);
  StripDebugInfo(M);
  return Bitcode;
}

/// Creates the PDB info stream, with \p Hash as the GUID and no named streams.
static std::string createInfoStream(StringRef Hash) {
  constexpr uint32_t Signature = 0, Age = 1, Capacity = 1;
  std::string Bytes;
  raw_string_ostream OS(Bytes);
  support::endian::Writer Writer(OS, endianness::little);
  Writer.write<uint32_t>({pdb::PdbImplVC70, Signature, Age});
  OS << Hash;
  Writer.write<uint32_t>({0, 0, Capacity, 0, 0, 0, 0});
  return Bytes;
}

std::string dxfold::writePDB(StringRef Container, StringRef Hash) {
  using msf::WritableMappedBlockStream;
  // Readers expect the container directly after the five standard streams.
  std::string InfoStream = createInfoStream(Hash);
  StringRef Streams[] = {"", InfoStream, "", "", "", Container};
  // Small blocks need less padding, but limit the stream directory's size.
  uint32_t BlockSize = Container.size() < (4 << 20) ? 512 : 4096;
  BumpPtrAllocator Allocator;
  msf::MSFBuilder Builder =
      cantFail(msf::MSFBuilder::create(Allocator, BlockSize));
  for (StringRef Contents : Streams)
    cantFail(Builder.addStream(Contents.size()));
  msf::MSFLayout Layout = cantFail(Builder.generateLayout());

  std::vector<uint8_t> Bytes(size_t(Layout.SB->NumBlocks) * BlockSize);
  MutableBinaryByteStream File(Bytes, endianness::little);
  BinaryStreamWriter Header(File);
  cantFail(Header.writeObject(*Layout.SB));
  Header.setOffset(size_t(Layout.SB->BlockMapAddr) * BlockSize);
  cantFail(Header.writeArray(Layout.DirectoryBlocks));

  auto Blocks =
      WritableMappedBlockStream::createDirectoryStream(Layout, File, Allocator);
  BinaryStreamWriter Directory(*Blocks);
  cantFail(Directory.writeInteger<uint32_t>(std::size(Streams)));
  cantFail(Directory.writeArray(Layout.StreamSizes));
  for (auto [Index, Contents] : enumerate(Streams)) {
    cantFail(Directory.writeArray(Layout.StreamMap[Index]));
    if (!Contents.empty())
      cantFail(WritableMappedBlockStream::createIndexedStream(Layout, File,
                                                              Index, Allocator)
                   ->writeBytes(0, arrayRefFromStringRef(Contents)));
  }
  return {Bytes.begin(), Bytes.end()};
}
