//===- BlockOrder.cpp - The order in which lanes reconverge ---------------===//

#include "Runner/Interpreter/BlockOrder.h"
#include "Runner/Support/RunnerErrors.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"

using namespace llvm;

namespace dxfold::run {

Expected<std::vector<OrderedBlock>> computeBlockOrder(Function &F) {
  DominatorTree Dominators(F);
  LoopInfo Loops(Dominators);
  ReversePostOrderTraversal<const Function *> RPOT(&F);
  if (containsIrreducibleCFG<const BasicBlock *>(RPOT, Loops))
    return createError("the control flow is irreducible");

  // A loop counts as one member of its parent loop, at the position of its
  // header.
  DenseMap<const Loop *, std::vector<const BasicBlock *>> Members;
  for (const BasicBlock *BB : RPOT) {
    const Loop *L = Loops.getLoopFor(BB);
    Members[Loops.isLoopHeader(BB) ? L->getParentLoop() : L].push_back(BB);
  }

  std::vector<OrderedBlock> Order, Worklist;
  auto PushLoopBlocks = [&](const Loop *L) {
    for (const BasicBlock *BB : reverse(Members[L]))
      Worklist.push_back({BB, false});
  };
  PushLoopBlocks(nullptr);
  while (!Worklist.empty()) {
    OrderedBlock Entry = Order.emplace_back(Worklist.back());
    Worklist.pop_back();
    if (!Entry.IsLoopEnd && Loops.isLoopHeader(Entry.Block)) {
      Worklist.push_back({Entry.Block, true});
      PushLoopBlocks(Loops.getLoopFor(Entry.Block));
    }
  }
  return Order;
}

} // namespace dxfold::run
