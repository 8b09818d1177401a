//===- EmitWaves.cpp - Lowers barriers, wave ops and quad ops -------------===//

#include "Analysis/FoldedForm.h"
#include "Model/TargetInfo.h"
#include "Support/IRNames.h"
#include "Target/SPIRV/Emitter.h"

using namespace llvm;
using namespace dxfold;
using namespace dxfold::spirv;

//===-- Barriers ----------------------------------------------------------===//

static Id emitBarrier(Emitter &E, bool SyncsGroup, bool FencesResources,
                      bool FencesGroupShared, bool IsDeviceScope) {
  bool HasThreadGroup = E.Stage.HasThreadGroup;
  if (!HasThreadGroup && (SyncsGroup || !FencesResources))
    return E.reportCurrentError(Diag::BarrierRequiresThreadGroup);
  uint32_t Semantics = 0;
  if (FencesResources)
    Semantics |= spv::MemorySemanticsUniformMemoryMask |
                 spv::MemorySemanticsImageMemoryMask;
  if (FencesGroupShared && HasThreadGroup)
    Semantics |= spv::MemorySemanticsWorkgroupMemoryMask;
  if (Semantics)
    Semantics |= spv::MemorySemanticsAcquireReleaseMask;
  Id Scope =
      E.getUInt32(IsDeviceScope || !HasThreadGroup ? spv::ScopeDevice
                                                   : spv::ScopeWorkgroup);
  if (SyncsGroup)
    E.emitInstruction(
        Builder::Code, spv::OpControlBarrier,
        {E.getUInt32(spv::ScopeWorkgroup), Scope, E.getUInt32(Semantics)});
  else if (Semantics)
    E.emitInstruction(Builder::Code, spv::OpMemoryBarrier,
                      {Scope, E.getUInt32(Semantics)});
  return 0;
}

static Id lowerBarrier(Emitter &E, CallInst &Call) {
  using enum BarrierMode;
  auto Mode = BarrierMode(getConstantOperand(Call, Operand::Kind));
  return emitBarrier(E, any(Mode & SyncThreadGroup),
                     any(Mode & (UAVFenceGlobal | UAVFenceThreadGroup)),
                     any(Mode & GroupSharedFence), any(Mode & UAVFenceGlobal));
}

static Id lowerBarrierByMemory(Emitter &E, CallInst &Call) {
  Value *MemoryOperand = getOperand(Call, Operand::Memory);
  if (!isa<ConstantInt>(getOperand(Call, Operand::Kind)) ||
      (MemoryOperand && !isa<ConstantInt>(MemoryOperand)))
    return E.reportCurrentError(Diag::BarrierFlagsNotConstant);
  auto Memory = MemoryOperand
                    ? BarrierMemory(getConstantOperand(Call, Operand::Memory))
                    : BarrierMemory::UAV;
  auto Kind = BarrierSemantics(getConstantOperand(Call, Operand::Kind));
  return emitBarrier(E, any(Kind & BarrierSemantics::GroupSync),
                     any(Memory & BarrierMemory::UAV),
                     any(Memory & BarrierMemory::GroupShared),
                     any(Kind & BarrierSemantics::DeviceScope));
}

//===-- Votes and ballots -------------------------------------------------===//

static spv::Capability getRequiredCapability(spv::Op Op) {
  using namespace spv;
  // The opcodes of each capability form a contiguous range.
  static constexpr std::pair<spv::Op, Capability> LastOpcodes[] = {
      {OpGroupNonUniformElect, CapabilityGroupNonUniform},
      {OpGroupNonUniformAllEqual, CapabilityGroupNonUniformVote},
      {OpGroupNonUniformBallotFindMSB, CapabilityGroupNonUniformBallot},
      {OpGroupNonUniformShuffleXor, CapabilityGroupNonUniformShuffle},
      {OpGroupNonUniformLogicalXor, CapabilityGroupNonUniformArithmetic}};
  for (auto [LastOpcode, Required] : LastOpcodes)
    if (Op <= LastOpcode)
      return Required;
  return CapabilityGroupNonUniformQuad;
}

