//===- BitcodeModule.cpp - The module block of LLVM 3.7 bitcode -----------===//
//
// Most record codes are unchanged since LLVM 3.7. The enumerators of superseded
// codes have the suffix "_OLD".
//
//===----------------------------------------------------------------------===//

#include "Support/Diagnostics.h"
#include "Target/DXIL/Bitcode/BitcodeWriter.h"
#include "Target/DXIL/Bitcode/LineTable.h"
#include "Target/DXIL/Bitcode/ValueEnumerator.h"
#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/Bitstream/BitstreamWriter.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;
using namespace llvm::bitc;
using namespace dxfold;

static constexpr StringLiteral TargetTriple = "dxil-ms-dx";
// Without native 16-bit types, i8, i16 and half have 32-bit alignment. Current
// LLVM rejects that data layout, so it is never set on the in-memory module.
static constexpr StringLiteral NativeLayout =
    "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-"
    "n8:16:32:64";
static constexpr StringLiteral MinPrecisionLayout =
    "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-"
    "n8:16:32:64";

namespace {
class ModuleWriter {
public:
  ModuleWriter(const Module &M, SmallVectorImpl<char> &Out, bool EmitLineTable)
      : M(M), VE(M), Stream(Out) {
    if (EmitLineTable)
      Lines = std::make_unique<LineTable>(VE, Stream);
  }

  void writeModule(StringRef Layout);

private:
  void addFields(auto... Fields) { Record.append({uint64_t(Fields)...}); }
  void addString(StringRef Text) { append_range(Record, Text.bytes()); }
  void emitRecord(unsigned Code, unsigned Abbreviation = 0) {
    Stream.EmitRecord(Code, Record, Abbreviation);
    Record.clear();
  }
  unsigned defineBytesAbbreviation(unsigned Code, bool StartsWithID = false);

  void addAttribute(Attribute Attr);
  void writeAttributes();
  unsigned addType(Type *Ty);
  void writeTypes();
  void writeGlobals();
  unsigned addConstant(const Value &V);
  void writeConstants();
  void writeMetadata();
  void writeMetadataKinds();
  void writeSymbolTable();

  const Module &M;
  BitcodeEnumerator VE;
  BitstreamWriter Stream;
  std::unique_ptr<LineTable> Lines;
  SmallVector<uint64_t, 64> Record;
};
} // namespace

unsigned ModuleWriter::defineBytesAbbreviation(unsigned Code,
                                               bool StartsWithID) {
  auto Abbreviation = std::make_shared<BitCodeAbbrev>();
  Abbreviation->Add(BitCodeAbbrevOp(Code));
  if (StartsWithID)
    Abbreviation->Add(BitCodeAbbrevOp(BitCodeAbbrevOp::VBR, 8));
  Abbreviation->Add(BitCodeAbbrevOp(BitCodeAbbrevOp::Array));
  Abbreviation->Add(BitCodeAbbrevOp(BitCodeAbbrevOp::Fixed, 8));
  return Stream.EmitAbbrev(std::move(Abbreviation));
}

void ModuleWriter::addAttribute(Attribute Attr) {
  enum { Enum = 0, Key = 3, KeyAndValue = 4 };
  if (Attr.isStringAttribute()) {
    StringRef Value = Attr.getValueAsString();
    addFields(Value.empty() ? Key : KeyAndValue);
    for (StringRef Text : {Attr.getKindAsString(), Value})
      if (!Text.empty()) {
        addString(Text);
        addFields(0);
      }
  } else if (Attr.hasAttribute(Attribute::Memory)) {
    addFields(Enum, Attr.getMemoryEffects().doesNotAccessMemory()
                        ? ATTR_KIND_READ_NONE
                        : ATTR_KIND_READ_ONLY);
  } else if (Attr.hasAttribute(Attribute::NoDuplicate)) {
    addFields(Enum, ATTR_KIND_NO_DUPLICATE);
  } else if (Attr.hasAttribute(Attribute::NoUnwind)) {
    addFields(Enum, ATTR_KIND_NO_UNWIND);
  } else {
    reportInternalError("attribute '" + Attr.getAsString() +
                        "' cannot be encoded in DXIL");
  }
}

/// Only functions have attributes, so attribute list N consists of group N.
void ModuleWriter::writeAttributes() {
  if (VE.FunctionAttributes.empty())
    return;
  Stream.EnterSubblock(PARAMATTR_GROUP_BLOCK_ID, 3);
  for (auto [I, Set] : enumerate(VE.FunctionAttributes)) {
    addFields(I + 1, unsigned(AttributeList::FunctionIndex));
    for (Attribute Attr : Set)
      addAttribute(Attr);
    emitRecord(PARAMATTR_GRP_CODE_ENTRY);
  }
  Stream.ExitBlock();

  Stream.EnterSubblock(PARAMATTR_BLOCK_ID, 3);
  for (size_t I : seq(VE.FunctionAttributes.size())) {
    addFields(I + 1);
    emitRecord(PARAMATTR_CODE_ENTRY);
  }
  Stream.ExitBlock();
}

