//===- ExpandWaves.cpp - Expands barrier, wave and quad intrinsics --------===//

#include "CodeGen/BuiltinExpansions.h"

using namespace llvm;
using namespace dxfold;

//===-- Barriers ----------------------------------------------------------===//

static constexpr BarrierMode GroupSync = BarrierMode::SyncThreadGroup;
static constexpr BarrierMode DeviceFence = BarrierMode::UAVFenceGlobal;
static constexpr BarrierMode GroupFence = BarrierMode::GroupSharedFence;

template <BarrierMode Mode>
static ComponentList expandFixedBarrier(BuiltinCall &C) {
  return emitOp(Op::Barrier, C.getInt32(Mode));
}

static ComponentList expandBarrier(BuiltinCall &C) {
  if (NumericType::get(C.getArgType(0)))
    return emitOp(Op::BarrierByMemoryType, {C[0], C[1]});
  return C.emitOp(Op::BarrierByMemoryHandle,
                  {C.emitHandle(0), C[1].getValue()});
}

//===-- Waves -------------------------------------------------------------===//

static ComponentList getSignednessOperand(BuiltinCall &C) {
  return C.getInt8(C[0].isUnsigned() ? Signedness::Unsigned
                                     : Signedness::Signed);
}

template <Op Opcode, WaveOpKind Kind>
static ComponentList expandWaveReduction(BuiltinCall &C) {
  return emitPerComponentOp(Opcode,
                            {C[0], C.getInt8(Kind), getSignednessOperand(C)});
}

template <WaveBitKind Kind>
static ComponentList expandWaveBitReduction(BuiltinCall &C) {
  return emitPerComponentOp(Op::WaveActiveBit, {C[0], C.getInt8(Kind)});
}

template <WaveMultiPrefixKind Kind>
static ComponentList expandWaveMultiPrefix(BuiltinCall &C) {
  constexpr bool IsArithmetic =
      Kind == WaveMultiPrefixKind::Sum || Kind == WaveMultiPrefixKind::Product;
  const ComponentList &Mask = C[1];
  return emitPerComponentOp(
      Op::WaveMultiPrefixOp,
      {C[0], Mask[0], Mask[1], Mask[2], Mask[3], C.getInt8(Kind),
       IsArithmetic ? getSignednessOperand(C) : C.getInt8(Signedness::Signed)});
}

/// Two lanes match if all of their components are equal.
static ComponentList expandWaveMatch(BuiltinCall &C) {
  ComponentList Masks = emitPerComponentOp(Op::WaveMatch, C[0]);
  return ComponentList::concat({emitAndReduction(extractField(Masks, 0)),
                                emitAndReduction(extractField(Masks, 1)),
                                emitAndReduction(extractField(Masks, 2)),
                                emitAndReduction(extractField(Masks, 3))});
}

template <Op Opcode> static ComponentList expandReadLaneAt(BuiltinCall &C) {
  return emitPerComponentOp(Opcode, {C[0], C[1]});
}

//===-- Quads -------------------------------------------------------------===//

static ComponentList emitQuadRead(BuiltinCall &C, const ComponentList &X,
                                  QuadOpKind Kind) {
  return emitPerComponentOp(Op::QuadOp, {X, C.getInt8(Kind)});
}

template <QuadOpKind Kind> static ComponentList expandQuadRead(BuiltinCall &C) {
  return emitQuadRead(C, C[0], Kind);
}

template <QuadVoteKind Kind>
static ComponentList expandQuadVote(BuiltinCall &C) {
  if (C.getShaderModel() >= getOpInfo(Op::QuadVote).MinModel)
    return emitPerComponentOp(Op::QuadVote, {C[0], C.getInt8(Kind)});
  ComponentList Vote = C[0].convertTo(C.Builder.getInt32Ty());
  ComponentList Votes = ComponentList::concat(
      {Vote, emitQuadRead(C, Vote, QuadOpKind::AcrossX),
       emitQuadRead(C, Vote, QuadOpKind::AcrossY),
       emitQuadRead(C, Vote, QuadOpKind::AcrossDiagonal)});
  return Kind == QuadVoteKind::All ? emitAndReduction(Votes)
                                   : emitOrReduction(Votes);
}

