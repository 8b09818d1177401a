//===- Emitter.cpp - Translates LLVM instructions to SPIR-V ---------------===//

#include "Target/SPIRV/Emitter.h"
#include "Analysis/FoldedForm.h"
#include "Support/IRNames.h"
#include "Target/SPIRV/Interlock.h"
#include "Transforms/Fold/BufferAccess.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace dxfold;
using namespace dxfold::spirv;

/// An instruction has fewer than 65,536 words.
static constexpr size_t MaxOperands = 65530;

Emitter::Emitter(Function &F, const ModuleInfo &Info, const EntryInfo &Entry)
    : Builder(Info.Options.Vulkan.MinorVersion, Info.Options.Model), F(F),
      Info(Info), Entry(Entry), Stage(Entry.getStageInfo()),
      Options(Info.Options.Vulkan), Bindings(assignDescriptors(Info)) {
  for (ArrayRef<Lowering> Table :
       {getArithmeticLowerings(), getBufferLowerings(), getImageLowerings(),
        getRayQueryLowerings(), getStageLowerings(),
        getStageVariableLowerings(), getWaveLowerings()})
    for (const Lowering &Row : Table) {
      if (Row.Opcode >= Lowerings.size())
        Lowerings.resize(Row.Opcode + 1);
      Lowerings[Row.Opcode] = &Row;
    }
}

Id Emitter::reportCurrentError(const DiagMessage &Message) {
  report(*CurrentInst, Message);
  return getUInt32(0);
}

//===-- Types and values --------------------------------------------------===//

bool Emitter::isMinimumPrecision(const Type *Ty) const {
  return Ty->getScalarSizeInBits() == 16 && !Info.Options.Native16Bit;
}

unsigned Emitter::getBitWidth(const Type *Ty) const {
  return isMinimumPrecision(Ty) ? 32 : Ty->getScalarSizeInBits();
}

Id Emitter::translateType(Type *Ty) {
  if (Ty->isArrayTy())
    return getArrayType(translateType(Ty->getArrayElementType()),
                        std::max<uint32_t>(Ty->getArrayNumElements(), 1));
  Id &Cached = ScalarTypes[Ty];
  if (!Cached)
    Cached = Ty->isFloatingPointTy() ? getFloatType(getBitWidth(Ty))
             : Ty->isIntegerTy(1)    ? getBoolType()
                                     : getIntType(getBitWidth(Ty));
  return Cached;
}

Id Emitter::getIntConstant(Type *Ty, uint64_t Value) {
  return getNumericConstant(getIntType(getBitWidth(Ty)), getBitWidth(Ty),
                            Value);
}

Id Emitter::getFloatConstant(Type *Ty, double Value) {
  return getValueId(ConstantFP::get(Ty, Value));
}

Id Emitter::translateConstant(const Constant &C) {
  Type *Ty = C.getType();
  if (Ty->isIntegerTy(1))
    return getOrEmitConstant(C.isOneValue() ? spv::OpConstantTrue
                                            : spv::OpConstantFalse,
                             getBoolType());
  if (const auto *Integer = dyn_cast<ConstantInt>(&C))
    return getIntConstant(Ty, Integer->getZExtValue());
  if (const auto *FP = dyn_cast<ConstantFP>(&C)) {
    APFloat Value = FP->getValue();
    if (getBitWidth(Ty) != Ty->getScalarSizeInBits())
      Value = APFloat(Value.convertToFloat());
    return getNumericConstant(translateType(Ty), getBitWidth(Ty),
                              Value.bitcastToAPInt().getZExtValue());
  }
  if (isa<UndefValue>(C) || C.isNullValue())
    return getNullConstant(translateType(Ty));
  if (!Ty->isArrayTy())
    reportInternalError("constant cannot be translated to SPIR-V", &C);
  if (Ty->getArrayNumElements() > MaxOperands)
    return reportCurrentError({Diag::SPIRVConstantArrayLimit,
                               Ty->getArrayNumElements(), MaxOperands});
  WordList Elements;
  for (unsigned I : seq(Ty->getArrayNumElements()))
    Elements.push_back(getValueId(C.getAggregateElement(I)));
  return getOrEmitConstant(spv::OpConstantComposite, translateType(Ty),
                           Elements);
}

