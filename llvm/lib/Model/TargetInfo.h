//===- TargetInfo.h - The rules that differ between DXIL and SPIR-V -------===//
//
// DXC's DXIL and SPIR-V back ends give some source code different semantics.
// Applications depend on the back end that they ship with, so each target
// follows DXC for that target. Code outside a target's writer queries a rule by
// name instead of testing the target.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_MODEL_TARGETINFO_H
#define DXFOLD_MODEL_TARGETINFO_H

#include <cstdint>

namespace dxfold {

struct ShaderOptions;

enum class TargetKind : uint8_t { DXIL, SPIRV };

struct TargetInfo {
  /// As in the reflection JSON.
  const char *Name;

  // Language rules.

  /// Applies to calls of user functions. If false, arguments are evaluated
  /// right to left.
  bool EvaluatesArgumentsLeftToRight;
  /// An `out` or `inout` parameter refers to the argument itself where
  /// possible. If false, it is a temporary that is copied back.
  bool PassesOutputsByReference;
  /// `StructuredBuffer<row_major float4x4>` stores row-major matrices.
  bool HonorsElementOrientation;
  /// DXC's `Load` reads a matrix outside a struct as row-major regardless of
  /// its orientation. We follow the declaration, and warn.
  bool DXCLoadsMatricesByRow;
  /// `[unroll]` and `[unroll(n)]` never change what a loop computes, and a loop
  /// without a constant trip count stays a loop.
  bool TreatsUnrollAsHint;
  /// `x != y` and a conversion to bool are false for a NaN.
  bool HasOrderedInequality;
  /// In $Globals, a register of any class specifies an offset, not only a `c`
  /// register.
  bool HonorsAnyRegisterInGlobals;
  /// Before HLSL 2021, a scalar `?:` with a constant condition evaluates only
  /// the selected operand. If false, it evaluates both, unless the selected
  /// operand is also a constant.
  bool SkipsUnselectedConstantArm;
  /// A signed and an unsigned bit-field never share a storage unit.
  bool SeparatesBitFieldsBySignedness;
  /// Every matrix in a byte-address buffer is column-major, regardless of its
  /// declared orientation.
  bool IgnoresByteAddressOrientation;

  /// The `vk` namespace, its attributes and the `__spirv__` macros exist.
  bool HasVulkanNamespace;
  /// DXC makes a groupshared variable that is declared inside a cbuffer a
  /// member of it. We do not, and warn.
  bool DXCPlacesGroupSharedInBlock;

  // Resources.

  /// A resource has a descriptor set and a binding, for which only the number
  /// in its `register` matters. Otherwise it has a register of its own class.
  bool HasDescriptorSets;
  /// VulkanOptions::Layout selects the layout rules of buffers.
  bool UsesVulkanLayouts;

  // Intrinsics.

  /// `fmod` is the `%` operator; otherwise it is computed from `frac(x / y)`.
  bool ComputesFmodAsRemainder;
  /// The mantissa from `frexp` has the sign of its argument.
  bool KeepsSignInFrexp;
  /// The specular term of `lit` is `n_dot_h * m`, and not `pow(n_dot_h, m)`.
  bool MultipliesInLit;
  /// The device chooses between coarse and fine for `ddx`, `ddy` and `fwidth`;
  /// otherwise they are coarse.
  bool HasDefaultDerivatives;

  // Inputs and outputs.

  /// Each declaration is one variable with one semantic index, and a matrix is
  /// split into rows regardless of its orientation. If false, a signature
  /// consists of registers that each have a semantic index, and the DXIL
  /// validator's rules apply.
  bool HasStageVariables;
  /// An interpolation modifier on a struct applies to its members.
  bool InheritsInterpolation;
  /// A `snorm` or `unorm` input is flat unless it has a modifier.
  bool HasFlatNormalizedInputs;
  /// The maximum row count of one input or output.
  unsigned MaxSignatureRows;

  // Code generation.

  /// The indices of an access to a block or a structured buffer are kept for an
  /// access chain; otherwise they become a byte offset.
  bool UsesAccessChains;
  /// A sum of products is cheaper as a dot product of scalar operands.
  bool HasScalarDotProducts;
  /// Operations must have the forms that the DXIL shader model allows.
  bool RequiresLegalDXILOps;
  /// A resource keeps its register if a dead store to groupshared memory or an
  /// unused wave operation depends on it.
  bool KeepsUnusedGroupOperations;
  /// If false, a loop without an exit is an error.
  bool AllowsInfiniteLoops;
};

const TargetInfo &getTargetInfo(const ShaderOptions &Options);

} // namespace dxfold

#endif // DXFOLD_MODEL_TARGETINFO_H