static void requireSubgroups(Emitter &E, spv::Capability Capability) {
  E.requireCapability(Capability);
  if (E.MinorVersion >= Vulkan11Version)
    return;
  if (E.Options.HasTargetEnvironment)
    E.reportCurrentError(Diag::WaveOpRequiresVulkan11);
  E.MinorVersion = Vulkan11Version;
}

static Id emitGroupOp(Emitter &E, spv::Op Op, Id Type, WordsRef Operands = {}) {
  requireSubgroups(E, getRequiredCapability(Op));
  WordList AllOperands = {E.getUInt32(spv::ScopeSubgroup)};
  append_range(AllOperands, Operands);
  return E.emitOp(Op, Type, AllOperands);
}

static Id getValueOperandId(Emitter &E, CallInst &Call, bool IsSigned = false) {
  return E.getExtendedValueId(getOperand(Call, Operand::Value), IsSigned);
}

template <spv::BuiltIn BuiltInKind>
static Id lowerWaveBuiltIn(Emitter &E, CallInst &) {
  requireSubgroups(E, spv::CapabilityGroupNonUniform);
  return E.emitBuiltInLoad(BuiltInKind, E.getIntType());
}

static Id lowerIsFirstLane(Emitter &E, CallInst &) {
  return emitGroupOp(E, spv::OpGroupNonUniformElect, E.getBoolType());
}

template <spv::Op Op> static Id lowerUnaryGroupOp(Emitter &E, CallInst &Call) {
  Id ResultType = E.translateType(Call.getType());
  return emitGroupOp(E, Op, ResultType, getValueOperandId(E, Call));
}

static Id emitBallot(Emitter &E, Id Condition) {
  return emitGroupOp(E, spv::OpGroupNonUniformBallot,
                     E.getVectorType(E.getIntType(), 4), Condition);
}

static Id setMaskResult(Emitter &E, Id Mask) {
  WordList MaskWords;
  for (unsigned I : seq(4u))
    MaskWords.push_back(E.emitExtract(Mask, E.getIntType(), I));
  return E.setResultFields(MaskWords);
}

static Id lowerBallot(Emitter &E, CallInst &Call) {
  return setMaskResult(E, emitBallot(E, getValueOperandId(E, Call)));
}

static Id emitBallotBitCount(Emitter &E, spv::GroupOperation GroupOp, Id Mask) {
  return emitGroupOp(E, spv::OpGroupNonUniformBallotBitCount, E.getIntType(),
                     {GroupOp, Mask});
}

template <spv::GroupOperation GroupOp>
static Id lowerWaveBitCount(Emitter &E, CallInst &Call) {
  return emitBallotBitCount(E, GroupOp,
                            emitBallot(E, getValueOperandId(E, Call)));
}

static Id lowerReadLaneAt(Emitter &E, CallInst &Call) {
  Id ResultType = E.translateType(Call.getType());
  return emitGroupOp(
      E, spv::OpGroupNonUniformShuffle, ResultType,
      {getValueOperandId(E, Call), E.getValueId(Call, Operand::Index)});
}

//===-- Reductions and scans ----------------------------------------------===//

static spv::Op getGroupArithmeticOpcode(WaveOpKind Kind, const Type *Ty,
                                        bool IsSigned) {
  using namespace spv;
  // Indexed by WaveOpKind, and then by float, signed or unsigned.
  static constexpr spv::Op Ops[][3] = {
      {OpGroupNonUniformFAdd, OpGroupNonUniformIAdd, OpGroupNonUniformIAdd},
      {OpGroupNonUniformFMul, OpGroupNonUniformIMul, OpGroupNonUniformIMul},
      {OpGroupNonUniformFMin, OpGroupNonUniformSMin, OpGroupNonUniformUMin},
      {OpGroupNonUniformFMax, OpGroupNonUniformSMax, OpGroupNonUniformUMax}};
  return Ops[to_underlying(Kind)][Ty->isFloatingPointTy() ? 0 : 2 - IsSigned];
}

/// Indexed by WaveBitKind.
static constexpr spv::Op BitOps[] = {spv::OpGroupNonUniformBitwiseAnd,
                                     spv::OpGroupNonUniformBitwiseOr,
                                     spv::OpGroupNonUniformBitwiseXor};