Id Emitter::getValueId(const Value *V) {
  if (Id Cached = ValueIds.lookup(V))
    return Cached;
  if (!isa<Constant>(V) && !hasErrors(F.getContext()))
    reportInternalError("value is used before it is emitted", V);
  Id Result = isa<Constant>(V) ? translateConstant(*llvm::cast<Constant>(V))
                               : getUInt32(0);
  return ValueIds[V] = Result;
}

Id Emitter::getExtendedValueId(const Value *V, bool IsSigned) {
  if (Info.Options.Native16Bit || !V->getType()->isIntegerTy(16))
    return getValueId(V);
  if (const auto *C = dyn_cast<ConstantInt>(V))
    return getUInt32(IsSigned ? C->getSExtValue() : C->getZExtValue());
  return IsSigned ? emitOp(spv::OpBitFieldSExtract,
                           {getValueId(V), getUInt32(0), getUInt32(16)})
                  : emitOp(spv::OpBitwiseAnd,
                           {getValueId(V), getUInt32(UINT16_MAX)});
}

WordList Emitter::getOperandIds(const CallInst &Call, Operand Name,
                                size_t Count) {
  WordList Result;
  for (const Value *V : getOperands(Call, Name).take_front(Count))
    Result.push_back(getValueId(V));
  return Result;
}

Id Emitter::setResultFields(WordsRef FieldIds) {
  ResultFields[CurrentInst].assign(FieldIds);
  return 0;
}

Id Emitter::getLabel(const BasicBlock *Block) {
  Id &Label = ValueIds[Block];
  return Label ? Label : Label = createId();
}

//===-- Arithmetic --------------------------------------------------------===//

bool Emitter::isPrecise() const {
  if (isa<CallInst>(CurrentInst))
    return Info.Options.StrictMath || CurrentInst->hasMetadata(PreciseName);
  return !CurrentInst->hasAllowContract();
}

Id Emitter::emitFloatOp(spv::Op Op, WordsRef Operands) {
  Id Result = emitOp(Op, Operands);
  if (isPrecise())
    addDecoration(Result, spv::DecorationNoContraction);
  return Result;
}

Id Emitter::emitWidthConversion(Id Value, Id DestType, bool IsFloat,
                                bool IsSigned) {
  if (getValueType(Value) == DestType)
    return Value;
  return emitOp(IsFloat    ? spv::OpFConvert
                : IsSigned ? spv::OpSConvert
                           : spv::OpUConvert,
                DestType, Value);
}

/// Converts a bool to a 32-bit integer, and extends a minimum-precision
/// integer.
Id Emitter::emitAsInteger(const Value *V, bool IsSigned) {
  if (V->getType()->isIntegerTy(1))
    return convertBoolToInt(getValueId(V), IsSigned ? -1 : 1);
  return getExtendedValueId(V, IsSigned);
}

namespace {
struct BinaryRule {
  unsigned Opcode;
  spv::Op NumericOp;
  /// If OpNop, bool operands are converted to integers for NumericOp.
  spv::Op BoolOp = spv::OpNop;
  /// The extension that minimum-precision operands require.
  enum : uint8_t { Any, ZeroExtend, SignExtend } Extension = Any;
};
} // namespace

/// Maps \p Predicate to a pseudo-opcode above all instruction opcodes.
static constexpr unsigned getCompareOpcode(CmpInst::Predicate Predicate) {
  return Instruction::OtherOpsEnd + unsigned(Predicate);
}

