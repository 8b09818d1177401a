//===- ResourceAccess.h - Folds resource pointers into dx.op calls --------===//
//
// Before: loads, stores, atomics and copies through pointers into resources.
// The resource ID of each handle is independent of control flow.
// After: `dx.op` calls in their shader model 6.3 form, on `createHandle` calls
// that hold the resource ID and an index relative to the resource.
//
//   %p = call ptr @llvm.dx.resource.getpointer(%h, i32 %i)
//   %y = getelementptr i32, ptr %p, i32 1
//   store i32 %v, ptr %y
// becomes
//   call void @dx.op.rawBufferStore.i32(140, %h, %i, 4, %v, ...)
//
// The pass also accepts upstream Clang's IR, whose offsets it does not change.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_FOLD_RESOURCEACCESS_H
#define DXFOLD_TRANSFORMS_FOLD_RESOURCEACCESS_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

class ModuleInfo;

/// Replaces the loads of handles from globals and cbuffers with their integers.
void foldHandleLoads(llvm::Function &F, ModuleInfo &Info);

struct ResourceAccessPass : llvm::PassInfoMixin<ResourceAccessPass> {
  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &MAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_FOLD_RESOURCEACCESS_H
