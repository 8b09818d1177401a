//===- ForwardCopies.h - Forwards reads of a copy to its source -----------===//
//
// HLSL passes arrays by value, and a copy that has a variable index must stay
// in memory. Reading the source instead usually makes the copy dead.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_NORMALIZE_FORWARDCOPIES_H
#define DXFOLD_TRANSFORMS_NORMALIZE_FORWARDCOPIES_H

#include "llvm/IR/Function.h"

namespace dxfold {

/// Redirects reads of a copy to its source, if the source is read-only or is a
/// variable that has not been written since. Erases copies that are never read.
void forwardCopies(llvm::Function &F);

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_NORMALIZE_FORWARDCOPIES_H
