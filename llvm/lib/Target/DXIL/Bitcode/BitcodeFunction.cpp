//===- BitcodeFunction.cpp - Instructions in LLVM 3.7 bitcode -------------===//

#include "Support/Diagnostics.h"
#include "Target/DXIL/Bitcode/BitcodeWriter.h"
#include "Target/DXIL/Bitcode/LineTable.h"
#include "Target/DXIL/Bitcode/ValueEnumerator.h"
#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/Bitstream/BitstreamWriter.h"
#include "llvm/IR/InstVisitor.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::bitc;
using namespace dxfold;

// DXC emits every atomic as sequentially consistent with cross-thread scope.
static constexpr unsigned Ordering = ORDERING_SEQCST;
static constexpr unsigned CrossThread = 1;

namespace {
/// Each visit method fills in an instruction's record and returns its code.
class FunctionWriter : public InstVisitor<FunctionWriter, unsigned> {
public:
  FunctionWriter(const BitcodeEnumerator &VE, BitstreamWriter &Stream)
      : VE(VE), Stream(Stream), NextValueID(VE.Values.size()) {}

  void writeFunction(const Function &F, LineTable *Lines);

  unsigned visitBinaryOperator(BinaryOperator &I);
  unsigned visitCastInst(CastInst &I);
  unsigned visitCmpInst(CmpInst &I);
  unsigned visitSelectInst(SelectInst &I);
  unsigned visitExtractValueInst(ExtractValueInst &I);
  unsigned visitCallInst(CallInst &I);
  unsigned visitPHINode(PHINode &I);
  unsigned visitReturnInst(ReturnInst &) { return FUNC_CODE_INST_RET; }
  unsigned visitBranchInst(BranchInst &I);
  unsigned visitSwitchInst(SwitchInst &I);
  unsigned visitAllocaInst(AllocaInst &I);
  unsigned visitGetElementPtrInst(GetElementPtrInst &I);
  unsigned visitLoadInst(LoadInst &I);
  unsigned visitStoreInst(StoreInst &I);
  unsigned visitAtomicRMWInst(AtomicRMWInst &I);
  unsigned visitAtomicCmpXchgInst(AtomicCmpXchgInst &I);
  unsigned visitInstruction(Instruction &I) {
    reportInternalError("instruction cannot be encoded in DXIL", &I);
  }

private:
  void addFields(auto... Fields) { Record.append({uint64_t(Fields)...}); }
  void addValue(const Value *V) { addFields(NextValueID - VE.getValueID(V)); }
  /// The type is only encoded for a forward reference.
  void addTypedValue(const Value *V) {
    unsigned ID = VE.getValueID(V);
    addFields(NextValueID - ID);
    if (ID >= NextValueID)
      addFields(VE.getTypeID(V));
  }
  void addFlags(const Instruction &I);
  void emitRecord(unsigned Code) {
    Stream.EmitRecord(Code, Record);
    Record.clear();
  }
  void writeAttachments(
      ArrayRef<std::pair<unsigned, const Instruction *>> AnnotatedInsts);

  const BitcodeEnumerator &VE;
  BitstreamWriter &Stream;
  unsigned NextValueID;
  SmallVector<uint64_t, 32> Record;
};
} // namespace

static unsigned encodeBinaryOpcode(Instruction::BinaryOps Opcode) {
  switch (Opcode) {
  case Instruction::Add:
  case Instruction::FAdd:
    return BINOP_ADD;
  case Instruction::Sub:
  case Instruction::FSub:
    return BINOP_SUB;
  case Instruction::Mul:
  case Instruction::FMul:
    return BINOP_MUL;
  case Instruction::UDiv:
    return BINOP_UDIV;
  case Instruction::SDiv:
  case Instruction::FDiv:
    return BINOP_SDIV;
  case Instruction::URem:
    return BINOP_UREM;
  case Instruction::SRem:
  case Instruction::FRem:
    return BINOP_SREM;
  default:
    static_assert(Instruction::Xor - Instruction::Shl == BINOP_XOR - BINOP_SHL);
    return BINOP_SHL + (Opcode - Instruction::Shl);
  }
}

