//===- OrderMemberResources.h - Orders member resources as DXC does -------===//
//
// Before: front-end IR, with its calls.
// After: the code is unchanged, and MemberOrderName lists the resources that
// are members of structs or cbuffers.
//
// DXC assigns a register to such a resource when it lowers the first access to
// it. It processes one cbuffer at a time, and visits the inlined code from the
// last access to the first, with a function's callees before its own code. The
// accesses in the entry point itself are last.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_NORMALIZE_ORDERMEMBERRESOURCES_H
#define DXFOLD_TRANSFORMS_NORMALIZE_ORDERMEMBERRESOURCES_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct OrderMemberResourcesPass
    : llvm::PassInfoMixin<OrderMemberResourcesPass> {
  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &MAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_NORMALIZE_ORDERMEMBERRESOURCES_H