static const BinaryRule *findBinaryRule(unsigned Opcode) {
  using namespace spv;
  using I = Instruction;
  using C = CmpInst;
  using R = BinaryRule;
  static constexpr BinaryRule Rules[] = {
      {I::FAdd, OpFAdd},
      {I::FMul, OpFMul},
      {I::FSub, OpFSub},
      {I::FDiv, OpFDiv},
      {I::FRem, OpFRem},
      {I::Add, OpIAdd},
      {I::Sub, OpISub},
      {I::Mul, OpIMul},
      {I::And, OpBitwiseAnd, OpLogicalAnd},
      {I::Or, OpBitwiseOr, OpLogicalOr},
      {I::Xor, OpBitwiseXor, OpLogicalNotEqual},
      {I::Shl, OpShiftLeftLogical, OpNop, R::ZeroExtend},
      {I::LShr, OpShiftRightLogical, OpNop, R::ZeroExtend},
      {I::AShr, OpShiftRightArithmetic, OpNop, R::SignExtend},
      {I::UDiv, OpUDiv, OpNop, R::ZeroExtend},
      {I::URem, OpUMod, OpNop, R::ZeroExtend},
      {I::SDiv, OpSDiv, OpNop, R::SignExtend},
      {I::SRem, OpSDiv, OpNop, R::SignExtend},
      {getCompareOpcode(C::ICMP_EQ), OpIEqual, OpLogicalEqual, R::ZeroExtend},
      {getCompareOpcode(C::ICMP_NE), OpINotEqual, OpLogicalNotEqual,
       R::ZeroExtend},
      {getCompareOpcode(C::ICMP_UGT), OpUGreaterThan, OpNop, R::ZeroExtend},
      {getCompareOpcode(C::ICMP_UGE), OpUGreaterThanEqual, OpNop,
       R::ZeroExtend},
      {getCompareOpcode(C::ICMP_ULT), OpULessThan, OpNop, R::ZeroExtend},
      {getCompareOpcode(C::ICMP_ULE), OpULessThanEqual, OpNop, R::ZeroExtend},
      {getCompareOpcode(C::ICMP_SGT), OpSGreaterThan, OpNop, R::SignExtend},
      {getCompareOpcode(C::ICMP_SGE), OpSGreaterThanEqual, OpNop,
       R::SignExtend},
      {getCompareOpcode(C::ICMP_SLT), OpSLessThan, OpNop, R::SignExtend},
      {getCompareOpcode(C::ICMP_SLE), OpSLessThanEqual, OpNop, R::SignExtend},
      {getCompareOpcode(C::FCMP_OEQ), OpFOrdEqual},
      {getCompareOpcode(C::FCMP_OGT), OpFOrdGreaterThan},
      {getCompareOpcode(C::FCMP_OGE), OpFOrdGreaterThanEqual},
      {getCompareOpcode(C::FCMP_OLT), OpFOrdLessThan},
      {getCompareOpcode(C::FCMP_OLE), OpFOrdLessThanEqual},
      {getCompareOpcode(C::FCMP_ONE), OpFOrdNotEqual},
      {getCompareOpcode(C::FCMP_UEQ), OpFUnordEqual},
      {getCompareOpcode(C::FCMP_UGT), OpFUnordGreaterThan},
      {getCompareOpcode(C::FCMP_UGE), OpFUnordGreaterThanEqual},
      {getCompareOpcode(C::FCMP_ULT), OpFUnordLessThan},
      {getCompareOpcode(C::FCMP_ULE), OpFUnordLessThanEqual},
      {getCompareOpcode(C::FCMP_UNE), OpFUnordNotEqual},
  };
  const BinaryRule *It = find_if(
      Rules, [&](const BinaryRule &Rule) { return Rule.Opcode == Opcode; });
  return It == std::end(Rules) ? nullptr : It;
}

