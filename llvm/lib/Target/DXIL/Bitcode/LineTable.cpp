//===- LineTable.cpp - Debug locations in LLVM 3.7 bitcode ----------------===//

#include "Target/DXIL/Bitcode/LineTable.h"
#include "Target/DXIL/Bitcode/ValueEnumerator.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/Bitstream/BitstreamWriter.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::bitc;
using namespace dxfold;

enum : uint64_t { Null = 0, Uniqued = 0, Distinct = 1 };

LineTable::LineTable(const BitcodeEnumerator &VE, BitstreamWriter &Stream)
    : VE(VE), Stream(Stream), LastRef(VE.MDs.size()) {}

LineTable::NodeRef LineTable::writeNode(unsigned Code,
                                        ArrayRef<uint64_t> Fields) {
  Stream.EmitRecord(Code, Fields);
  return ++LastRef;
}

LineTable::NodeRef LineTable::writeString(StringRef Text) {
  return writeNode(METADATA_STRING_OLD, to_vector_of<uint64_t>(Text.bytes()));
}

LineTable::NodeRef LineTable::getOrWriteFile(StringRef Name) {
  NodeRef &Cached = Files[Name];
  if (!Cached)
    Cached = writeNode(METADATA_FILE,
                       {Uniqued, writeString(Name), /*Directory=*/Null});
  return Cached;
}

LineTable::NodeRef LineTable::writeSubprogram(StringRef Name, NodeRef File,
                                              unsigned Line,
                                              NodeRef FunctionRef) {
  constexpr uint64_t IsLocal = false, IsDefinition = true, IsOptimized = false;
  return AllSubprograms.emplace_back(writeNode(
      METADATA_SUBPROGRAM,
      {Uniqued, /*Scope=*/File, Name.empty() ? Null : writeString(Name),
       /*LinkageName=*/Null, File, Line, FunctionType, IsLocal, IsDefinition,
       /*ScopeLine=*/Line, /*Class=*/Null, /*Virtuality=*/0, /*VirtualIndex=*/0,
       DINode::FlagPrototyped, IsOptimized, FunctionRef,
       /*TemplateParameters=*/Null,
       /*Declaration=*/Null, /*Variables=*/Null}));
}

LineTable::NodeRef LineTable::getOrWriteScope(const DILocation &Loc) {
  const DISubprogram *Subprogram = Loc.getScope()->getSubprogram();
  NodeRef &Cached = Subprograms[Subprogram];
  if (!Cached)
    Cached = writeSubprogram(Subprogram->getName(),
                             getOrWriteFile(Subprogram->getFilename()),
                             Subprogram->getLine(), Null);
  if (Loc.getFilename() == Subprogram->getFilename())
    return Cached;
  return writeNode(METADATA_LEXICAL_BLOCK_FILE,
                   {Uniqued, Cached, getOrWriteFile(Loc.getFilename()),
                    /*Discriminator=*/0});
}

LineTable::NodeRef LineTable::getOrWriteCallSite(const DILocation &Loc) {
  if (NodeRef Cached = CallSites.lookup(&Loc))
    return Cached;
  auto [Scope, InlinedAt] = getOrWriteScopeInfo(Loc);
  return CallSites[&Loc] = writeNode(
             METADATA_LOCATION,
             {Distinct, Loc.getLine(), Loc.getColumn(), Scope - 1, InlinedAt});
}

LineTable::ScopeInfo LineTable::getOrWriteScopeInfo(const DILocation &Loc) {
  if (auto It = ScopeInfos.find(&Loc); It != ScopeInfos.end())
    return It->second;
  ScopeInfo Result = {getOrWriteScope(Loc), Null};
  if (const DILocation *Call = Loc.getInlinedAt())
    Result.InlinedAt = getOrWriteCallSite(*Call);
  else if (Loc.getScope()->getSubprogram() != EntrySubprogram)
    Result.InlinedAt = PrologueCallSite;
  return ScopeInfos[&Loc] = Result;
}

void LineTable::writeNodes(const Function &Entry) {
  for (const Instruction &I : instructions(Entry))
    if (const DILocation *Loc = I.getDebugLoc().get())
      if (const DISubprogram *Subprogram =
              Loc->getInlinedAtScope()->getSubprogram();
          Subprogram->getName() == Entry.getName())
        EntrySubprogram = Subprogram;

  const MDNode &MainFileNode = *Entry.getParent()
                                    ->getNamedMetadata("dx.source.mainFileName")
                                    ->getOperand(0);
  NodeRef MainFile =
      getOrWriteFile(cast<MDString>(MainFileNode.getOperand(0))->getString());
  FunctionType =
      writeNode(METADATA_SUBROUTINE_TYPE,
                {Uniqued, DINode::FlagZero, writeNode(METADATA_NODE, Null)});
  unsigned Line = EntrySubprogram ? EntrySubprogram->getLine() : 0;
  NodeRef BodyFile = EntrySubprogram
                         ? getOrWriteFile(EntrySubprogram->getFilename())
                         : MainFile;
  Subprograms[EntrySubprogram] = writeSubprogram(
      Entry.getName(), BodyFile, Line,
      writeNode(METADATA_VALUE, {VE.getTypeID(&Entry), VE.getValueID(&Entry)}));
  PrologueCallSite =
      writeNode(METADATA_LOCATION, {Distinct, Line, /*Column=*/0,
                                    Subprograms[EntrySubprogram] - 1, Null});
  for (const Instruction &I : instructions(Entry))
    if (const DILocation *Loc = I.getDebugLoc().get())
      getOrWriteScopeInfo(*Loc);

  NodeRef Unit = writeNode(
      METADATA_COMPILE_UNIT,
      {Distinct, dwarf::DW_LANG_C_plus_plus, MainFile, writeString("dxfold"),
       /*IsOptimized=*/false, /*Flags=*/Null, /*RuntimeVersion=*/0,
       /*SplitFile=*/Null, DICompileUnit::FullDebug, /*Enums=*/Null,
       /*RetainedTypes=*/Null, writeNode(METADATA_NODE, AllSubprograms),
       /*Globals=*/Null, /*Imports=*/Null});
  Stream.EmitRecord(METADATA_NAME, arrayRefFromStringRef("llvm.dbg.cu"));
  Stream.EmitRecord(METADATA_NAMED_NODE, ArrayRef<uint64_t>{Unit - 1});
}

void LineTable::writeLocation(const Instruction &I) {
  if (const DILocation *Loc = I.getDebugLoc().get()) {
    auto [Scope, InlinedAt] = ScopeInfos.lookup(Loc);
    Stream.EmitRecord(
        FUNC_CODE_DEBUG_LOC,
        ArrayRef<uint64_t>{Loc->getLine(), Loc->getColumn(), Scope, InlinedAt});
  }
}