void FunctionWriter::addFlags(const Instruction &I) {
  if (isa<FPMathOperator>(I) && I.isFast())
    addFields(UnsafeAlgebra | NoNaNs | NoInfs | NoSignedZeros |
              AllowReciprocal);
}

unsigned FunctionWriter::visitBinaryOperator(BinaryOperator &I) {
  addTypedValue(I.getOperand(0));
  addValue(I.getOperand(1));
  addFields(encodeBinaryOpcode(I.getOpcode()));
  addFlags(I);
  return FUNC_CODE_INST_BINOP;
}

unsigned FunctionWriter::visitCastInst(CastInst &I) {
  static_assert(Instruction::FPExt - Instruction::Trunc ==
                CAST_FPEXT - CAST_TRUNC);
  if (I.getOpcode() > Instruction::FPExt && !isa<BitCastInst>(I))
    return visitInstruction(I);
  addTypedValue(I.getOperand(0));
  addFields(VE.getTypeID(&I),
            isa<BitCastInst>(I)
                ? CAST_BITCAST
                : CAST_TRUNC + (I.getOpcode() - Instruction::Trunc));
  return FUNC_CODE_INST_CAST;
}

unsigned FunctionWriter::visitCmpInst(CmpInst &I) {
  addTypedValue(I.getOperand(0));
  addValue(I.getOperand(1));
  addFields(I.getPredicate());
  addFlags(I);
  return FUNC_CODE_INST_CMP2;
}

unsigned FunctionWriter::visitSelectInst(SelectInst &I) {
  addTypedValue(I.getTrueValue());
  addValue(I.getFalseValue());
  addTypedValue(I.getCondition());
  return FUNC_CODE_INST_VSELECT;
}

unsigned FunctionWriter::visitExtractValueInst(ExtractValueInst &I) {
  addTypedValue(I.getAggregateOperand());
  append_range(Record, I.indices());
  return FUNC_CODE_INST_EXTRACTVAL;
}

unsigned FunctionWriter::visitCallInst(CallInst &I) {
  constexpr unsigned NoAttributes = 0;
  addFields(NoAttributes, 1u << CALL_EXPLICIT_TYPE,
            VE.getTypeID(I.getFunctionType()));
  addValue(I.getCalledOperand());
  for (const Value *Argument : I.args())
    addValue(Argument);
  return FUNC_CODE_INST_CALL;
}

unsigned FunctionWriter::visitPHINode(PHINode &I) {
  addFields(VE.getTypeID(&I));
  for (auto [Incoming, Block] : zip(I.incoming_values(), I.blocks()))
    addFields(encodeSigned(int64_t(NextValueID) - VE.getValueID(Incoming)),
              VE.getValueID(Block));
  return FUNC_CODE_INST_PHI;
}

unsigned FunctionWriter::visitBranchInst(BranchInst &I) {
  addFields(VE.getValueID(I.getSuccessor(0)));
  if (I.isConditional()) {
    addFields(VE.getValueID(I.getSuccessor(1)));
    addValue(I.getCondition());
  }
  return FUNC_CODE_INST_BR;
}

unsigned FunctionWriter::visitSwitchInst(SwitchInst &I) {
  addFields(VE.getTypeID(I.getCondition()));
  addValue(I.getCondition());
  addFields(VE.getValueID(I.getDefaultDest()));
  for (const auto &Case : I.cases())
    addFields(VE.getValueID(Case.getCaseValue()),
              VE.getValueID(Case.getCaseSuccessor()));
  return FUNC_CODE_INST_SWITCH;
}

unsigned FunctionWriter::visitAllocaInst(AllocaInst &I) {
  constexpr unsigned ExplicitType = 1 << 6;
  addFields(VE.getTypeID(I.getAllocatedType()), VE.getTypeID(I.getArraySize()),
            VE.getValueID(I.getArraySize()),
            encode(I.getAlign()) | ExplicitType);
  return FUNC_CODE_INST_ALLOCA;
}

