//===- BlockOrder.h - The order in which lanes reconverge -----------------===//
//
// DXIL does not specify where diverged lanes reconverge. The interpreter sorts
// the blocks so that every branch goes forward and the blocks of each loop are
// contiguous, and always runs the earliest block at which a lane is waiting. A
// back edge targets an empty block after the loop's last block. All lanes
// therefore finish an iteration before the next begins, and lanes that exit a
// loop wait for the others.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_RUNNER_INTERPRETER_BLOCKORDER_H
#define DXFOLD_RUNNER_INTERPRETER_BLOCKORDER_H

#include "llvm/Support/Error.h"
#include <vector>

namespace llvm {
class BasicBlock;
class Function;
} // namespace llvm

namespace dxfold::run {

struct OrderedBlock {
  const llvm::BasicBlock *Block;
  /// If set, this entry is the empty block at the end of the loop whose header
  /// is Block.
  bool IsLoopEnd;
};

llvm::Expected<std::vector<OrderedBlock>> computeBlockOrder(llvm::Function &F);

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_INTERPRETER_BLOCKORDER_H
