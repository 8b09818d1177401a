//===- BackwardSlice.cpp - Transitive dependencies of values --------------===//

#include "Analysis/BackwardSlice.h"
#include "Analysis/Address.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace dxfold;

BackwardSlice::BackwardSlice(Function &F) : DT(F) {
  for (Instruction &I : instructions(F))
    if (auto *Store = dyn_cast<StoreInst>(&I))
      if (Value *Origin = getPointerOrigin(Store->getPointerOperand());
          isVariable(Origin))
        StoresByVariable[Origin].push_back(Store);
}

/// Adds the terminators that determine which operand of \p Phi is selected.
void BackwardSlice::addControlDependencies(PHINode &Phi) {
  BasicBlock *Join = Phi.getParent();
  if (!VisitedJoins.insert(Join).second || !DT.isReachableFromEntry(Join))
    return;
  BasicBlock *IDom = DT[Join]->getIDom()->getBlock();
  SmallSetVector<BasicBlock *, 8> Blocks(from_range, Phi.blocks());
  for (unsigned I = 0; I < Blocks.size(); ++I) {
    Values.insert(Blocks[I]->getTerminator());
    if (Blocks[I] != IDom)
      Blocks.insert_range(predecessors(Blocks[I]));
  }
}

void BackwardSlice::addRoot(Value *Root) {
  size_t Idx = Values.size();
  for (Values.insert(Root); Idx < Values.size(); ++Idx) {
    Value *V = Values[Idx];
    if (V->getType()->isPointerTy())
      if (auto It = StoresByVariable.find(getPointerOrigin(V));
          It != StoresByVariable.end()) {
        Values.insert_range(It->second);
        StoresByVariable.erase(It);
      }
    if (auto *Phi = dyn_cast<PHINode>(V))
      addControlDependencies(*Phi);
    if (auto *I = dyn_cast<Instruction>(V))
      Values.insert_range(I->operand_values());
  }
}
