//===- MergeTexelStores.cpp - Merges stores to a texel's components -------===//

#include "Transforms/Optimize/MergeTexelStores.h"
#include "Analysis/FoldedForm.h"
#include "Transforms/Optimize/RetainResources.h"

using namespace llvm;
using namespace dxfold;

static bool isTypedStore(const Value *V) {
  return getOp(V) == Op::BufferStore || getOp(V) == Op::TextureStore;
}

/// A coherent load counts as a write.
static bool isTypedLoad(const Value *V) {
  return (getOp(V) == Op::BufferLoad || getOp(V) == Op::TextureLoad) &&
         !cast<CallInst>(V)->mayWriteToMemory();
}

static bool isSameTexel(const CallInst &A, const CallInst &B) {
  return getOverload(A) == getOverload(B) &&
         all_of(std::array{Operand::Handle, Operand::Index, Operand::Coord},
                [&](Operand Name) {
                  return equal(getOperands(A, Name), getOperands(B, Name));
                });
}

/// Returns the typed load of which \p V is component \p Idx, or null.
static CallInst *findSourceLoad(Value *V, unsigned Idx) {
  auto *Extract = dyn_cast<ExtractValueInst>(V);
  return Extract && Extract->getIndices()[0] == Idx &&
                 isTypedLoad(Extract->getAggregateOperand())
             ? cast<CallInst>(Extract->getAggregateOperand())
             : nullptr;
}

/// Forwards the values of \p FirstStore to the users of \p Load, which is
/// between it and \p SecondStore. Returns whether \p Load is then unused.
static bool forwardStoredValues(CallInst &FirstStore, CallInst &Load,
                                CallInst &SecondStore) {
  if (getUsedFieldMask(Load) >> StatusFieldIndex)
    return false;
  for (User *U : make_early_inc_range(Load.users())) {
    auto *Extract = cast<ExtractValueInst>(U);
    unsigned Idx = Extract->getIndices()[0];
    Value *StoredValue = getOperands(FirstStore, Operand::Value)[Idx];
    Use &SecondOperand = getOperands(SecondStore, Operand::Value)[Idx];
    if (CallInst *Source = findSourceLoad(StoredValue, Idx);
        Source && isSameTexel(*Source, FirstStore))
      Extract->replaceAllUsesWith(StoredValue);
    else if (SecondOperand == Extract)
      SecondOperand.set(StoredValue);
    if (Extract->use_empty())
      Extract->eraseFromParent();
  }
  return Load.use_empty();
}

static void mergeStores(BasicBlock &Block, const ModuleInfo &Info,
                        SmallVectorImpl<WeakVH> &OverwrittenValues) {
  // The most recent store, and the only access after it.
  CallInst *Store = nullptr, *Load = nullptr;
  SmallVector<CallInst *> Accesses;
  for (Instruction &I : Block)
    if (auto *Call = dyn_cast<CallInst>(&I); Call && I.mayReadOrWriteMemory())
      Accesses.push_back(Call);

  for (CallInst *Call : Accesses) {
    if (Store && !Load && isTypedLoad(Call) && isSameTexel(*Store, *Call)) {
      Load = Call;
      continue;
    }
    const Resource *R = isTypedStore(Call) ? getResource(*Call, Info) : nullptr;
    if (R && Store && isSameTexel(*Store, *Call) &&
        (!Load || forwardStoredValues(*Store, *Load, *Call))) {
      for (Value *StoredValue : getOperands(*Store, Operand::Value))
        OverwrittenValues.push_back(StoredValue);
      Store->eraseFromParent();
    }
    Store = R && !R->IsGloballyCoherent ? Call : nullptr;
    Load = nullptr;
  }
}

PreservedAnalyses MergeTexelStoresPass::run(Function &F,
                                            FunctionAnalysisManager &FAM) {
  const ModuleInfo &Info = getModuleInfo(F, FAM);
  SmallVector<WeakVH> OverwrittenValues;
  for (BasicBlock &Block : F)
    mergeStores(Block, Info, OverwrittenValues);
  retainOverwrittenResources(F, OverwrittenValues);
  return preserveCFG();
}
