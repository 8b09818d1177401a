//===- SimplifyOp.h - Folds instructions with shader semantics ------------===//
//
// These functions do not create or modify instructions. They return a constant
// or an existing value that can replace the instruction, or null.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_UTILS_SIMPLIFYOP_H
#define DXFOLD_TRANSFORMS_UTILS_SIMPLIFYOP_H

namespace llvm {
class CallInst;
class Instruction;
struct SimplifyQuery;
class Value;
} // namespace llvm

namespace dxfold {

/// Folds a dx.op call that has constant operands or is an identity. The result
/// for an op that returns a struct is a constant struct.
llvm::Value *simplifyOp(llvm::CallInst &Call);

/// Whether \p I may be folded as if its operands were finite: it is not
/// precise, and no `isnan`, `isinf` or `isfinite` tests it.
bool mayAssumeFinite(const llvm::Instruction &I);

/// Folds `x * 0`, `x - x` and `mad(x, 0, constant)`, as DXC does even at -Od.
llvm::Value *simplifyFiniteMath(llvm::Instruction &I);

/// Applies simplifyFiniteMath(), then simplifyOp() to a dx.op call or LLVM's
/// simplifyInstruction() to any other instruction. A scalar operation never
/// becomes poison, which would propagate to its users: a division by zero or an
/// out-of-range conversion has the result that Direct3D defines.
llvm::Value *simplifyShaderInstruction(llvm::Instruction &I,
                                       const llvm::SimplifyQuery &Query);

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_UTILS_SIMPLIFYOP_H
