//===- SplitVariables.h - Splits variables into scalars and arrays --------===//
//
// Before: one function, whose variables may have any type and be copied whole.
// After: no pointer is merged, and only resources are copied. A variable is a
// scalar or an array of scalars, indexed by one typed GEP:
//
//   struct { float3 p; int n; } a[8];  a[i].p.y   ->   float a.p.y[8]; a.p.y[i]
//
// An element that has only constant indices is promoted to an SSA value, unless
// it is groupshared. A static array stays a global, which is constant if it is
// never written. With an out-of-bounds constant index, a load returns zero and
// a store is removed.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_NORMALIZE_SPLITVARIABLES_H
#define DXFOLD_TRANSFORMS_NORMALIZE_SPLITVARIABLES_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

/// Splits flat arrays whose indices have all become constants, and converts
/// local arrays of constants to constant globals. Returns whether \p F changed.
bool refineArrays(llvm::Function &F);

struct SplitVariablesPass : llvm::PassInfoMixin<SplitVariablesPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_NORMALIZE_SPLITVARIABLES_H