/// Fills in the record of \p Ty and returns its code.
unsigned ModuleWriter::addType(Type *Ty) {
  auto AddSubtypes = [&] {
    for (Type *Subtype : Ty->subtypes())
      addFields(VE.getTypeID(Subtype));
  };
  switch (Ty->getTypeID()) {
  case Type::VoidTyID:
    return TYPE_CODE_VOID;
  case Type::HalfTyID:
    return TYPE_CODE_HALF;
  case Type::FloatTyID:
    return TYPE_CODE_FLOAT;
  case Type::DoubleTyID:
    return TYPE_CODE_DOUBLE;
  case Type::IntegerTyID:
    addFields(Ty->getIntegerBitWidth());
    return TYPE_CODE_INTEGER;
  case Type::TypedPointerTyID:
    AddSubtypes();
    addFields(cast<TypedPointerType>(Ty)->getAddressSpace());
    return TYPE_CODE_POINTER;
  case Type::FunctionTyID:
    addFields(Ty->isFunctionVarArg());
    AddSubtypes();
    return TYPE_CODE_FUNCTION;
  case Type::StructTyID:
    addFields(cast<StructType>(Ty)->isPacked());
    AddSubtypes();
    return cast<StructType>(Ty)->isLiteral() ? TYPE_CODE_STRUCT_ANON
                                             : TYPE_CODE_STRUCT_NAMED;
  case Type::ArrayTyID:
    addFields(Ty->getArrayNumElements());
    AddSubtypes();
    return TYPE_CODE_ARRAY;
  case Type::FixedVectorTyID:
    addFields(cast<FixedVectorType>(Ty)->getNumElements());
    AddSubtypes();
    return TYPE_CODE_VECTOR;
  default:
    reportInternalError("type cannot be encoded in DXIL", UndefValue::get(Ty));
  }
}

void ModuleWriter::writeTypes() {
  Stream.EnterSubblock(TYPE_BLOCK_ID_NEW, 4);
  unsigned NameAbbreviation = defineBytesAbbreviation(TYPE_CODE_STRUCT_NAME);
  addFields(VE.Types.size());
  emitRecord(TYPE_CODE_NUMENTRY);
  for (Type *Ty : VE.Types) {
    if (auto *Struct = dyn_cast<StructType>(Ty); Struct && Struct->hasName()) {
      addString(Struct->getName());
      emitRecord(TYPE_CODE_STRUCT_NAME, NameAbbreviation);
    }
    emitRecord(addType(Ty));
  }
  Stream.ExitBlock();
}

void ModuleWriter::writeGlobals() {
  enum { External = 0, Internal = 3, ExplicitType = 2, NoSection = 0 };
  for (const GlobalVariable &Global : M.globals()) {
    addFields(
        VE.getTypeID(Global.getValueType()),
        Global.getAddressSpace() << 2 | ExplicitType | Global.isConstant(),
        Global.hasInitializer() ? VE.getValueID(Global.getInitializer()) + 1
                                : 0,
        Global.hasLocalLinkage() ? Internal : External,
        encode(Global.getAlign()), NoSection);
    emitRecord(MODULE_CODE_GLOBALVAR);
  }
  // The fields from the alignment to the personality function are zero.
  constexpr unsigned UnusedFields = 10;
  for (const Function &F : M) {
    addFields(VE.getTypeID(F.getFunctionType()), CallingConv::C,
              F.isDeclaration(), External, VE.getAttributesID(F));
    Record.append(UnusedFields, 0);
    emitRecord(MODULE_CODE_FUNCTION);
  }
}

/// Fills in the record of \p V and returns its code.
unsigned ModuleWriter::addConstant(const Value &V) {
  if (const auto *GEP = dyn_cast<GetElementPtrInst>(&V)) {
    addFields(VE.getTypeID(GEP->getSourceElementType()));
    for (const Value *Operand : GEP->operands())
      addFields(VE.getTypeID(Operand), VE.getValueID(Operand));
    return CST_CODE_CE_INBOUNDS_GEP;
  }
  if (isa<UndefValue>(V))
    return CST_CODE_UNDEF;
  if (cast<Constant>(V).isNullValue())
    return CST_CODE_NULL;
  if (const auto *Integer = dyn_cast<ConstantInt>(&V)) {
    addFields(encodeSigned(Integer->getSExtValue()));
    return CST_CODE_INTEGER;
  }
  if (const auto *Float = dyn_cast<ConstantFP>(&V)) {
    addFields(Float->getValue().bitcastToAPInt().getZExtValue());
    return CST_CODE_FLOAT;
  }
  if (const auto *Data = dyn_cast<ConstantDataSequential>(&V)) {
    bool NeedsConstants = needsElementConstants(V);
    for (uint64_t I : seq(Data->getNumElements()))
      if (NeedsConstants)
        addFields(VE.getValueID(Data->getElementAsConstant(I)));
      else if (Data->getElementType()->isIntegerTy())
        addFields(Data->getElementAsInteger(I));
      else
        addFields(Data->getElementAsAPFloat(I).bitcastToAPInt().getZExtValue());
    return NeedsConstants ? CST_CODE_AGGREGATE : CST_CODE_DATA;
  }
  if (!isa<ConstantAggregate>(V))
    reportInternalError("constant cannot be encoded in DXIL", &V);
  for (const Value *Element : cast<User>(V).operands())
    addFields(VE.getValueID(Element));
  return CST_CODE_AGGREGATE;
}

