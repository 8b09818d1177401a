//===- RetainResources.h - Retains bindings that dead code uses -----------===//
//
// DXC does not remove a store to a groupshared array that is never read, a wave
// op whose result is unused, or most overwritten stores to UAVs and groupshared
// memory. It assigns a register to a resource that only such code uses, which
// shifts the later implicit registers. dxfold removes the code, but keeps the
// resource's binding so that the registers match.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_OPTIMIZE_RETAINRESOURCES_H
#define DXFOLD_TRANSFORMS_OPTIMIZE_RETAINRESOURCES_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm {
class Function;
class Instruction;
class WeakVH;
} // namespace llvm

namespace dxfold {

/// Adds the resources that DXC would keep for \p DeadInsts to the
/// RetainedResourcesName metadata. Call it before erasing them from \p F.
void retainResources(llvm::Function &F,
                     llvm::ArrayRef<llvm::Instruction *> DeadInsts);

/// Like retainResources, for the \p StoredValues of overwritten stores that
/// have been erased.
void retainOverwrittenResources(llvm::Function &F,
                                llvm::ArrayRef<llvm::WeakVH> StoredValues);

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_OPTIMIZE_RETAINRESOURCES_H
