//===- PointerMerges.h - Eliminates phis and selects of pointers ----------===//

#ifndef DXFOLD_TRANSFORMS_UTILS_POINTERMERGES_H
#define DXFOLD_TRANSFORMS_UTILS_POINTERMERGES_H

namespace llvm {
class Function;
} // namespace llvm

namespace dxfold {

/// Eliminates the phis and selects of pointers in \p F, by merging the integers
/// of their addresses instead: indices, and the operands of resource pointers.
/// If the pointers refer to different variables, resources or members, the
/// access is duplicated for each of them under a switch.
void resolvePointerMerges(llvm::Function &F);

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_UTILS_POINTERMERGES_H
