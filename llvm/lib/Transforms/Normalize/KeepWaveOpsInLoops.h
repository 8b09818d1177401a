//===- KeepWaveOpsInLoops.h - Keeps the code before a break in its loop ---===//
//
// In the source, the wave op in
//
//   while (true)
//     if (Key == WaveReadLaneFirst(Key)) { Sum = WaveActiveSum(X); break; }
//
// runs with the active lanes of one iteration. In the CFG it is after the loop,
// where all lanes reconverge. The same applies to code that only uses the
// result of a wave op, such as a resource index that is uniform within an
// iteration.
//
// As in DXC, this pass adds a never-taken edge from such code back into the
// loop, under a condition that cannot be folded. The unroller then clones that
// code for each iteration.
//
// Before: front-end IR, whose blocks are still in the order of the source. Each
// loop ends in its back edge.
//
// After: the condition is a call, which LegalizeInstructions lowers.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_TRANSFORMS_NORMALIZE_KEEPWAVEOPSINLOOPS_H
#define DXFOLD_TRANSFORMS_NORMALIZE_KEEPWAVEOPSINLOOPS_H

#include "llvm/IR/PassManager.h"

namespace dxfold {

struct KeepWaveOpsInLoopsPass : llvm::PassInfoMixin<KeepWaveOpsInLoopsPass> {
  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &MAM);
};

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_NORMALIZE_KEEPWAVEOPSINLOOPS_H