void ModuleWriter::writeConstants() {
  Stream.EnterSubblock(CONSTANTS_BLOCK_ID, 4);
  Type *CurrentTy = nullptr;
  for (const Value *V : drop_begin(VE.Values, VE.FirstConstantID)) {
    if (Type *Ty = BitcodeEnumerator::getLegacyType(*V); Ty != CurrentTy) {
      addFields(VE.getTypeID(CurrentTy = Ty));
      emitRecord(CST_CODE_SETTYPE);
    }
    emitRecord(addConstant(*V));
  }
  Stream.ExitBlock();
}

void ModuleWriter::writeMetadata() {
  Stream.EnterSubblock(METADATA_BLOCK_ID, 3);
  unsigned StringAbbreviation = defineBytesAbbreviation(METADATA_STRING_OLD);
  unsigned NameAbbreviation = defineBytesAbbreviation(METADATA_NAME);
  for (const Metadata *MD : VE.MDs) {
    if (const auto *Text = dyn_cast<MDString>(MD)) {
      addString(Text->getString());
      emitRecord(METADATA_STRING_OLD, StringAbbreviation);
    } else if (const auto *Node = dyn_cast<MDTuple>(MD)) {
      for (const Metadata *Operand : Node->operands())
        addFields(Operand ? VE.getMetadataID(Operand) + 1 : 0);
      emitRecord(Node->isDistinct() ? METADATA_DISTINCT_NODE : METADATA_NODE);
    } else {
      const Value *V = cast<ConstantAsMetadata>(MD)->getValue();
      addFields(VE.getTypeID(V), VE.getValueID(V));
      emitRecord(METADATA_VALUE);
    }
  }
  for (const NamedMDNode &List : M.named_metadata()) {
    addString(List.getName());
    emitRecord(METADATA_NAME, NameAbbreviation);
    for (const MDNode *Node : List.operands())
      addFields(VE.getMetadataID(Node));
    emitRecord(METADATA_NAMED_NODE);
  }
  for (const Function &F : M)
    if (Lines && !F.isDeclaration())
      Lines->writeNodes(F);
  Stream.ExitBlock();
}

/// Kinds are numbered in order of use, so that the output does not depend on
/// which other kinds are registered in the context.
void ModuleWriter::writeMetadataKinds() {
  if (VE.MetadataKinds.empty())
    return;
  SmallVector<StringRef, 64> Names;
  M.getMDKindNames(Names);
  Stream.EnterSubblock(METADATA_BLOCK_ID, 3);
  for (auto [I, Kind] : enumerate(VE.MetadataKinds)) {
    addFields(I);
    addString(Names[Kind]);
    emitRecord(METADATA_KIND);
  }
  Stream.ExitBlock();
}

void ModuleWriter::writeSymbolTable() {
  Stream.EnterSubblock(VALUE_SYMTAB_BLOCK_ID, 4);
  unsigned Abbreviation =
      defineBytesAbbreviation(VST_CODE_ENTRY, /*StartsWithID=*/true);
  for (unsigned ID : seq(VE.FirstConstantID)) {
    if (!VE.Values[ID]->hasName())
      continue;
    addFields(ID);
    addString(VE.Values[ID]->getName());
    emitRecord(VST_CODE_ENTRY, Abbreviation);
  }
  Stream.ExitBlock();
}

void ModuleWriter::writeModule(StringRef Layout) {
  for (uint8_t Byte :
       {uint8_t('B'), uint8_t('C'), uint8_t(0xC0), uint8_t(0xDE)})
    Stream.Emit(Byte, 8);
  Stream.EnterSubblock(MODULE_BLOCK_ID, 3);
  addFields(1); // Operands are numbered relative to their instruction.
  emitRecord(MODULE_CODE_VERSION);
  writeAttributes();
  writeTypes();
  addString(TargetTriple);
  emitRecord(MODULE_CODE_TRIPLE);
  addString(Layout);
  emitRecord(MODULE_CODE_DATALAYOUT);
  writeGlobals();
  writeConstants();
  writeMetadata();
  writeMetadataKinds();
  writeSymbolTable();
  for (const Function &F : M)
    if (!F.isDeclaration())
      writeFunctionBlock(F, VE, Lines.get(), Stream);
  Stream.ExitBlock();
}

void dxfold::writeBitcode(const Module &M, bool Native16Bit,
                          SmallVectorImpl<char> &Out, bool EmitLineTable) {
  ModuleWriter(M, Out, EmitLineTable)
      .writeModule(Native16Bit ? NativeLayout : MinPrecisionLayout);
}