template <spv::GroupOperation GroupOp>
static Id lowerWaveArithmetic(Emitter &E, CallInst &Call) {
  auto Kind = WaveOpKind(getConstantOperand(Call, Operand::Kind));
  bool IsSigned = Signedness(getConstantOperand(Call, Operand::Signedness)) ==
                  Signedness::Signed;
  spv::Op Op = getGroupArithmeticOpcode(Kind, Call.getType(), IsSigned);
  if (Call.getType()->isIntegerTy(1))
    Op = Kind == WaveOpKind::Sum || Kind == WaveOpKind::Max
             ? spv::OpGroupNonUniformLogicalOr
             : spv::OpGroupNonUniformLogicalAnd;
  Id ResultType = E.translateType(Call.getType());
  return emitGroupOp(E, Op, ResultType,
                     {GroupOp, getValueOperandId(E, Call, IsSigned)});
}

static Id lowerWaveBitOp(Emitter &E, CallInst &Call) {
  Id ResultType = E.translateType(Call.getType());
  return emitGroupOp(E, BitOps[getConstantOperand(Call, Operand::Kind)],
                     ResultType,
                     {spv::GroupOperationReduce, getValueOperandId(E, Call)});
}

//===-- Partitions --------------------------------------------------------===//

/// Whether the lane is pending and has the same \p Key as the first pending
/// lane.
static Id emitMatchesFirstKey(Emitter &E, WordsRef Key, Id IsPending) {
  Id IndexType = E.getIntType();
  Id FirstLane = emitGroupOp(E, spv::OpGroupNonUniformBallotFindLSB, IndexType,
                             emitBallot(E, IsPending));
  Id Matches = IsPending;
  for (Id KeyWord : Key) {
    Id FirstKeyWord =
        emitGroupOp(E, spv::OpGroupNonUniformShuffle, E.getValueType(KeyWord),
                    {KeyWord, FirstLane});
    Matches = E.emitOp(
        spv::OpLogicalAnd,
        {Matches, E.emitBoolOp(spv::OpIEqual, {KeyWord, FirstKeyWord})});
  }
  return Matches;
}

/// Partitioned subgroup instructions are vendor-specific, so this emits a loop
/// that handles the lanes of one \p Key in each iteration. All lanes stay
/// active until the loop exits. \p EmitBody receives whether the lane is in the
/// current partition, and returns a vector of \p Count scalars.
static Id emitPartitionLoop(Emitter &E, WordsRef Key, Id Scalar, unsigned Count,
                            function_ref<Id(Id)> EmitBody) {
  Id Type = E.getVectorType(Scalar, Count), Bool = E.getBoolType();
  Id Preheader = E.getCurrentLabel(), Loop = E.createId(), Merge = E.createId();
  Id Result = E.createId(Type), NextIsPending = E.createId(Bool);
  E.emitInstruction(Builder::Code, spv::OpBranch, Loop);
  E.emitLabel(Loop);
  Id PreviousResult = E.emitOp(
      spv::OpPhi, Type, {E.getNullConstant(Type), Preheader, Result, Loop});
  Id IsPending = E.emitOp(spv::OpPhi, Bool,
                          {E.getOrEmitConstant(spv::OpConstantTrue, Bool),
                           Preheader, NextIsPending, Loop});
  Id IsInPartition = emitMatchesFirstKey(E, Key, IsPending);
  E.emitInstruction(Builder::Code, spv::OpSelect,
                    {Type, Result, E.emitVector(WordList(Count, IsInPartition)),
                     EmitBody(IsInPartition), PreviousResult});
  E.emitInstruction(Builder::Code, spv::OpLogicalNotEqual,
                    {Bool, NextIsPending, IsPending, IsInPartition});
  Id AnyPending =
      emitGroupOp(E, spv::OpGroupNonUniformAny, Bool, NextIsPending);
  E.emitInstruction(Builder::Code, spv::OpLoopMerge,
                    {Merge, Loop, spv::LoopControlMaskNone});
  E.emitInstruction(Builder::Code, spv::OpBranchConditional,
                    {AnyPending, Loop, Merge});
  E.emitLabel(Merge);
  return Result;
}

