//===- ProgramDecoder.cpp - Translates LLVM IR to interpreter steps -------===//

#include "Runner/Interpreter/ProgramDecoder.h"
#include "Runner/Interpreter/BlockOrder.h"
#include "Runner/Interpreter/StepHandlers.h"
#include "Runner/Support/RunnerErrors.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Operator.h"
#include <cstring>
#include <utility>

using namespace llvm;

namespace dxfold::run {
namespace {

class Decoder {
public:
  explicit Decoder(const LoadedShader &Source)
      : Source(Source), DL(Source.Module->getDataLayout()) {
    Code.Interface = Source.Interface;
    Code.HandleDecls = Code.Interface.Inputs;
    append_range(Code.HandleDecls, Code.Interface.Outputs);
  }

  Expected<Program> run();

private:
  void reportUnsupported(const Value &V, StringRef Reason);

  ScalarType getType(const Value &V);
  uint32_t addRegisters(unsigned Count);
  uint32_t getRegister(const Value &V);
  Operand getOperand(const Value &V) { return {getRegister(V), getType(V)}; }
  /// The second register of \p Phi, which its predecessors write.
  Operand getIncomingOperand(const PHINode &Phi) {
    return {getRegister(Phi) + 1, getType(Phi)};
  }
  uint64_t evaluateConstant(const Constant &C);
  uint64_t getVariablePointer(const Value &V, Type *Ty, bool IsShared,
                              const Constant *Initializer);
  void writeInitializer(MutableArrayRef<uint8_t> Bytes, const Constant &C);

  Step &addStep(StepHandler Handler, Operand Result,
                ArrayRef<Operand> Operands);
  template <typename Range>
  Step &addStep(StepHandler Handler, const Instruction &I, Range &&Operands);
  Step &addStep(StepHandler Handler, const Instruction &I) {
    return addStep(Handler, I, I.operands());
  }

  void decodeBlock(const BasicBlock &BB);
  void decodeTerminator(const Instruction &I);
  void decodeInstruction(const Instruction &I);
  void decodeAddress(const GetElementPtrInst &GEP);
  void decodeAtomic(const AtomicRMWInst &I);
  void decodeCall(const CallInst &Call);
  void decodeOperation(const CallInst &Call, Op Opcode, StepHandler Handler);
  void decodeHandle(const CallInst &Call, const Value &Index,
                    const ResourceDecl *Decl);
  void decodeAnnotation(const CallInst &Call);
  void startBlock();
  void endBlock() { Code.Blocks.back().EndStep = Code.Steps.size(); }