/// \p I may also be a comparison that has a BinaryRule.
Id Emitter::emitBinary(Instruction &I) {
  auto *Compare = dyn_cast<CmpInst>(&I);
  const BinaryRule &Rule = *findBinaryRule(
      Compare ? getCompareOpcode(Compare->getPredicate()) : I.getOpcode());
  Value *LHS = I.getOperand(0), *RHS = I.getOperand(1);
  bool IsBool = LHS->getType()->isIntegerTy(1);
  if (IsBool && match(&I, m_Not(m_Specific(LHS))))
    return emitOp(spv::OpLogicalNot, getValueId(LHS));
  if (IsBool && Rule.BoolOp != spv::OpNop)
    return emitOp(Rule.BoolOp, {getValueId(LHS), getValueId(RHS)});
  if (I.getOpcode() == Instruction::FSub && match(LHS, m_NegZeroFP()))
    return emitOp(spv::OpFNegate, getValueId(RHS));

  auto GetOperandId = [&](Value *V) {
    return Rule.Extension == BinaryRule::Any && !IsBool
               ? getValueId(V)
               : emitAsInteger(V, Rule.Extension == BinaryRule::SignExtend);
  };
  Id Operands[] = {GetOperandId(LHS), GetOperandId(RHS)};
  if (Compare)
    return emitBoolOp(Rule.NumericOp, Operands);
  if (I.getType()->isFloatingPointTy())
    return emitFloatOp(Rule.NumericOp, Operands);
  Id Result = emitOp(Rule.NumericOp, Operands);
  // Vulkan leaves OpSRem undefined for negative operands.
  if (I.getOpcode() == Instruction::SRem)
    Result = emitOp(spv::OpISub,
                    {Operands[0], emitOp(spv::OpIMul, {Result, Operands[1]})});
  if (IsBool)
    return emitBoolOp(
        spv::OpINotEqual,
        {emitOp(spv::OpBitwiseAnd, {Result, getUInt32(1)}), getUInt32(0)});
  return Result;
}

Id Emitter::emitComparison(CmpInst &Compare) {
  CmpInst::Predicate Predicate = Compare.getPredicate();
  if (findBinaryRule(getCompareOpcode(Predicate)))
    return emitBinary(Compare);
  if (Predicate == CmpInst::FCMP_FALSE || Predicate == CmpInst::FCMP_TRUE)
    return getValueId(
        ConstantInt::getBool(F.getContext(), Predicate == CmpInst::FCMP_TRUE));
  Id Unordered =
      emitOp(spv::OpLogicalOr,
             {emitBoolOp(spv::OpIsNan, getValueId(Compare.getOperand(0))),
              emitBoolOp(spv::OpIsNan, getValueId(Compare.getOperand(1)))});
  return Predicate == CmpInst::FCMP_UNO ? Unordered
                                        : emitOp(spv::OpLogicalNot, Unordered);
}

Id Emitter::emitCast(Instruction &Cast) {
  Value *Source = Cast.getOperand(0);
  Type *Ty = Cast.getType();
  Id DestType = translateType(Ty);
  unsigned Opcode = Cast.getOpcode();
  bool IsSigned = is_contained(
      {Instruction::SExt, Instruction::SIToFP, Instruction::FPToSI}, Opcode);
  switch (Opcode) {
  case Instruction::Trunc:
    if (!Ty->isIntegerTy(1))
      return emitWidthConversion(getValueId(Source), DestType,
                                 /*IsFloat=*/false);
    return emitBoolOp(
        spv::OpINotEqual,
        {emitOp(spv::OpBitwiseAnd,
                {getValueId(Source), getIntConstant(Source->getType(), 1)}),
         getIntConstant(Source->getType(), 0)});
  case Instruction::ZExt:
  case Instruction::SExt:
    return emitWidthConversion(emitAsInteger(Source, IsSigned), DestType,
                               /*IsFloat=*/false, IsSigned);
  case Instruction::FPTrunc:
  case Instruction::FPExt:
    return emitWidthConversion(getValueId(Source), DestType, /*IsFloat=*/true);
  case Instruction::UIToFP:
  case Instruction::SIToFP:
    return emitOp(IsSigned ? spv::OpConvertSToF : spv::OpConvertUToF, DestType,
                  emitAsInteger(Source, IsSigned));
  case Instruction::FPToUI:
  case Instruction::FPToSI:
    if (Ty->isIntegerTy(1))
      return emitBoolOp(
          spv::OpFOrdNotEqual,
          {getValueId(Source), getFloatConstant(Source->getType(), 0)});
    if (IsSigned) {
      Id SignedType = getIntType(getBitWidth(Ty), true);
      return emitBitcast(
          emitOp(spv::OpConvertFToS, SignedType, getValueId(Source)), DestType);
    }
    return emitOp(spv::OpConvertFToU, DestType, getValueId(Source));
  default:
    return emitBitcast(getValueId(Source), DestType);
  }
}

