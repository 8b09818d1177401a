//===- InterpreterOpcodes.h - The opcodes of DXIL operations --------------===//
//
// These are independent of the compiler's operation table, so that a wrong
// opcode there causes a test failure.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_RUNNER_INTERPRETER_INTERPRETEROPCODES_H
#define DXFOLD_RUNNER_INTERPRETER_INTERPRETEROPCODES_H

#include <cstdint>

namespace dxfold::run {

// clang-format off
enum class Op : uint32_t {
  LoadInput = 4, StoreOutput,
  FAbs = 6, Saturate, IsNaN, IsInf, IsFinite, IsNormal,
  Cos = 12, Sin, Tan, Acos, Asin, Atan, Hcos, Hsin, Htan,
  Exp = 21, Frc, Log, Sqrt, Rsqrt, RoundNearest, RoundDown, RoundUp,
  RoundToZero = 29, Bfrev, Countbits, FirstbitLo, FirstbitHi, FirstbitSHi,
  FMax = 35, FMin, IMax, IMin, UMax, UMin, IMul, UMul, UDiv, UAddc, USubb,
  FMad = 46, Fma, IMad, UMad, Msad, Ibfe, Ubfe, Bfi, Dot2, Dot3, Dot4,
  CreateHandle = 57, CBufferLoad, CBufferLoadLegacy,
  Sample = 60, SampleBias, SampleLevel, SampleGrad, SampleCmp,
  SampleCmpLevelZero = 65, TextureLoad, TextureStore, BufferLoad, BufferStore,
  BufferUpdateCounter = 70, CheckAccessFullyMapped, GetDimensions,
  TextureGather = 73, TextureGatherCmp, Texture2DMSGetSamplePosition,
  RenderTargetGetSamplePosition = 76, RenderTargetGetSampleCount,
  AtomicBinOp = 78, AtomicCompareExchange, Barrier, CalculateLOD, Discard,
  DerivCoarseX = 83, DerivCoarseY, DerivFineX, DerivFineY,
  EvalSnapped = 87, EvalSampleIndex, EvalCentroid,
  SampleIndex = 90, Coverage, InnerCoverage,
  ThreadId = 93, GroupId, ThreadIdInGroup, FlattenedThreadIdInGroup,
  MakeDouble = 101, SplitDouble,
  WaveIsFirstLane = 110, WaveGetLaneIndex, WaveGetLaneCount, WaveAnyTrue,
  WaveAllTrue = 114, WaveActiveAllEqual, WaveActiveBallot, WaveReadLaneAt,
  WaveReadLaneFirst = 118, WaveActiveOp, WaveActiveBit, WavePrefixOp,
  QuadReadLaneAt = 122, QuadOp,
  BitcastI16toF16 = 124, BitcastF16toI16, BitcastI32toF32, BitcastF32toI32,
  BitcastI64toF64 = 128, BitcastF64toI64, LegacyF32ToF16, LegacyF16ToF32,
  LegacyDoubleToFloat = 132, LegacyDoubleToSInt32, LegacyDoubleToUInt32,
  WaveAllBitCount = 135, WavePrefixBitCount, AttributeAtVertex, ViewID,
  RawBufferLoad = 139, RawBufferStore,
  Dot2AddHalf = 162, Dot4AddI8Packed, Dot4AddU8Packed,
  WaveMatch = 165, WaveMultiPrefixOp, WaveMultiPrefixBitCount,
  AnnotateHandle = 216, CreateHandleFromBinding, CreateHandleFromHeap,
  Unpack4x8 = 219, Pack4x8, IsHelperLane, QuadVote, TextureGatherRaw,
  SampleCmpLevel = 224, TextureStoreSample,
  BarrierByMemoryType = 244, BarrierByMemoryHandle,
  SampleCmpGrad = 254, SampleCmpBias, StartVertexLocation,
  StartInstanceLocation = 257,
};
// clang-format on

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_INTERPRETER_INTERPRETEROPCODES_H