static Id lowerWaveMatch(Emitter &E, CallInst &Call) {
  Id Bits = getValueOperandId(E, Call);
  Bits = E.emitBitcast(Bits, E.getIntType(E.getBitWidth(getOverload(Call))));
  return setMaskResult(
      E, emitPartitionLoop(E, Bits, E.getIntType(), 4, [&](Id IsInPartition) {
        return emitBallot(E, IsInPartition);
      }));
}

/// Returns the Mask operand with the bits of inactive lanes cleared.
static Id emitActivePartitionMask(Emitter &E, CallInst &Call) {
  Id ActiveMask =
      emitBallot(E, E.getOrEmitConstant(spv::OpConstantTrue, E.getBoolType()));
  return E.emitOp(
      spv::OpBitwiseAnd,
      {E.emitVector(E.getOperandIds(Call, Operand::Mask)), ActiveMask});
}

static Id lowerMultiPrefixOp(Emitter &E, CallInst &Call) {
  using enum WaveMultiPrefixKind;
  auto Kind = WaveMultiPrefixKind(getConstantOperand(Call, Operand::Kind));
  Type *Ty = Call.getType();
  spv::Op Op = Kind == Sum
                   ? getGroupArithmeticOpcode(WaveOpKind::Sum, Ty, false)
               : Kind == Product
                   ? getGroupArithmeticOpcode(WaveOpKind::Product, Ty, false)
                   : BitOps[to_underlying(Kind) - 1];
  int IdentityValue = Kind == And ? -1 : Kind == Product;
  Id Identity = Ty->isIntegerTy() ? E.getIntConstant(Ty, IdentityValue)
                                  : E.getFloatConstant(Ty, IdentityValue);
  Id Mask = emitActivePartitionMask(E, Call),
     Value = getValueOperandId(E, Call);
  WordList Key;
  for (unsigned I : seq(4u))
    Key.push_back(E.emitExtract(Mask, E.getIntType(), I));
  Id ResultType = E.translateType(Ty);
  return emitPartitionLoop(E, Key, ResultType, 1, [&](Id IsInPartition) {
    return emitGroupOp(E, Op, ResultType,
                       {spv::GroupOperationExclusiveScan,
                        E.emitSelect(IsInPartition, Value, Identity)});
  });
}

static Id lowerMultiPrefixBitCount(Emitter &E, CallInst &Call) {
  return emitBallotBitCount(
      E, spv::GroupOperationExclusiveScan,
      E.emitOp(spv::OpBitwiseAnd,
               {E.emitVector(E.getOperandIds(Call, Operand::Mask)),
                emitBallot(E, getValueOperandId(E, Call))}));
}

//===-- Quads -------------------------------------------------------------===//

static Id lowerQuadReadLaneAt(Emitter &E, CallInst &Call) {
  Id Type = E.translateType(Call.getType()), Value = getValueOperandId(E, Call);
  Id Index = E.getValueId(Call, Operand::Index);
  if (isa<Constant>(getOperand(Call, Operand::Index)))
    return emitGroupOp(E, spv::OpGroupNonUniformQuadBroadcast, Type,
                       {Value, Index});
  // A broadcast requires a uniform index, and a shuffle would require another
  // capability.
  Id Result = 0;
  for (uint32_t Lane : seq(4u)) {
    Id Broadcast = emitGroupOp(E, spv::OpGroupNonUniformQuadBroadcast, Type,
                               {Value, E.getUInt32(Lane)});
    Result = Lane ? E.emitSelect(
                        E.emitBoolOp(spv::OpIEqual, {Index, E.getUInt32(Lane)}),
                        Broadcast, Result)
                  : Broadcast;
  }
  return Result;
}

/// SPIR-V's Direction operand has the same values as QuadOpKind.
static Id emitQuadSwap(Emitter &E, Id Value, QuadOpKind Direction) {
  return emitGroupOp(E, spv::OpGroupNonUniformQuadSwap, E.getValueType(Value),
                     {Value, E.getUInt32(to_underlying(Direction))});
}

