//===- ShaderLoader.cpp - Loads the entry point of a DXIL container -------===//

#include "Runner/Loader/ShaderLoader.h"
#include "Runner/Support/RunnerErrors.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/DataExtractor.h"

using namespace llvm;

namespace dxfold::run {

static Expected<StringMap<StringRef>> readParts(StringRef Container) {
  if (!Container.starts_with("DXBC"))
    return createError("not a DXIL container");
  DataExtractor Data(Container, /*IsLittleEndian=*/true, 4);
  DataExtractor::Cursor PartTableCursor(28);
  StringMap<StringRef> Parts;
  for (uint32_t RemainingCount = Data.getU32(PartTableCursor);
       RemainingCount && PartTableCursor; --RemainingCount) {
    DataExtractor::Cursor PartCursor(Data.getU32(PartTableCursor));
    StringRef Name = Data.getBytes(PartCursor, 4);
    Parts[Name] = Data.getBytes(PartCursor, Data.getU32(PartCursor));
    if (errorToBool(PartCursor.takeError())) {
      consumeError(PartTableCursor.takeError());
      return createError("a part extends past the end of the container");
    }
  }
  if (errorToBool(PartTableCursor.takeError()))
    return createError("the container header is truncated");
  return Parts;
}

/// The bitcode reader makes pointers opaque, but the pointee type of a
/// resource's symbol is the only record of the texel's channel count. This
/// callback replaces the symbol with an undef of the pointee type.
static void preservePointeeType(Metadata **MD, unsigned TypeID,
                                GetTypeByIDTy GetType,
                                GetContainedTypeIDTy GetContainedTypeID) {
  auto *Symbol = mdconst::dyn_extract_or_null<Constant>(*MD);
  if (!Symbol || !Symbol->getType()->isPointerTy() || isa<Function>(Symbol))
    return;
  Type *PointeeTy = GetType(GetContainedTypeID(TypeID, 0));
  if (PointeeTy && PointeeTy->isAggregateType())
    *MD = ConstantAsMetadata::get(UndefValue::get(PointeeTy));
}

static Expected<std::unique_ptr<Module>> readModule(StringRef Part,
                                                    LLVMContext &Context) {
  // The bitcode offset is relative to the second of the part's two headers.
  DataExtractor Data(Part, /*IsLittleEndian=*/true, 4);
  uint64_t FieldOffset = 16;
  uint64_t Offset = 8 + uint64_t(Data.getU32(&FieldOffset));
  StringRef Bitcode = Part.substr(Offset, Data.getU32(&FieldOffset));

  ParserCallbacks Callbacks;
  Callbacks.MDType = preservePointeeType;
  // LLVM rejects DXIL's minimum-precision data layout, which aligns i8 to 32
  // bits.
  Callbacks.DataLayout = [](StringRef, StringRef Layout) {
    return std::string(Layout.contains("f16:32")
                           ? "e-p:32:32-i1:32-i16:32-i64:64-f16:32"
                           : "e-p:32:32-i1:32-i64:64");
  };
  return parseBitcodeFile(MemoryBufferRef(Bitcode, ""), Context, Callbacks);
}

/// DXC moves the resources' names to the reflection part.
static void readNames(StringRef ReflectionPart,
                      std::vector<ResourceDecl> &Decls) {
  LLVMContext Context;
  auto M = expectedToOptional(readModule(ReflectionPart, Context));
  if (!M)
    return;
  for (auto [Decl, ReflectedDecl] : zip(Decls, readDeclarations(**M, false)))
    if (Decl.BaseSlot == ReflectedDecl.BaseSlot)
      Decl.Name = ReflectedDecl.Name;
}

/// DXC may emit a phi whose incoming values are all the same handle.
static void removeHandlePhis(Function &F) {
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F))
    for (PHINode &Phi : make_early_inc_range(BB->phis()))
      if (Value *UniqueValue =
              Phi.getType()->isStructTy() ? Phi.hasConstantValue() : nullptr) {
        Phi.replaceAllUsesWith(UniqueValue);
        Phi.eraseFromParent();
      }
}

Expected<LoadedShader> loadShader(StringRef Container) {
  Expected<StringMap<StringRef>> Parts = readParts(Container);
  if (!Parts)
    return Parts.takeError();
  if (!Parts->contains("DXIL"))
    return createError("the container has no DXIL part");

  LoadedShader Result;
  Result.Context = std::make_unique<LLVMContext>();
  if (Error E = readModule(Parts->lookup("DXIL"), *Result.Context)
                    .moveInto(Result.Module))
    return createError("cannot read the bitcode: {0}", toString(std::move(E)));
  if (Error E = readEntryPoint(*Result.Module, Result.Interface)
                    .moveInto(Result.Entry))
    return E;
  std::string VerifierMessage;
  raw_string_ostream OS(VerifierMessage);
  if (verifyFunction(*Result.Entry, &OS))
    return createError("the entry point is not valid LLVM IR: {0}",
                       StringRef(VerifierMessage).trim());
  removeHandlePhis(*Result.Entry);

  ShaderInterface &Interface = Result.Interface;
  Interface.Resources =
      readDeclarations(*Result.Module, Interface.HasNative16Bit);
  if (!Interface.Resources.empty() && Interface.Resources[0].Name.empty())
    readNames(Parts->lookup("STAT"), Interface.Resources);
  Interface.RootSignature = Parts->lookup("RTS0");
  return Result;
}

} // namespace dxfold::run