//===-- Variables ---------------------------------------------------------===//

static bool hasAtomicAccess(const Value &Address) {
  return any_of(Address.users(), [](const User *U) {
    return isa<AtomicRMWInst, AtomicCmpXchgInst>(U) ||
           (isa<GEPOperator>(U) && hasAtomicAccess(*U));
  });
}

Emitter::Pointer Emitter::declareVariable(Value &Variable,
                                          spv::StorageClass Storage) {
  Type *VariableTy = getVariableType(&Variable);
  Type *Scalar =
      VariableTy->isArrayTy() ? VariableTy->getArrayElementType() : VariableTy;
  bool IsShared = Storage == spv::StorageClassWorkgroup;
  // OpAtomicCompareExchange only accepts integers.
  if (IsShared && Scalar->isFloatingPointTy() && hasAtomicAccess(Variable)) {
    Scalar = Type::getIntNTy(F.getContext(), Scalar->getScalarSizeInBits());
    VariableTy = VariableTy->isArrayTy()
                     ? ArrayType::get(Scalar, VariableTy->getArrayNumElements())
                     : Scalar;
  }
  auto *Global = dyn_cast<GlobalVariable>(&Variable);
  bool HasInitializer = Global && !IsShared && Global->hasInitializer() &&
                        !isa<UndefValue>(Global->getInitializer());
  Id Initializer = HasInitializer ? getValueId(Global->getInitializer()) : 0;
  Id Address = createVariable(Storage, translateType(VariableTy), Initializer);
  if (isMinimumPrecision(Scalar))
    addDecoration(Address, spv::DecorationRelaxedPrecision);
  return {Address, translateType(Scalar)};
}

Emitter::Pointer Emitter::translatePointer(Value *Address) {
  auto *GEP = dyn_cast<GEPOperator>(Address);
  Value *Variable = GEP ? GEP->getPointerOperand() : Address;
  spv::StorageClass Storage =
      isa<AllocaInst>(Variable) ? spv::StorageClassFunction
      : isGroupShared(Variable) ? spv::StorageClassWorkgroup
                                : spv::StorageClassPrivate;
  Pointer &Base = Variables[Variable];
  if (!Base.Address)
    Base = declareVariable(*Variable, Storage);
  if (!getVariableType(Variable)->isArrayTy())
    return Base;
  Id ResultType = getPointerType(Storage, Base.Pointee);
  return {emitOp(spv::OpAccessChain, ResultType,
                 {Base.Address,
                  GEP ? getValueId(GEP->getOperand(2)) : getUInt32(0)}),
          Base.Pointee};
}

Id Emitter::emitAtomic(spv::Op Op, Id Pointer, Id Pointee, spv::Scope Scope,
                       Id Value, Id Compare) {
  if (getValueType(Value) != getIntType())
    requireCapability(spv::CapabilityInt64Atomics);
  Id Relaxed = getUInt32(spv::MemorySemanticsMaskNone);
  WordList Operands = {Pointer, getUInt32(Scope), Relaxed,
                       emitBitcast(Value, Pointee)};
  if (Compare) {
    Operands.insert(&Operands.back(), Relaxed);
    Operands.push_back(emitBitcast(Compare, Pointee));
  }
  return emitBitcast(emitOp(Op, Pointee, Operands), getValueType(Value));
}

spv::Op spirv::getAtomicOpcode(AtomicKind Kind) {
  // Indexed by AtomicKind.
  static constexpr spv::Op Ops[] = {
      spv::OpAtomicIAdd, spv::OpAtomicAnd,  spv::OpAtomicOr,
      spv::OpAtomicXor,  spv::OpAtomicSMin, spv::OpAtomicSMax,
      spv::OpAtomicUMin, spv::OpAtomicUMax, spv::OpAtomicExchange};
  return Ops[to_underlying(Kind)];
}

