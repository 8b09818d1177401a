//===- Cleanup.h - Removes dead instructions and merges blocks ------------===//

#ifndef DXFOLD_TRANSFORMS_UTILS_CLEANUP_H
#define DXFOLD_TRANSFORMS_UTILS_CLEANUP_H

namespace llvm {
class Function;
} // namespace llvm

namespace dxfold {

/// Merges each block into a predecessor that has no other successor.
void mergeBlocks(llvm::Function &F);
void eraseDeadInstructions(llvm::Function &F);

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_UTILS_CLEANUP_H
