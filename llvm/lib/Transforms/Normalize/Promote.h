//===- Promote.h - Promotes variables to SSA values -----------------------===//
//
// LLVM's mem2reg walks the dominator tree once for each variable, which is
// quadratic in a long shader. This implementation shares the dominance
// frontiers between variables, and creates only the phis that a load needs.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_NORMALIZE_PROMOTE_H
#define DXFOLD_TRANSFORMS_NORMALIZE_PROMOTE_H

#include "llvm/IR/Function.h"

namespace dxfold {

/// Promotes the locals that are only loaded and stored whole, unless they are
/// aggregates or precise.
void promoteVariables(llvm::Function &F);

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_NORMALIZE_PROMOTE_H