Id Emitter::emitMemoryAccess(Instruction &I) {
  Value *Ptr = *getAccessedPointer(I);
  auto [Address, Pointee] = translatePointer(Ptr);
  if (isa<LoadInst>(I)) {
    Id Load = emitOp(spv::OpLoad, Pointee, Address);
    return emitBitcast(Load, translateType(I.getType()));
  }
  if (isa<StoreInst>(I)) {
    emitInstruction(
        Code, spv::OpStore,
        {Address, emitBitcast(getValueId(I.getOperand(0)), Pointee)});
    return 0;
  }
  if (!isGroupShared(Ptr))
    return reportCurrentError(Diag::VulkanAtomicDestination);
  Id Operand = getValueId(I.getOperand(1));
  if (auto *RMW = dyn_cast<AtomicRMWInst>(&I))
    return emitAtomic(getAtomicOpcode(getAtomicKind(*RMW)), Address, Pointee,
                      spv::ScopeWorkgroup, Operand);
  Id OldValue =
      emitAtomic(spv::OpAtomicCompareExchange, Address, Pointee,
                 spv::ScopeWorkgroup, getValueId(I.getOperand(2)), Operand);
  return setResultFields(
      {OldValue, emitBoolOp(spv::OpIEqual, {OldValue, Operand})});
}

//===-- Calls and control flow --------------------------------------------===//

Id Emitter::emitCall(CallInst &Call) {
  const OpInfo &Desc = getOpInfo(*getOp(&Call));
  if (!is_contained(Desc.Stages, Entry.Stage))
    return reportCurrentError(
        {Diag::OpUnavailableInStage, Desc.Name, Stage.Name});
  if (Desc.Opcode >= Lowerings.size() || !Lowerings[Desc.Opcode])
    return reportCurrentError({Diag::VulkanOpUnsupported, Desc.Name});
  if (Desc.Effect == OpEffect::Pure && Desc.Overloads.size() &&
      !hasOverload(Desc.Opcode, getOverload(Call)))
    return reportCurrentError({Diag::VulkanOverloadUnsupported, Desc.Name});
  if (Desc.UsesDerivatives)
    requireDerivatives();
  return Lowerings[Desc.Opcode]->Emit(*this, Call);
}

Id Emitter::emitPhi(PHINode &Phi) {
  size_t WordCount = Phi.getNumIncomingValues() * size_t(2);
  Id Result =
      emitOp(spv::OpPhi, translateType(Phi.getType()), WordList(WordCount));
  for (const Use &Incoming : Phi.incoming_values())
    PhiOperands.push_back({getCodeWords().size() - WordCount +
                               Incoming.getOperandNo() * size_t(2),
                           &Incoming});
  return Result;
}

void Emitter::emitBranch(Instruction &Branch, const Construct &Region) {
  auto GetSuccessorLabel = [&](unsigned I) {
    return getLabel(Branch.getSuccessor(I));
  };
  if (isa<ReturnInst>(Branch))
    return emitInstruction(Code, spv::OpReturn);
  if (Region.Continue)
    emitInstruction(
        Code, spv::OpLoopMerge,
        {getLabel(Region.Merge), getLabel(Region.Continue), Region.Control});
  if (Branch.getNumSuccessors() == 1)
    return emitInstruction(Code, spv::OpBranch, GetSuccessorLabel(0));

  Value *Condition = Branch.getOperand(0);
  auto *Switch = dyn_cast<SwitchInst>(&Branch);
  WordList Operands = {Switch ? emitAsInteger(Condition, false)
                              : getValueId(Condition),
                       GetSuccessorLabel(0)};
  emitInstruction(Code, spv::OpSelectionMerge,
                  {getLabel(Region.Merge), Region.Control});
  if (!Switch) {
    Operands.push_back(GetSuccessorLabel(1));
    return emitInstruction(Code, spv::OpBranchConditional, Operands);
  }
  for (auto Case : Switch->cases()) {
    uint64_t CaseValue = Case.getCaseValue()->getZExtValue();
    Operands.push_back(Lo_32(CaseValue));
    if (getBitWidth(Condition->getType()) == 64)
      Operands.push_back(Hi_32(CaseValue));
    Operands.push_back(getLabel(Case.getCaseSuccessor()));
  }
  constexpr unsigned MaxCases = 16383;
  if (Switch->getNumCases() > MaxCases)
    reportCurrentError(
        {Diag::SPIRVSwitchCaseLimit, Switch->getNumCases(), MaxCases});
  emitInstruction(Code, spv::OpSwitch, Operands);
}