unsigned FunctionWriter::visitGetElementPtrInst(GetElementPtrInst &I) {
  addFields(I.isInBounds(), VE.getTypeID(I.getSourceElementType()));
  for (const Value *Operand : I.operands())
    addTypedValue(Operand);
  return FUNC_CODE_INST_GEP;
}

unsigned FunctionWriter::visitLoadInst(LoadInst &I) {
  addTypedValue(I.getPointerOperand());
  addFields(VE.getTypeID(&I), encode(I.getAlign()), I.isVolatile());
  return FUNC_CODE_INST_LOAD;
}

unsigned FunctionWriter::visitStoreInst(StoreInst &I) {
  addTypedValue(I.getPointerOperand());
  addTypedValue(I.getValueOperand());
  addFields(encode(I.getAlign()), I.isVolatile());
  return FUNC_CODE_INST_STORE;
}

unsigned FunctionWriter::visitAtomicRMWInst(AtomicRMWInst &I) {
  static_assert(unsigned(AtomicRMWInst::UMin) == RMW_UMIN);
  if (I.getOperation() > AtomicRMWInst::UMin)
    return visitInstruction(I);
  addTypedValue(I.getPointerOperand());
  addValue(I.getValOperand());
  addFields(I.getOperation(), I.isVolatile(), Ordering, CrossThread);
  return FUNC_CODE_INST_ATOMICRMW_OLD;
}

unsigned FunctionWriter::visitAtomicCmpXchgInst(AtomicCmpXchgInst &I) {
  addTypedValue(I.getPointerOperand());
  addTypedValue(I.getCompareOperand());
  addValue(I.getNewValOperand());
  addFields(I.isVolatile(), Ordering, CrossThread, Ordering, I.isWeak());
  return FUNC_CODE_INST_CMPXCHG;
}

void FunctionWriter::writeAttachments(
    ArrayRef<std::pair<unsigned, const Instruction *>> AnnotatedInsts) {
  Stream.EnterSubblock(METADATA_ATTACHMENT_ID, 3);
  for (auto [InstIndex, I] : AnnotatedInsts) {
    addFields(InstIndex);
    SmallVector<std::pair<unsigned, MDNode *>, 2> Attachments;
    I->getAllMetadataOtherThanDebugLoc(Attachments);
    for (auto [Kind, Node] : Attachments)
      addFields(find(VE.MetadataKinds, Kind) - VE.MetadataKinds.begin(),
                VE.getMetadataID(Node));
    emitRecord(METADATA_ATTACHMENT);
  }
  Stream.ExitBlock();
}

void FunctionWriter::writeFunction(const Function &F, LineTable *Lines) {
  Stream.EnterSubblock(FUNCTION_BLOCK_ID, 4);
  addFields(F.size());
  emitRecord(FUNC_CODE_DECLAREBLOCKS);

  SmallVector<std::pair<unsigned, const Instruction *>, 16> AnnotatedInsts;
  unsigned InstIndex = 0;
  for (const BasicBlock &Block : F)
    for (const Instruction &I : Block) {
      if (BitcodeEnumerator::isConstantAddress(I))
        continue;
      // InstVisitor does not accept const instructions.
      emitRecord(visit(const_cast<Instruction &>(I)));
      if (Lines)
        Lines->writeLocation(I);
      if (I.hasMetadataOtherThanDebugLoc())
        AnnotatedInsts.emplace_back(InstIndex, &I);
      ++InstIndex;
      NextValueID += !I.getType()->isVoidTy();
    }
  if (!AnnotatedInsts.empty())
    writeAttachments(AnnotatedInsts);
  Stream.ExitBlock();
}

void dxfold::writeFunctionBlock(const Function &F, const BitcodeEnumerator &VE,
                                LineTable *Lines, BitstreamWriter &Stream) {
  FunctionWriter(VE, Stream).writeFunction(F, Lines);
}
