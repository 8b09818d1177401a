//===- ThreadHandlers.cpp - System values, wave and quad operations -------===//

#include "Runner/Interpreter/StepHandlers.h"

using namespace llvm;

namespace dxfold::run {

static const SystemValues &getSystemValues(Lane L) {
  return L.W.LaneValues[L.Index];
}

/// Returns lane \p Index as the source of a cross-lane read. Reading an
/// inactive lane is undefined.
static Lane getSourceLane(Lane L, uint64_t Index) {
  if (!L.W.isActive(Index))
    L.W.Exec.recordUndefinedBehavior("read from an inactive lane");
  return Index < L.W.LaneCount ? L.getOtherLane(Index) : L;
}

static Lane getQuadLane(Lane L, uint64_t Corner) {
  return getSourceLane(L, (L.Index & ~3u) | (Corner & 3));
}

double computeDerivative(Lane L, unsigned OperandIndex, unsigned Axis,
                         bool IsFine) {
  unsigned AxisBit = 1 << Axis;
  unsigned BaseCorner = IsFine ? L.Index & ~AxisBit : 0;
  Lane BaseLane = getQuadLane(L, BaseCorner);
  return getQuadLane(L, BaseCorner | AxisBit).getFloat(OperandIndex) -
         BaseLane.getFloat(OperandIndex);
}

static bool voteInQuad(Lane L) {
  unsigned TrueCount = 0;
  for (unsigned Corner = 0; Corner < 4; ++Corner)
    TrueCount += getQuadLane(L, Corner).getBits(0);
  bool NeedsAll = L.getBits(1);
  return NeedsAll ? TrueCount == 4 : TrueCount != 0;
}

/// Combines operand 0 of the active lanes that satisfy \p IsIncluded. Returns
/// \p Identity if there are none.
template <typename Predicate>
static uint64_t reduceLanes(Lane L, CombineKind Kind, uint64_t Identity,
                            Predicate IsIncluded) {
  std::optional<uint64_t> Accumulator;
  for (unsigned Index : L.W.ActiveLanes)
    if (IsIncluded(Index)) {
      uint64_t Value = L.getOtherLane(Index).getBits(0);
      Accumulator = Accumulator
                        ? combineValues(Kind, L.S.Type, *Accumulator, Value)
                        : Value;
    }
  return Accumulator.value_or(Identity);
}

static uint64_t reduceWave(Lane L, CombineKind Kind) {
  // All lanes have the same result, so reuse that of the first active lane.
  unsigned FirstLane = L.W.ActiveLanes.front();
  if (L.Index != FirstLane)
    return L.W.getRegister(L.S.Result, FirstLane);
  return reduceLanes(L, Kind, 0, [](unsigned) { return true; });
}

static uint64_t getIdentity(CombineKind Kind, ScalarType Type) {
  if (Kind == CombineKind::Multiply)
    return Type.IsFloat ? Type.fromFloat(1) : 1;
  return Kind == CombineKind::And ? Type.getMask() : 0;
}

static CombineKind getArithmeticKind(Lane L) {
  using enum CombineKind;
  bool IsUnsigned = L.getBits(2);
  return std::array{Add, Multiply, IsUnsigned ? UMin : SMin,
                    IsUnsigned ? UMax : SMax}[L.getBits(1) % 4];
}

static CombineKind getBitwiseKind(Lane L) {
  using enum CombineKind;
  return std::array{And, Or, Xor}[L.getBits(1) % 3];
}

static uint64_t reducePrefix(Lane L, CombineKind Kind) {
  return reduceLanes(L, Kind, getIdentity(Kind, L.S.Type),
                     [&](unsigned Index) { return Index < L.Index; });
}

/// Operands 1 to 4 are the mask of the lanes in the partition.
static uint64_t reducePartition(Lane L, CombineKind Kind) {
  return reduceLanes(L, Kind, getIdentity(Kind, L.S.Type), [&](unsigned Index) {
    return Index < L.Index && (L.getBits(1 + Index / 32) >> Index % 32 & 1);
  });
}

static uint64_t reduceMultiPrefix(Lane L) {
  using enum CombineKind;
  return reducePartition(
      L, std::array{Add, And, Or, Xor, Multiply}[L.getBits(5) % 5]);
}

static bool isSameValue(Lane L, Lane Other) {
  return L.getType(0).IsFloat ? L.getFloat(0) == Other.getFloat(0)
                              : L.getBits(0) == Other.getBits(0);
}

static bool areAllEqual(Lane L) {
  return all_of(L.W.ActiveLanes, [&](unsigned Index) {
    return isSameValue(L, L.getOtherLane(Index));
  });
}

/// Sets the result to the mask of the active lanes whose operand 0 equals
/// \p Value.
static void computeMatchMask(Lane L, uint64_t Value) {
  std::array<uint32_t, MaxWaveSize / 32> LaneMask = {};
  for (unsigned Index : L.W.ActiveLanes)
    LaneMask[Index / 32] |= uint32_t(L.getOtherLane(Index).getBits(0) == Value)
                            << Index % 32;
  for (auto [Field, Word] : enumerate(LaneMask))
    L.setBits(Word, Field);
}

bool readsQuad(Op Opcode) {
  return is_contained({Op::QuadReadLaneAt, Op::QuadOp, Op::QuadVote,
                       Op::DerivCoarseX, Op::DerivCoarseY, Op::DerivFineX,
                       Op::DerivFineY, Op::Sample, Op::SampleBias,
                       Op::SampleCmp, Op::SampleCmpBias, Op::CalculateLOD},
                      Opcode);
}

StepHandler findThreadHandler(Op Opcode) {
  switch (Opcode) {
  case Op::ThreadId:
    return DXFOLD_PER_LANE(getSystemValues(L).ThreadId[L.getBits(0) % 3]);
  case Op::GroupId:
    return DXFOLD_PER_LANE(getSystemValues(L).GroupId[L.getBits(0) % 3]);
  case Op::ThreadIdInGroup:
    return DXFOLD_PER_LANE(
        getSystemValues(L).ThreadIdInGroup[L.getBits(0) % 3]);
  case Op::FlattenedThreadIdInGroup:
    return DXFOLD_PER_LANE(getSystemValues(L).GroupIndex);
  case Op::IsHelperLane:
    return DXFOLD_PER_LANE(getSystemValues(L).IsHelper);
  case Op::WaveIsFirstLane:
    return DXFOLD_PER_LANE(L.Index == L.W.ActiveLanes.front());
  case Op::WaveGetLaneIndex:
    return DXFOLD_PER_LANE(L.Index);
  case Op::WaveGetLaneCount:
    return DXFOLD_PER_LANE(L.W.Exec.WaveSize);
  case Op::WaveAnyTrue:
    return DXFOLD_PER_LANE(reduceWave(L, CombineKind::Or));
  case Op::WaveAllTrue:
    return DXFOLD_PER_LANE(reduceWave(L, CombineKind::And));
  case Op::WaveActiveAllEqual:
    return forEachLane<areAllEqual>;
  case Op::WaveActiveBallot:
    return DXFOLD_PER_LANE(computeMatchMask(L, true));
  case Op::WaveMatch:
    return DXFOLD_PER_LANE(computeMatchMask(L, L.getBits(0)));
  case Op::WaveReadLaneAt:
    return DXFOLD_PER_LANE(getSourceLane(L, L.getBits(1)).getBits(0));
  case Op::WaveReadLaneFirst:
    return DXFOLD_PER_LANE(L.getOtherLane(L.W.ActiveLanes.front()).getBits(0));
  case Op::WaveActiveOp:
    return DXFOLD_PER_LANE(reduceWave(L, getArithmeticKind(L)));
  case Op::WaveActiveBit:
    return DXFOLD_PER_LANE(reduceWave(L, getBitwiseKind(L)));
  case Op::WaveAllBitCount:
    return DXFOLD_PER_LANE(reduceWave(L, CombineKind::Add));
  case Op::WavePrefixOp:
    return DXFOLD_PER_LANE(reducePrefix(L, getArithmeticKind(L)));
  case Op::WavePrefixBitCount:
    return DXFOLD_PER_LANE(reducePrefix(L, CombineKind::Add));
  case Op::WaveMultiPrefixOp:
    return forEachLane<reduceMultiPrefix>;
  case Op::WaveMultiPrefixBitCount:
    return DXFOLD_PER_LANE(reducePartition(L, CombineKind::Add));
  case Op::QuadReadLaneAt:
    return DXFOLD_PER_LANE(getQuadLane(L, L.getBits(1)).getBits(0));
  case Op::QuadOp:
    return DXFOLD_PER_LANE(
        getQuadLane(L, L.Index ^ (L.getBits(1) + 1)).getBits(0));
  case Op::QuadVote:
    return forEachLane<voteInQuad>;
  case Op::DerivCoarseX:
    return DXFOLD_PER_LANE(computeDerivative(L, 0, 0, /*IsFine=*/false));
  case Op::DerivCoarseY:
    return DXFOLD_PER_LANE(computeDerivative(L, 0, 1, /*IsFine=*/false));
  case Op::DerivFineX:
    return DXFOLD_PER_LANE(computeDerivative(L, 0, 0, /*IsFine=*/true));
  case Op::DerivFineY:
    return DXFOLD_PER_LANE(computeDerivative(L, 0, 1, /*IsFine=*/true));
  default:
    return nullptr;
  }
}

} // namespace dxfold::run
