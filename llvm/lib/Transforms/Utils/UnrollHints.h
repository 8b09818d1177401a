//===- UnrollHints.h - Decides which [unroll] attributes are hints --------===//
//
// A required [unroll] fails to compile without a constant bound, and a required
// [unroll(n)] ends the loop after n iterations. An optional one does neither.
//
// For SPIR-V all are optional. For DXIL, DXC enforces the attribute only on a
// loop whose test is at the bottom, or is one short block at the top, which can
// be copied there. That size is measured on unoptimized code in which an
// intrinsic is one call, so this runs before the library's calls are expanded.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_UTILS_UNROLLHINTS_H
#define DXFOLD_TRANSFORMS_UTILS_UNROLLHINTS_H

#include "llvm/ADT/StringRef.h"

namespace llvm {
class BasicBlock;
class Loop;
class Module;
} // namespace llvm

namespace dxfold {

struct ShaderOptions;

/// Whether \p Block ends in the back edge of a loop that is to be unrolled.
bool hasUnrollRequest(const llvm::BasicBlock *Block);

/// The successor of \p Block if it does not depend on a run-time value.
const llvm::BasicBlock *getFixedSuccessor(const llvm::BasicBlock &Block);

/// Adds OptionalUnrollName to \p L if it has an unroll request.
void makeUnrollingOptional(llvm::Loop &L);

/// Adds OptionalUnrollName to the loops of \p M whose [unroll] is only a hint.
void markOptionalUnrolling(llvm::Module &M, const ShaderOptions &Options);

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_UTILS_UNROLLHINTS_H
