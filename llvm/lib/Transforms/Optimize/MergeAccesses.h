//===- MergeAccesses.h - Merges and narrows raw buffer accesses -----------===//
//
// Before: raw loads and stores have any component mask, often a single scalar.
//
// After: a load spans only its first to its last used component. Adjacent loads
// in a block, or across blocks if the data is read-only, are one load at the
// position of the first. Adjacent stores are one store at the position of the
// last. Components of different types are merged with bitcasts.
//
// Out-of-bounds behavior does not change. Accesses are merged only within one
// structured element and one stride of a dynamic index into it, or where a byte
// address cannot wrap between them. A stored value is never forwarded to a
// load, because an out-of-bounds load returns zero.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_OPTIMIZE_MERGEACCESSES_H
#define DXFOLD_TRANSFORMS_OPTIMIZE_MERGEACCESSES_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct MergeAccessesPass : llvm::PassInfoMixin<MergeAccessesPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_OPTIMIZE_MERGEACCESSES_H
