//===- RetainResources.cpp - Retains bindings that dead code uses ---------===//

#include "Transforms/Optimize/RetainResources.h"
#include "Analysis/Address.h"
#include "Analysis/BackwardSlice.h"
#include "Analysis/FoldedForm.h"
#include "Model/BindingHints.h"
#include "Model/ResourceTable.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace dxfold;

static bool writesGroupShared(Instruction &I) {
  Use *Address = isa<LoadInst>(I) ? nullptr : getAccessedPointer(I);
  Value *Variable = Address ? getPointerOrigin(*Address) : nullptr;
  if (!Variable || !isGroupShared(Variable))
    return false;
  // DXC does remove plain stores to a scalar.
  Type *Ty = getVariableType(Variable);
  return !isa<StoreInst>(I) || (Ty && Ty->isArrayTy());
}

static void recordResources(Function &F, const BackwardSlice &Slice) {
  SmallSetVector<uint32_t, 8> ResourceIDs;
  for (Instruction &I : instructions(F))
    if (getOp(&I) == Op::CreateHandle && Slice.contains(I))
      ResourceIDs.insert(getResourceID(I));
  appendResourceGroup(*F.getParent(), RetainedResourcesName,
                      ResourceIDs.getArrayRef());
}

/// DXC does remove a branch or a loop that contains only unused wave ops.
static bool isInLiveRegion(BasicBlock &Block, const PostDominatorTree &PDT) {
  if (PDT.dominates(&Block, &Block.getParent()->getEntryBlock()) ||
      any_of(Block, std::mem_fn(&Instruction::mayWriteToMemory)))
    return true;
  BasicBlock *Succ = Block.getSingleSuccessor();
  if (!Succ)
    return false;
  // A phi that is only a loop counter does not make the region live.
  return any_of(Succ->phis(), [&](const PHINode &Phi) {
    return any_of(Phi.users(), [&](const User *U) {
      const auto *UserInst = cast<Instruction>(U);
      return UserInst->getParent() != &Block && !isa<CmpInst>(UserInst);
    });
  });
}

void dxfold::retainResources(Function &F, ArrayRef<Instruction *> DeadInsts) {
  auto Roots = to_vector(make_filter_range(DeadInsts, [](Instruction *I) {
    return isWaveOp(*I) || writesGroupShared(*I);
  }));
  if (Roots.empty())
    return;

  DominatorTree DT(F);
  PostDominatorTree PDT(F);
  BackwardSlice Slice(F);
  SmallPtrSet<BasicBlock *, 16> Visited;
  for (Instruction *Root : Roots) {
    BasicBlock *Block = Root->getParent();
    if (!DT.isReachableFromEntry(Block) ||
        (!Visited.contains(Block) && !isInLiveRegion(*Block, PDT)))
      continue;
    Slice.addRoot(Root);
    // Add the branches that Root is control dependent on.
    for (DomTreeNode *Node = DT[Block];
         Visited.insert(Node->getBlock()).second && Node->getIDom();
         Node = Node->getIDom())
      if (BasicBlock *IDom = Node->getIDom()->getBlock();
          !PDT.dominates(Node->getBlock(), IDom))
        Slice.addRoot(IDom->getTerminator());
  }
  recordResources(F, Slice);
}

void dxfold::retainOverwrittenResources(Function &F,
                                        ArrayRef<WeakVH> StoredValues) {
  std::optional<BackwardSlice> Slice;
  for (Value *V : StoredValues)
    if (isa_and_nonnull<Instruction>(V) && V->use_empty())
      (Slice ? *Slice : Slice.emplace(F)).addRoot(V);
  if (Slice)
    recordResources(F, *Slice);
}