Id Emitter::translateInstruction(Instruction &I) {
  if (isa<AllocaInst>(I) || isAddress(I))
    return 0;
  if (isa<BinaryOperator>(I))
    return emitBinary(I);
  if (auto *Call = dyn_cast<CallInst>(&I))
    return emitCall(*Call);
  if (auto *Extract = dyn_cast<ExtractValueInst>(&I)) {
    WordsRef FieldIds = ResultFields[Extract->getAggregateOperand()];
    unsigned FieldIndex = Extract->getIndices()[0];
    return FieldIndex < FieldIds.size() && FieldIds[FieldIndex]
               ? FieldIds[FieldIndex]
               : getNullConstant(translateType(I.getType()));
  }
  if (auto *Compare = dyn_cast<CmpInst>(&I))
    return emitComparison(*Compare);
  if (isa<CastInst>(I))
    return emitCast(I);
  if (isa<SelectInst>(I)) {
    Id Condition = getValueId(I.getOperand(0));
    Id IfTrue = getValueId(I.getOperand(1));
    return emitSelect(Condition, IfTrue, getValueId(I.getOperand(2)));
  }
  if (auto *Phi = dyn_cast<PHINode>(&I))
    return emitPhi(*Phi);
  if (!getAccessedPointer(I))
    reportInternalError("instruction cannot be translated to SPIR-V", &I);
  return emitMemoryAccess(I);
}

/// An id below \p FirstNewId is the operand of a no-op conversion, and keeps
/// its precision. The last instruction of an integer op may need all 32 bits.
void Emitter::markRelaxedPrecision(const Instruction &I, Id Result,
                                   Id FirstNewId) {
  if (Result >= FirstNewId && isMinimumPrecision(I.getType()) &&
      !(isa<CallInst>(I) && I.getType()->isIntegerTy()))
    addDecoration(Result, spv::DecorationRelaxedPrecision);
}

void Emitter::run(const ConstructMap &Structure) {
  CurrentInst = &F.front().front();
  addExecutionModes(*this);
  declareStageVariables(*this);
  InterlockRegion CriticalSection = computeInterlockRegion(*this, Structure);
  for (BasicBlock &Block : F) {
    if (!Block.isEntryBlock())
      emitLabel(getLabel(&Block));
    for (Instruction &I : Block) {
      CurrentInst = &I;
      if (&I == CriticalSection.Begin)
        emitInstruction(Code, spv::OpBeginInvocationInterlockEXT);
      if (&I == CriticalSection.End)
        emitInstruction(Code, spv::OpEndInvocationInterlockEXT);
      Id FirstNewId = getIdBound();
      if (I.isTerminator()) {
        emitBranch(I, Structure.lookup(&Block));
      } else if (Id Result = translateInstruction(I)) {
        ValueIds[&I] = Result;
        markRelaxedPrecision(I, Result, FirstNewId);
      }
    }
    LastLabels[&Block] = getCurrentLabel();
  }
  for (auto [WordIndex, Incoming] : PhiOperands) {
    auto *Phi = llvm::cast<PHINode>(Incoming->getUser());
    getCodeWords()[WordIndex] =
        isa<UndefValue>(Incoming->get())
            ? getOrEmitConstant(spv::OpUndef, translateType(Phi->getType()))
            : getValueId(Incoming->get());
    getCodeWords()[WordIndex + 1] =
        LastLabels[Phi->getIncomingBlock(*Incoming)];
  }
  declareUnusedResources();
  decorateAliasedVariables();
  if (Options.EmitReflection)
    emitResourceReflection();
}
