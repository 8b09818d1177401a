//===- LogicalOffset.h - Encodes access paths as offsets ------------------===//
//
// SPIR-V addresses a block or a structured buffer by members and indices, which
// cannot be recovered from an optimized byte offset. The offset of such an
// access is therefore a call that has them as operands:
//
//   %vector = call i32 (...) @dxfold.path(i32 1, i32 %j, i32 2, i32 0)
//   %offset = add i32 %vector, 8
//
// The operands are the steps of an AccessPath. A constant last step is replaced
// with zero and added in bytes, so that the optimizer sees adjacent components.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_FOLD_LOGICALOFFSET_H
#define DXFOLD_TRANSFORMS_FOLD_LOGICALOFFSET_H

#include "Analysis/AccessPath.h"

namespace dxfold {

/// Emits the offsets of the components of one access.
class LogicalOffsetEmitter {
public:
  LinearSum emitOffset(AccessPath Path, unsigned ComponentSize,
                       llvm::IRBuilderBase &B);

private:
  AccessPath LastPath;
  llvm::Value *LastCall = nullptr;
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_FOLD_LOGICALOFFSET_H