static Id lowerQuadReadAcross(Emitter &E, CallInst &Call) {
  return emitQuadSwap(E, getValueOperandId(E, Call),
                      QuadOpKind(getConstantOperand(Call, Operand::Kind)));
}

static Id lowerQuadVote(Emitter &E, CallInst &Call) {
  auto Kind = QuadVoteKind(getConstantOperand(Call, Operand::Kind));
  Id Vote = getValueOperandId(E, Call);
  for (QuadOpKind Direction : {QuadOpKind::AcrossX, QuadOpKind::AcrossY})
    Vote = E.emitOp(Kind == QuadVoteKind::All ? spv::OpLogicalAnd
                                              : spv::OpLogicalOr,
                    {Vote, emitQuadSwap(E, Vote, Direction)});
  return Vote;
}

/// Vulkan only has derivatives of 32-bit floats.
template <spv::Op ExplicitOp, spv::Op DefaultOp = ExplicitOp>
static Id lowerDerivative(Emitter &E, CallInst &Call) {
  spv::Op Op =
      Call.hasFnAttr(DefaultDerivativeAttribute) ? DefaultOp : ExplicitOp;
  if (Op == ExplicitOp)
    E.requireCapability(spv::CapabilityDerivativeControl);
  Id Value = getValueOperandId(E, Call);
  Id Result = E.emitOp(
      Op, E.emitWidthConversion(Value, E.getFloatType(), /*IsFloat=*/true));
  return E.emitWidthConversion(Result, E.translateType(Call.getType()),
                               /*IsFloat=*/true);
}

static constexpr Lowering WaveLowerings[] = {
    {Op::Barrier, lowerBarrier},
    {Op::BarrierByMemoryHandle, lowerBarrierByMemory},
    {Op::BarrierByMemoryType, lowerBarrierByMemory},

    {Op::WaveGetLaneCount, lowerWaveBuiltIn<spv::BuiltInSubgroupSize>},
    {Op::WaveGetLaneIndex,
     lowerWaveBuiltIn<spv::BuiltInSubgroupLocalInvocationId>},
    {Op::WaveIsFirstLane, lowerIsFirstLane},
    {Op::WaveActiveAllEqual, lowerUnaryGroupOp<spv::OpGroupNonUniformAllEqual>},
    {Op::WaveAllTrue, lowerUnaryGroupOp<spv::OpGroupNonUniformAll>},
    {Op::WaveAnyTrue, lowerUnaryGroupOp<spv::OpGroupNonUniformAny>},
    {Op::WaveActiveBallot, lowerBallot},
    {Op::WaveAllBitCount, lowerWaveBitCount<spv::GroupOperationReduce>},
    {Op::WavePrefixBitCount,
     lowerWaveBitCount<spv::GroupOperationExclusiveScan>},
    {Op::WaveReadLaneAt, lowerReadLaneAt},
    {Op::WaveReadLaneFirst,
     lowerUnaryGroupOp<spv::OpGroupNonUniformBroadcastFirst>},
    {Op::WaveActiveOp, lowerWaveArithmetic<spv::GroupOperationReduce>},
    {Op::WavePrefixOp, lowerWaveArithmetic<spv::GroupOperationExclusiveScan>},
    {Op::WaveActiveBit, lowerWaveBitOp},
    {Op::WaveMatch, lowerWaveMatch},
    {Op::WaveMultiPrefixOp, lowerMultiPrefixOp},
    {Op::WaveMultiPrefixBitCount, lowerMultiPrefixBitCount},

    {Op::QuadOp, lowerQuadReadAcross},
    {Op::QuadReadLaneAt, lowerQuadReadLaneAt},
    {Op::QuadVote, lowerQuadVote},
    {Op::DerivCoarseX, lowerDerivative<spv::OpDPdxCoarse, spv::OpDPdx>},
    {Op::DerivCoarseY, lowerDerivative<spv::OpDPdyCoarse, spv::OpDPdy>},
    {Op::DerivFineX, lowerDerivative<spv::OpDPdxFine>},
    {Op::DerivFineY, lowerDerivative<spv::OpDPdyFine>},
};

ArrayRef<Lowering> spirv::getWaveLowerings() { return WaveLowerings; }
