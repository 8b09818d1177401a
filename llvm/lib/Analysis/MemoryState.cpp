//===- MemoryState.cpp - Tracks available loads and stores ----------------===//

#include "Analysis/MemoryState.h"
#include "Analysis/Address.h"
#include "Analysis/FoldedForm.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace dxfold;

LinearValue LinearValue::decompose(Value *V) {
  Value *Base = nullptr;
  const APInt *Offset = nullptr;
  if (match(V, m_APInt(Offset)) ||
      match(V, m_Add(m_Value(Base), m_APInt(Offset))))
    return {Base, int32_t(Offset->getSExtValue())};
  return {V, 0};
}

std::optional<MemoryState::ElementKey>
MemoryState::findElement(Value *Address) {
  if (getVariableType(Address))
    return ElementKey{{Address, nullptr}, 0};
  auto *GEP = dyn_cast<GEPOperator>(Address);
  if (!GEP || GEP->getNumIndices() != 2 ||
      GEP->getSourceElementType() !=
          getVariableType(GEP->getPointerOperand()) ||
      !match(GEP->getOperand(1), m_Zero()))
    return std::nullopt;
  LinearValue Index = LinearValue::decompose(GEP->getOperand(2));
  return ElementKey{{GEP->getPointerOperand(), Index.Base}, Index.Offset};
}

MemoryState::AliasClass &MemoryState::getAliasClass(Value *Variable) {
  unsigned Number =
      VariableNumbers.try_emplace(Variable, VariableNumbers.size())
          .first->second;
  return State[FirstVariableAliasClass +
               Number % (AliasClassCount - FirstVariableAliasClass)];
}

void MemoryState::invalidateClass(AliasClass &AC) {
  ++CurrentVersion;
  AC = {CurrentVersion, CurrentVersion, {}, CurrentVersion};
}

void MemoryState::invalidateAllClasses() {
  for (AliasClass &AC : State)
    invalidateClass(AC);
}

void MemoryState::enterBlock(BasicBlock &Block) {
  bool IsFirst = true;
  for (BasicBlock *Pred : predecessors(&Block)) {
    const auto &PredState = ExitStates[Pred->getNumber()];
    if (!PredState)
      return invalidateAllClasses();
    if (std::exchange(IsFirst, false))
      State = *PredState;
    for (auto [AC, PredAC] : zip(State, *PredState))
      if (AC.Version != PredAC.Version)
        invalidateClass(AC);
  }
}

Value *MemoryState::visitLoad(LoadInst &Load) {
  std::optional<ElementKey> Key = findElement(Load.getPointerOperand());
  if (!Key || !Load.isSimple()) {
    invalidateAllClasses();
    return nullptr;
  }
  AliasClass &AC = getAliasClass(Key->first.first);
  AvailableValue &Available = AvailableValues[*Key];
  unsigned MinVersion =
      Key->first == AC.WrittenBase ? AC.BaseVersion : AC.Version;
  if (Available.Access && Available.Version >= MinVersion &&
      getLoadStoreType(Available.Access) == Load.getType() &&
      DT.dominates(Available.Access->getParent(), Load.getParent()))
    return isa<StoreInst>(Available.Access) ? Available.Access->getOperand(0)
                                            : Available.Access;
  Available = {&Load, CurrentVersion};
  AC.LastReadVersion = CurrentVersion;
  return nullptr;
}

StoreInst *MemoryState::visitWrite(Instruction &I) {
  if (auto *Call = dyn_cast<CallInst>(&I);
      Call && Call->onlyAccessesInaccessibleMemory()) {
    invalidateClass(State[ResourceAliasClass]);
    return nullptr;
  }

  // An atomic may synchronize with the writes of another thread.
  auto *Store = dyn_cast<StoreInst>(&I);
  std::optional<ElementKey> Key = Store && Store->isSimple()
                                      ? findElement(Store->getPointerOperand())
                                      : std::nullopt;
  if (!Key) {
    invalidateAllClasses();
    return nullptr;
  }
  AliasClass &AC = getAliasClass(Key->first.first);
  if (AC.WrittenBase != Key->first)
    AC = {0, AC.Version, Key->first, AC.LastReadVersion};
  AC.Version = ++CurrentVersion;
  AvailableValue Previous =
      std::exchange(AvailableValues[*Key], {Store, CurrentVersion});
  auto *EarlierStore = dyn_cast_or_null<StoreInst>(Previous.Access);
  return EarlierStore && Previous.Version > AC.LastReadVersion &&
                 EarlierStore->getParent() == Store->getParent()
             ? EarlierStore
             : nullptr;
}
