//===- IRNames.h - Names of internal metadata and functions ---------------===//

#ifndef DXFOLD_SUPPORT_IRNAMES_H
#define DXFOLD_SUPPORT_IRNAMES_H

#include "llvm/ADT/StringRef.h"

namespace dxfold {

// Attachments in the front-end IR.

/// On the handle of a binding: its resource ID.
constexpr llvm::StringLiteral ResourceAttachment = "dxfold.resource";
/// On a global or a pointer: the DataType of the memory.
constexpr llvm::StringLiteral TypeAttachment = "dxfold.type";
/// On a `precise` variable. Also the function that marks a value as precise
/// once its variable is split.
constexpr llvm::StringLiteral PreciseMarkerName = "dxfold.precise";
/// On `llvm.pow`: a small integer exponent becomes multiplications.
constexpr llvm::StringLiteral MultiplyAttachment = "dxfold.multiply";
/// On a branch: `[branch]` or `[flatten]`, as Clang emits them.
constexpr llvm::StringLiteral BranchHintName = "hlsl.controlflow.hint";

// Functions and variables in the front-end IR.

/// Returns a pointer to a texel of a texture.
constexpr llvm::StringLiteral TexelFunctionName = "dxfold.texel";
/// Returns the status of a load through its pointer argument.
constexpr llvm::StringLiteral StatusFunctionName = "dxfold.status";
/// A global that is nonzero once the pixel has been discarded.
constexpr llvm::StringLiteral DiscardedFlagName = "dxfold.discarded";

// Loop properties.

/// Makes the loop's `llvm.loop.unroll.*` property optional.
constexpr llvm::StringLiteral OptionalUnrollName = "dxfold.unroll.optional";
/// The only property of a loop whose optional unrolling is left to the driver.
constexpr llvm::StringLiteral DeferredUnrollName = "dxfold.unroll.deferred";

// Names that passes add.

/// A function that returns true. See KeepWaveOpsInLoops.h.
constexpr llvm::StringLiteral BreakConditionName = "dxfold.break";
/// A function whose call replaces a byte offset where SPIR-V needs an access
/// chain. See LogicalOffset.h.
constexpr llvm::StringLiteral LogicalPathName = "dxfold.path";
/// On an `fmul` whose second operand is the same in all components.
constexpr llvm::StringLiteral ScaleName = "dxfold.scale";
/// DXIL's attachment for a `precise` call.
constexpr llvm::StringLiteral PreciseName = "dx.precise";
/// DXIL's form of BranchHintName.
constexpr llvm::StringLiteral DXILBranchHintName = "dx.controlflow.hints";

// Attributes.

/// On a call to a coarse derivative: the device may choose the fine one.
constexpr llvm::StringLiteral DefaultDerivativeAttribute =
    "dxfold.default-derivative";
/// On an entry point: the value of -denorm.
constexpr llvm::StringLiteral DenormalModeAttribute = "fp32-denorm-mode";
/// On an entry point: `[WaveOpsIncludeHelperLanes]`.
constexpr llvm::StringLiteral HelperLanesAttribute =
    "waveops-include-helper-lanes";

} // namespace dxfold

#endif // DXFOLD_SUPPORT_IRNAMES_H
