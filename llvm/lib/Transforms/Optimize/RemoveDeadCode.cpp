//===- RemoveDeadCode.cpp - Dead code elimination -------------------------===//

#include "Transforms/Optimize/RemoveDeadCode.h"
#include "Analysis/Address.h"
#include "Analysis/FoldedForm.h"
#include "Model/TargetInfo.h"
#include "Transforms/Optimize/RetainResources.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;

/// Returns the variable that \p I writes, if that is its only effect, or null.
static Value *getWrittenVariable(Instruction &I) {
  Use *Address = isa<LoadInst>(I) ? nullptr : getAccessedPointer(I);
  if (!Address)
    return nullptr;
  Value *Variable = getUnderlyingObject(*Address);
  return getVariableType(Variable) ? Variable : nullptr;
}

static bool isAlwaysLive(const Instruction &I) {
  // A coherent load is marked as having side effects only to prevent
  // reordering.
  if (std::optional<Op> Opcode = getOp(&I))
    return getOpInfo(*Opcode).Effect >= OpEffect::WritesState;
  return I.isTerminator() || I.mayHaveSideEffects();
}

static void removeDeadInstructions(Function &F, bool ShouldRetainResources) {
  DenseMap<Value *, SmallVector<Instruction *, 2>> Writers;
  SmallVector<Instruction *, 128> Insts, Worklist;
  for (Instruction &I : instructions(F)) {
    Insts.push_back(&I);
    if (Value *Variable = getWrittenVariable(I))
      Writers[Variable].push_back(&I);
    else if (isAlwaysLive(I))
      Worklist.push_back(&I);
  }

  DenseSet<Instruction *> Live(Insts.size());
  Live.insert_range(Worklist);
  auto MarkLive = [&](Instruction *I) {
    if (I && Live.insert(I).second)
      Worklist.push_back(I);
  };
  while (!Worklist.empty()) {
    for (Value *V : Worklist.pop_back_val()->operands()) {
      MarkLive(dyn_cast<Instruction>(V));
      if (!V->getType()->isPointerTy() || isa<Function>(V))
        continue;
      auto It = Writers.find(getUnderlyingObject(V));
      if (It == Writers.end())
        continue;
      for_each(It->second, MarkLive);
      Writers.erase(It);
    }
  }

  erase_if(Insts, [&](Instruction *I) { return Live.contains(I); });
  if (ShouldRetainResources)
    retainResources(F, Insts);
  for (Instruction *I : Insts)
    I->dropAllReferences();
  for (Instruction *I : Insts)
    I->eraseFromParent();
}

static void eraseIfUnused(GlobalValue &Global) {
  if (!Global.use_empty() && isa<Instruction>(Global.user_back()))
    return;
  Global.removeDeadConstantUsers();
  if (Global.use_empty())
    Global.eraseFromParent();
}

PreservedAnalyses RemoveDeadCodePass::run(Module &M,
                                          ModuleAnalysisManager &MAM) {
  const TargetInfo &Target =
      getTargetInfo(MAM.getResult<ModuleInfoAnalysis>(M).Options);
  for (Function &F : M)
    if (!F.isDeclaration())
      removeDeadInstructions(F, Target.KeepsUnusedGroupOperations);

  for (GlobalVariable &Global : make_early_inc_range(M.globals()))
    eraseIfUnused(Global);
  for (Function &F : make_early_inc_range(M))
    if (F.isDeclaration())
      eraseIfUnused(F);
  PreservedAnalyses PA = preserveCFG();
  PA.preserve<FunctionAnalysisManagerModuleProxy>();
  return PA;
}