  const LoadedShader &Source;
  const DataLayout &DL;
  Program Code;
  std::string ErrorMessage;
  DenseMap<const Value *, uint32_t> Registers;
  DenseMap<const Value *, uint64_t> Pointers;
  /// The index of each basic block's first Block, and the index that a branch
  /// to it targets from the block being decoded.
  DenseMap<const BasicBlock *, uint32_t> BlockIndices, BranchTargets;
};

} // namespace

/// The integer in field \p Field of the constant struct \p V, or zero.
static uint64_t getConstantField(const Value *V, unsigned Field) {
  auto *C = dyn_cast<Constant>(V);
  auto *Integer =
      C && C->getType()->isStructTy()
          ? dyn_cast_or_null<ConstantInt>(C->getAggregateElement(Field))
          : nullptr;
  return Integer ? Integer->getLimitedValue() : 0;
}

/// Argument \p Index of \p Call if it is a constant integer, and otherwise
/// zero.
static uint64_t getConstantArgument(const CallInst &Call, unsigned Index) {
  auto *Integer = Index < Call.arg_size()
                      ? dyn_cast<ConstantInt>(Call.getArgOperand(Index))
                      : nullptr;
  return Integer ? Integer->getLimitedValue() : 0;
}

static std::optional<Op> getOpcode(const Value *V) {
  auto *Call = dyn_cast<CallInst>(V);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  if (!Callee || !Callee->getName().starts_with("dx.op.") || Call->arg_empty())
    return std::nullopt;
  return Op(getConstantArgument(*Call, 0));
}

/// Whether \p Handle has a variable index that is not marked non-uniform.
static bool hasUniformIndex(const Value *Handle) {
  if (getOpcode(Handle) == Op::AnnotateHandle &&
      cast<CallInst>(Handle)->arg_size() > 1)
    Handle = cast<CallInst>(Handle)->getArgOperand(1);
  std::optional<Op> Opcode = getOpcode(Handle);
  if (Opcode != Op::CreateHandle && Opcode != Op::CreateHandleFromBinding &&
      Opcode != Op::CreateHandleFromHeap)
    return false;
  const auto &CreateCall = *cast<CallInst>(Handle);
  unsigned FlagIndex = CreateCall.arg_size() - 1;
  unsigned Index = Opcode == Op::CreateHandleFromHeap ? 1 : FlagIndex - 1;
  return FlagIndex > 1 && !isa<Constant>(CreateCall.getArgOperand(Index)) &&
         !getConstantArgument(CreateCall, FlagIndex);
}

static bool synchronizesGroup(const Instruction &I) {
  std::optional<Op> Opcode = getOpcode(&I);
  if (Opcode == Op::Barrier)
    return getConstantArgument(cast<CallInst>(I), 1) & 1;
  if (Opcode == Op::BarrierByMemoryType || Opcode == Op::BarrierByMemoryHandle)
    return getConstantArgument(cast<CallInst>(I), 2) & 1;
  return false;
}

void Decoder::reportUnsupported(const Value &V, StringRef Reason) {
  if (!ErrorMessage.empty())
    return;
  std::string Text;
  raw_string_ostream(Text) << V;
  ErrorMessage =
      formatv("{0}: {1}", Reason, StringRef(Text).trim().take_front(200));
}

ScalarType Decoder::getType(const Value &V) {
  Type *Ty = V.getType();
  if (Ty->isStructTy() && Ty->getStructNumElements())
    Ty = Ty->getStructElementType(0);
  if (Ty->isPointerTy() || Ty->isVoidTy())
    return {};
  if (Ty->isIntegerTy() && Ty->getIntegerBitWidth() <= 64)
    return ScalarType::getInteger(Ty->getIntegerBitWidth());
  // Minimum precision is computed at 32 bits, as most hardware does.
  if (Ty->isHalfTy())
    return ScalarType::getFloat(Code.Interface.HasNative16Bit ? 16 : 32);
  if (Ty->isFloatTy() || Ty->isDoubleTy())
    return ScalarType::getFloat(Ty->getScalarSizeInBits());
  reportUnsupported(V, "the type is not a DXIL scalar type");
  return {};
}

uint32_t Decoder::addRegisters(unsigned Count) {
  return std::exchange(Code.RegisterCount, Code.RegisterCount + Count);
}

uint32_t Decoder::getRegister(const Value &V) {
  constexpr unsigned MaxFieldCount = 8;
  auto *Extract = dyn_cast<ExtractValueInst>(&V);
  if (Extract && Extract->getIndices()[0] < MaxFieldCount)
    return getRegister(*Extract->getAggregateOperand()) +
           Extract->getIndices()[0];
  if (auto It = Registers.find(&V); It != Registers.end())
    return It->second;

  // A phi has a second register, which its predecessors write.
  unsigned Count = isa<PHINode>(V) ? 2 : 1;
  if (auto *Struct = dyn_cast<StructType>(V.getType()))
    Count = std::clamp(Struct->getNumElements(), Count, MaxFieldCount);
  uint32_t Register = Registers[&V] = addRegisters(Count);
  if (auto *C = dyn_cast<Constant>(&V))
    Code.Constants.emplace_back(Register, evaluateConstant(*C));
  else if (auto *Alloca = dyn_cast<AllocaInst>(&V))
    Code.Constants.emplace_back(
        Register,
        getVariablePointer(V, Alloca->getAllocatedType(), false, nullptr));
  return Register;
}

uint64_t Decoder::evaluateConstant(const Constant &C) {
  if (isa<UndefValue>(C) || C.isNullValue())
    return 0;
  if (auto *Integer = dyn_cast<ConstantInt>(&C))
    return Integer->getLimitedValue();
  if (auto *Float = dyn_cast<ConstantFP>(&C)) {
    ScalarType Type = getType(C);
    uint64_t Bits = Float->getValue().bitcastToAPInt().getLimitedValue();
    return C.getType()->isHalfTy()
               ? convertWidth(Bits, ScalarType::getFloat(16), Type, false)
               : Bits;
  }
  if (C.getType()->isPointerTy()) {
    APInt Offset(32, 0);
    const Value *Base = C.stripAndAccumulateConstantOffsets(
        DL, Offset, /*AllowNonInbounds=*/true);
    if (auto *Global = dyn_cast<GlobalVariable>(Base)) {
      constexpr unsigned GroupSharedAddressSpace = 3;
      bool IsShared = Global->isConstant() ||
                      Global->getAddressSpace() == GroupSharedAddressSpace;
      return getVariablePointer(*Global, Global->getValueType(), IsShared,
                                Global->hasInitializer()
                                    ? Global->getInitializer()
                                    : nullptr) +
             Offset.getZExtValue();
    }
  }
  reportUnsupported(C, "cannot evaluate the constant");
  return 0;
}

uint64_t Decoder::getVariablePointer(const Value &V, Type *Ty, bool IsShared,
                                     const Constant *Initializer) {
  auto [Entry, IsNew] =
      Pointers.try_emplace(&V, uint64_t(Code.Variables.size()) << 32);
  uint64_t Pointer = Entry->second;
  if (!IsNew)
    return Pointer;
  constexpr uint64_t MaxMemorySize = 16 << 20;
  std::vector<uint8_t> &Memory =
      IsShared ? Code.SharedMemory : Code.ThreadMemory;
  uint64_t Size =
      Ty->isSized() ? DL.getTypeAllocSize(Ty).getKnownMinValue() : 0;
  if (Size > MaxMemorySize - Memory.size()) {
    reportUnsupported(V, "the total size of the variables exceeds 16 MiB");
    return 0;
  }
  Code.Variables.push_back({IsShared, uint32_t(Memory.size()), uint32_t(Size)});
  Memory.resize(Memory.size() + Size);
  if (Initializer)
    writeInitializer(MutableArrayRef(Memory).take_back(Size), *Initializer);
  return Pointer;
}

void Decoder::writeInitializer(MutableArrayRef<uint8_t> Bytes,
                               const Constant &C) {
  if (isa<UndefValue>(C) || C.isNullValue())
    return;
  if (isa<ConstantInt, ConstantFP>(C)) {
    uint64_t Value = evaluateConstant(C);
    std::memcpy(Bytes.data(), &Value,
                std::min<size_t>(getType(C).getByteSize(), Bytes.size()));
    return;
  }
  if (!isa<ConstantAggregate, ConstantDataSequential>(C))
    return reportUnsupported(C, "cannot evaluate the initializer");
  auto *Struct = dyn_cast<StructType>(C.getType());
  for (unsigned Index = 0; Constant *Element = C.getAggregateElement(Index);
       ++Index) {
    uint64_t Offset = Struct
                          ? DL.getStructLayout(Struct)->getElementOffset(Index)
                          : DL.getTypeAllocSize(Element->getType()) * Index;
    writeInitializer(Bytes.drop_front(std::min<size_t>(Offset, Bytes.size())),
                     *Element);
  }
}

Step &Decoder::addStep(StepHandler Handler, Operand Result,
                       ArrayRef<Operand> Operands) {
  Step &S = Code.Steps.emplace_back();
  S.Handler = Handler;
  S.Result = Result.Register;
  S.Type = Result.Type;
  S.FirstOperand = Code.Operands.size();
  append_range(Code.Operands, Operands);
  return S;
}

template <typename Range>
Step &Decoder::addStep(StepHandler Handler, const Instruction &I,
                       Range &&Values) {
  SmallVector<Operand, PaddingEntryCount> Operands;
  for (const Value *V : Values)
    Operands.push_back(getOperand(*V));
  return addStep(Handler, getOperand(I), Operands);
}

void Decoder::decodeAddress(const GetElementPtrInst &GEP) {
  SmallMapVector<Value *, APInt, 4> Terms;
  APInt Offset(32, 0);
  if (!GEP.collectOffset(DL, 32, Terms, Offset))
    return reportUnsupported(GEP, "cannot compute the address");
  Operand Pointer = getOperand(*GEP.getPointerOperand());
  Operand Result = getOperand(GEP);
  auto AddTerm = [&](const Value &Index, const APInt &Scale) {
    addStep(addPointerOffset, Result, {Pointer, getOperand(Index)}).Immediate =
        Scale.getZExtValue();
    Pointer = Result;
  };
  for (auto &[Index, Scale] : Terms)
    AddTerm(*Index, Scale);
  if (Terms.empty() || !Offset.isZero())
    AddTerm(*ConstantInt::get(Type::getInt32Ty(GEP.getContext()), 1), Offset);
}

void Decoder::decodeAtomic(const AtomicRMWInst &I) {
  static constexpr std::pair<AtomicRMWInst::BinOp, CombineKind> CombineKinds[] =
      {{AtomicRMWInst::Xchg, CombineKind::Exchange},
       {AtomicRMWInst::Add, CombineKind::Add},
       {AtomicRMWInst::Sub, CombineKind::Subtract},
       {AtomicRMWInst::And, CombineKind::And},
       {AtomicRMWInst::Or, CombineKind::Or},
       {AtomicRMWInst::Xor, CombineKind::Xor},
       {AtomicRMWInst::Min, CombineKind::SMin},
       {AtomicRMWInst::Max, CombineKind::SMax},
       {AtomicRMWInst::UMin, CombineKind::UMin},
       {AtomicRMWInst::UMax, CombineKind::UMax}};
  for (auto [Operation, Kind] : CombineKinds)
    if (Operation == I.getOperation()) {
      addStep(updateVariable, I).Immediate = std::to_underlying(Kind);
      return;
    }
  reportUnsupported(I, "the atomic operation is not valid in DXIL");
}

void Decoder::decodeHandle(const CallInst &Call, const Value &Index,
                           const ResourceDecl *Decl) {
  if (!Decl)
    return reportUnsupported(Call, "the handle's resource is not declared");
  addStep(createHandle, Call, std::array{&Index}).Immediate =
      Code.HandleDecls.size();
  Code.HandleDecls.push_back(*Decl);
}

/// From shader model 6.6, a handle has no resource properties until it is
/// annotated, so the interpreter creates it at the annotateHandle call.
void Decoder::decodeAnnotation(const CallInst &Call) {
  const Value *Handle = Call.getArgOperand(1);
  std::optional<Op> CreateOpcode = getOpcode(Handle);
  if (CreateOpcode != Op::CreateHandleFromBinding &&
      CreateOpcode != Op::CreateHandleFromHeap) {
    addStep(copyValue, Call, std::array{Handle});
    return;
  }
  const auto &CreateCall = cast<CallInst>(*Handle);
  if (CreateCall.arg_size() != 4)
    return reportUnsupported(CreateCall,
                             "the call has the wrong number of arguments");

  uint64_t KindAndFlags = getConstantField(Call.getArgOperand(2), 0);
  uint64_t FormatOrStride = getConstantField(Call.getArgOperand(2), 1);
  ResourceDecl Decl;
  if (CreateOpcode == Op::CreateHandleFromHeap) {
    constexpr uint64_t WritableBit = 1 << 12;
    Decl.BaseSlot = Slot::getHeapSlot(getConstantArgument(CreateCall, 2), 0);
    Decl.Count = UINT32_MAX;
    Decl.IsWritable = KindAndFlags & WritableBit;
    Decl.Format =
        getTexelFormat(uint8_t(FormatOrStride), uint8_t(FormatOrStride >> 8),
                       Code.Interface.HasNative16Bit);
  } else {
    const Value *Binding = CreateCall.getArgOperand(1);
    Slot BaseSlot = {ResourceClass(getConstantField(Binding, 3)), false,
                     uint32_t(getConstantField(Binding, 2)),
                     uint32_t(getConstantField(Binding, 0))};
    auto It = find_if(Code.Interface.Resources, [&](const ResourceDecl &D) {
      return D.BaseSlot == BaseSlot;
    });
    if (It == Code.Interface.Resources.end())
      return decodeHandle(CreateCall, CreateCall, nullptr);
    Decl = *It;
  }
  if (Decl.Kind != ResourceKind::TBuffer)
    Decl.Kind = ResourceKind(KindAndFlags);
  if (Decl.Kind == ResourceKind::StructuredBuffer ||
      Decl.Kind == ResourceKind::CBuffer)
    Decl.Stride = FormatOrStride;
  unsigned Index = CreateOpcode == Op::CreateHandleFromHeap ? 1 : 2;
  decodeHandle(Call, *CreateCall.getArgOperand(Index), &Decl);
}

static void collectUsedFields(const CallInst &Call, Step &S) {
  for (const User *U : Call.users()) {
    auto *Extract = dyn_cast<ExtractValueInst>(U);
    if (!Extract || Extract->use_empty() || Extract->getIndices()[0] >= 8)
      continue;
    unsigned Bit = 1 << Extract->getIndices()[0];
    S.UsedFields |= Bit;
    if (all_of(Extract->users(), [&](const User *FieldUser) {
          return (isa<BitCastInst>(FieldUser) ? FieldUser : Extract)
              ->getType()
              ->isFloatingPointTy();
        }))
      S.FloatFields |= Bit;
  }
}

void Decoder::decodeCall(const CallInst &Call) {
  if (Call.isLifetimeStartOrEnd() || isa<DbgInfoIntrinsic>(Call))
    return;
  std::optional<Op> Opcode = getOpcode(&Call);
  if (!Opcode)
    return reportUnsupported(Call,
                             "calls that are not inlined are unsupported");
  // Handles are created at their annotation. The interpreter's memory is always
  // coherent, so a barrier only synchronizes threads, which decodeBlock()
  // handles.
  if (is_contained({Op::CreateHandleFromBinding, Op::CreateHandleFromHeap,
                    Op::Barrier, Op::BarrierByMemoryType,
                    Op::BarrierByMemoryHandle},
                   *Opcode))
    return;
  if (Opcode == Op::AnnotateHandle && Call.arg_size() == 3)
    return decodeAnnotation(Call);
  if (Opcode == Op::CreateHandle && Call.arg_size() == 5) {
    const std::vector<ResourceDecl> &Decls = Code.Interface.Resources;
    auto It = find_if(Decls, [&](const ResourceDecl &D) {
      return uint64_t(D.BaseSlot.Class) == getConstantArgument(Call, 1) &&
             D.ID == getConstantArgument(Call, 2);
    });
    return decodeHandle(Call, *Call.getArgOperand(3),
                        It == Decls.end() ? nullptr : &*It);
  }
  Code.UsesQuads |= readsQuad(*Opcode);
  for (auto FindHandler :
       {findMathHandler, findBufferHandler, findTextureHandler,
        findThreadHandler, findGraphicsHandler})
    if (StepHandler Handler = FindHandler(*Opcode))
      return decodeOperation(Call, *Opcode, Handler);
  reportUnsupported(Call, "unsupported DXIL operation");
}

void Decoder::decodeOperation(const CallInst &Call, Op Opcode,
                              StepHandler Handler) {
  const ShaderInterface &Interface = Code.Interface;
  // A handle may be uniform where it is created, and divergent after its loop.
  for (const Value *Argument : Call.args())
    if (hasUniformIndex(Argument))
      addStep(checkUniformHandle, Operand{}, getOperand(*Argument))
          .SkipsHelpers = Interface.Stage == ShaderStage::Pixel;
  Step &S = addStep(Handler, Call, drop_begin(Call.args()));
  collectUsedFields(Call, S);
  S.SkipsHelpers =
      Interface.Stage == ShaderStage::Pixel && skipsHelpers(Opcode);
  if (!accessesSignature(Opcode))
    return;
  bool IsOutput = Opcode == Op::StoreOutput;
  uint64_t Element = getConstantArgument(Call, 1);
  if (Element >= (IsOutput ? Interface.Outputs : Interface.Inputs).size())
    return reportUnsupported(Call,
                             "the signature element index is out of range");
  S.Immediate = Element + (IsOutput ? Interface.Inputs.size() : 0);
}

void Decoder::decodeInstruction(const Instruction &I) {
  if (I.getType()->isAggregateType() && !isa<CallInst, AtomicCmpXchgInst>(I))
    return reportUnsupported(
        I, "only a call or cmpxchg may have an aggregate result");
  switch (I.getOpcode()) {
  case Instruction::Alloca:
  case Instruction::ExtractValue:
    return;
  case Instruction::Call:
    return decodeCall(cast<CallInst>(I));
  case Instruction::GetElementPtr:
    return decodeAddress(cast<GetElementPtrInst>(I));
  case Instruction::AtomicRMW:
    return decodeAtomic(cast<AtomicRMWInst>(I));
  case Instruction::PHI: {
    Operand Incoming = getIncomingOperand(cast<PHINode>(I));
    addStep(copyValue, getOperand(I), Incoming);
    return;
  }
  case Instruction::Load:
    addStep(loadVariable, I);
    return;
  case Instruction::Store:
    addStep(storeVariable, I);
    return;
  case Instruction::AtomicCmpXchg:
    addStep(compareExchangeVariable, I);
    return;
  default:
    StepHandler Handler = findInstructionHandler(I.getOpcode());
    if (!Handler)
      return reportUnsupported(I, "the instruction is not valid in DXIL");
    Step &S = addStep(Handler, I);
    if (auto *Compare = dyn_cast<CmpInst>(&I))
      S.Immediate = Compare->getPredicate();
  }
}

void Decoder::decodeTerminator(const Instruction &I) {
  // Writing the phis of a successor that is not taken is harmless, because the
  // predecessor that does branch to it overwrites them.
  SmallPtrSet<const BasicBlock *, 4> Visited;
  for (const BasicBlock *Successor : successors(&I))
    if (Visited.insert(Successor).second)
      for (const PHINode &Phi : Successor->phis()) {
        Operand Incoming = getIncomingOperand(Phi);
        addStep(copyValue, Incoming,
                getOperand(*Phi.getIncomingValueForBlock(I.getParent())));
      }

  Block &Current = Code.Blocks.back();
  if (auto *Switch = dyn_cast<SwitchInst>(&I)) {
    Current.Selector = getRegister(*Switch->getCondition());
    Current.DefaultSuccessor = BranchTargets[Switch->getDefaultDest()];
    for (const auto &Case : Switch->cases())
      Current.Cases.emplace_back(Case.getCaseValue()->getLimitedValue(),
                                 BranchTargets[Case.getCaseSuccessor()]);
  } else if (auto *Branch = dyn_cast<BranchInst>(&I)) {
    Current.DefaultSuccessor = BranchTargets[Branch->getSuccessor(0)];
    if (Branch->isConditional()) {
      Current.Selector = getRegister(*Branch->getCondition());
      Current.Cases.emplace_back(false, BranchTargets[Branch->getSuccessor(1)]);
    }
  } else if (!isa<ReturnInst>(I)) {
    reportUnsupported(I, "the instruction is not valid in DXIL");
  }
}

void Decoder::startBlock() {
  Code.Blocks.emplace_back().FirstStep = Code.Steps.size();
}

void Decoder::decodeBlock(const BasicBlock &BB) {
  for (const Instruction &I : drop_end(BB)) {
    decodeInstruction(I);
    if (synchronizesGroup(I)) {
      Code.Blocks.back().EndsInBarrier = true;
      Code.Blocks.back().DefaultSuccessor = Code.Blocks.size();
      endBlock();
      startBlock();
    }
  }
  decodeTerminator(BB.back());
}

Expected<Program> Decoder::run() {
  Expected<std::vector<OrderedBlock>> Order = computeBlockOrder(*Source.Entry);
  if (!Order)
    return Order.takeError();
  DenseMap<const BasicBlock *, uint32_t> LoopEnds;
  uint32_t NextIndex = 0;
  for (auto [BB, IsLoopEnd] : *Order) {
    (IsLoopEnd ? LoopEnds : BlockIndices)[BB] = NextIndex++;
    if (!IsLoopEnd)
      NextIndex += count_if(*BB, synchronizesGroup);
  }

  BranchTargets = BlockIndices;
  addRegisters(1); // Register 0 is the default for an absent operand or result.
  for (auto [BB, IsLoopEnd] : *Order) {
    startBlock();
    if (IsLoopEnd) {
      Code.Blocks.back().DefaultSuccessor = BlockIndices[BB];
    } else {
      // From here on, any branch to this block is a back edge.
      BranchTargets[BB] = LoopEnds.lookup(BB);
      decodeBlock(*BB);
    }
    endBlock();
  }
  if (!ErrorMessage.empty())
    return createError("{0}", ErrorMessage);
  addRegisters(PaddingEntryCount);
  Code.Operands.resize(Code.Operands.size() + PaddingEntryCount);
  return std::move(Code);
}

Expected<Program> decodeProgram(const LoadedShader &Source) {
  return Decoder(Source).run();
}

} // namespace dxfold::run
