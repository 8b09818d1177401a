//===- OpConstants.h - DXIL enumerations and flags ------------------------===//

#ifndef DXFOLD_OPS_OPCONSTANTS_H
#define DXFOLD_OPS_OPCONSTANTS_H

#include "llvm/ADT/BitmaskEnum.h"
#include <cstdint>

namespace dxfold {

LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

/// The index of the status field in a ResRet.
constexpr unsigned StatusFieldIndex = 4;

/// The maximum number of components that one op loads or stores.
constexpr unsigned MaxComponentsPerAccess = 4;

enum class AtomicKind : uint32_t {
  Add,
  And,
  Or,
  Xor,
  IMin,
  IMax,
  UMin,
  UMax,
  Exchange,
};

/// For Barrier.
enum class BarrierMode : uint32_t {
  SyncThreadGroup = 1,
  UAVFenceGlobal = 2,
  UAVFenceThreadGroup = 4,
  GroupSharedFence = 8,
  LLVM_MARK_AS_BITMASK_ENUM(GroupSharedFence)
};

/// For BarrierByMemoryType.
enum class BarrierMemory : uint32_t {
  UAV = 1,
  GroupShared = 2,
  NodeInput = 4,
  NodeOutput = 8,
  All = 15,
  LLVM_MARK_AS_BITMASK_ENUM(NodeOutput)
};

/// For BarrierByMemoryType and BarrierByMemoryHandle.
enum class BarrierSemantics : uint32_t {
  GroupSync = 1,
  GroupScope = 2,
  DeviceScope = 4,
  LLVM_MARK_AS_BITMASK_ENUM(DeviceScope)
};

enum class WaveOpKind : uint8_t { Sum, Product, Min, Max };
enum class WaveBitKind : uint8_t { And, Or, Xor };
enum class WaveMultiPrefixKind : uint8_t { Sum, And, Or, Xor, Product };
/// Floating-point values count as signed.
enum class Signedness : uint8_t { Signed, Unsigned };
enum class QuadOpKind : uint8_t { AcrossX, AcrossY, AcrossDiagonal };
enum class QuadVoteKind : uint8_t { Any, All };
enum class PackMode : uint8_t { Truncate, UnsignedClamp, SignedClamp };
enum class UnpackMode : uint8_t { Unsigned, Signed };

/// The features that a shader requires of the device and the runtime.
enum class ShaderFlag : uint64_t {
  None = 0,
  DisableOptimizations = 1ull << 0,
  Doubles = 1ull << 2,
  EarlyDepthStencil = 1ull << 3,
  RawAndStructuredBuffers = 1ull << 4,
  LowPrecision = 1ull << 5,
  DoubleExtensions = 1ull << 6,
  ShaderExtensions = 1ull << 7,
  AllResourcesBound = 1ull << 8,
  ArrayIndexFromVertex = 1ull << 9,
  InnerCoverage = 1ull << 10,
  StencilRef = 1ull << 11,
  TiledResources = 1ull << 12,
  TypedUAVLoadFormats = 1ull << 13,
  ManyUAVs = 1ull << 15,
  UAVsAtEveryStage = 1ull << 16,
  RasterizerOrderedViews = 1ull << 18,
  WaveOps = 1ull << 19,
  Int64Ops = 1ull << 20,
  ViewID = 1ull << 21,
  Barycentrics = 1ull << 22,
  NativeLowPrecision = 1ull << 23,
  ShadingRate = 1ull << 24,
  RaytracingTier1_1 = 1ull << 25,
  AtomicInt64OnTyped = 1ull << 27,
  AtomicInt64OnGroupShared = 1ull << 28,
  ResourceHeapIndexing = 1ull << 30,
  SamplerHeapIndexing = 1ull << 31,
  AtomicInt64OnHeap = 1ull << 32,
  ResourcesMayNotAlias = 1ull << 33,
  AdvancedTextureOps = 1ull << 34,
  WritableMSAATextures = 1ull << 35,
  SampleCmpGradientOrBias = 1ull << 37,
  ExtendedCommandInfo = 1ull << 38,
  LLVM_MARK_AS_BITMASK_ENUM(ExtendedCommandInfo)
};

} // namespace dxfold

#endif // DXFOLD_OPS_OPCONSTANTS_H