static constexpr Expansion WaveExpansions[] = {
    {"AllMemoryBarrier", expandFixedBarrier<DeviceFence | GroupFence>},
    {"AllMemoryBarrierWithGroupSync",
     expandFixedBarrier<DeviceFence | GroupFence | GroupSync>},
    {"DeviceMemoryBarrier", expandFixedBarrier<DeviceFence>},
    {"DeviceMemoryBarrierWithGroupSync",
     expandFixedBarrier<DeviceFence | GroupSync>},
    {"GroupMemoryBarrier", expandFixedBarrier<GroupFence>},
    {"GroupMemoryBarrierWithGroupSync",
     expandFixedBarrier<GroupFence | GroupSync>},
    {"Barrier", expandBarrier},

    {"WaveGetLaneCount", expandNullaryOp<Op::WaveGetLaneCount>},
    {"WaveGetLaneIndex", expandNullaryOp<Op::WaveGetLaneIndex>},
    {"WaveIsFirstLane", expandNullaryOp<Op::WaveIsFirstLane>},

    {"WaveActiveAllEqual", expandUnaryOp<Op::WaveActiveAllEqual>},
    {"WaveActiveAllTrue", expandUnaryOp<Op::WaveAllTrue>},
    {"WaveActiveAnyTrue", expandUnaryOp<Op::WaveAnyTrue>},
    {"WaveActiveBallot",
     [](BuiltinCall &C) {
       return extractFields(emitPerComponentOp(Op::WaveActiveBallot, C[0]), 4);
     }},
    {"WaveActiveCountBits", expandUnaryOp<Op::WaveAllBitCount>},
    {"WaveMatch", expandWaveMatch},
    {"WaveReadLaneAt", expandReadLaneAt<Op::WaveReadLaneAt>},
    {"WaveReadLaneFirst", expandUnaryOp<Op::WaveReadLaneFirst>},

    {"WaveActiveBitAnd", expandWaveBitReduction<WaveBitKind::And>},
    {"WaveActiveBitOr", expandWaveBitReduction<WaveBitKind::Or>},
    {"WaveActiveBitXor", expandWaveBitReduction<WaveBitKind::Xor>},
    {"WaveActiveMax", expandWaveReduction<Op::WaveActiveOp, WaveOpKind::Max>},
    {"WaveActiveMin", expandWaveReduction<Op::WaveActiveOp, WaveOpKind::Min>},
    {"WaveActiveProduct",
     expandWaveReduction<Op::WaveActiveOp, WaveOpKind::Product>},
    {"WaveActiveSum", expandWaveReduction<Op::WaveActiveOp, WaveOpKind::Sum>},

    {"WavePrefixCountBits", expandUnaryOp<Op::WavePrefixBitCount>},
    {"WavePrefixProduct",
     expandWaveReduction<Op::WavePrefixOp, WaveOpKind::Product>},
    {"WavePrefixSum", expandWaveReduction<Op::WavePrefixOp, WaveOpKind::Sum>},

    {"WaveMultiPrefixBitAnd", expandWaveMultiPrefix<WaveMultiPrefixKind::And>},
    {"WaveMultiPrefixBitOr", expandWaveMultiPrefix<WaveMultiPrefixKind::Or>},
    {"WaveMultiPrefixBitXor", expandWaveMultiPrefix<WaveMultiPrefixKind::Xor>},
    {"WaveMultiPrefixCountBits",
     [](BuiltinCall &C) {
       return emitOp(Op::WaveMultiPrefixBitCount, {C[0], C[1]});
     }},
    {"WaveMultiPrefixProduct",
     expandWaveMultiPrefix<WaveMultiPrefixKind::Product>},
    {"WaveMultiPrefixSum", expandWaveMultiPrefix<WaveMultiPrefixKind::Sum>},

    {"QuadAll", expandQuadVote<QuadVoteKind::All>},
    {"QuadAny", expandQuadVote<QuadVoteKind::Any>},
    {"QuadReadAcrossDiagonal", expandQuadRead<QuadOpKind::AcrossDiagonal>},
    {"QuadReadAcrossX", expandQuadRead<QuadOpKind::AcrossX>},
    {"QuadReadAcrossY", expandQuadRead<QuadOpKind::AcrossY>},
    {"QuadReadLaneAt", expandReadLaneAt<Op::QuadReadLaneAt>},
};

ArrayRef<Expansion> dxfold::getWaveExpansions() { return WaveExpansions; }
