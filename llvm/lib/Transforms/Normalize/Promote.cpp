//===- Promote.cpp - Promotes variables to SSA values ---------------------===//

#include "Transforms/Normalize/Promote.h"
#include "Transforms/Normalize/Precise.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace dxfold;

namespace {
/// The reachable blocks, numbered in preorder of the dominator tree.
class DominanceInfo {
public:
  struct Node {
    BasicBlock *Block;
    unsigned Parent;
    /// The maximum preorder number of the blocks that this block dominates.
    unsigned LastDescendant;
    SmallVector<unsigned, 2> Frontier;
  };
  static constexpr unsigned Unreachable = ~0u;

  explicit DominanceInfo(Function &F);

  unsigned getPreorderNumber(const BasicBlock *Block) const {
    return PreorderNumbers[Block->getNumber()];
  }

  SmallVector<Node, 1> Nodes;

private:
  SmallVector<unsigned> PreorderNumbers;
};

struct VariableAccess {
  Instruction *I;
  unsigned Block;
};

/// A block that defines a new value of a variable.
struct Definition {
  unsigned Block;
  /// The last store in the block.
  StoreInst *Store = nullptr;
  /// Whether different values merge at the start of the block. The phi is
  /// created on demand.
  bool IsJoin = false;
  PHINode *Phi = nullptr;
  /// The nearest definition that dominates this definition.
  Definition *Dominator = nullptr;
};

class Promoter {
public:
  explicit Promoter(const DominanceInfo &DomInfo)
      : DomInfo(DomInfo), DefinitionIndices(DomInfo.Nodes.size()) {}

  /// \p Accesses is sorted by the preorder number of the block.
  void promoteVariable(AllocaInst &Variable, ArrayRef<VariableAccess> Accesses);

private:
  void addJoinDefinitions();
  Definition *findDominatingDefinition(Definition *D, unsigned Block) const;
  Value *getReachingValue(unsigned Block, bool IsBlockEnd);
  void fillPhis();

  const DominanceInfo &DomInfo;
  Type *Ty = nullptr;
  SmallVector<Definition> Definitions;
  /// For each block, one plus its index in Definitions while joins are added.
  SmallVector<unsigned> DefinitionIndices;
  SmallVector<PHINode *> EmptyPhis;
};
} // namespace

DominanceInfo::DominanceInfo(Function &F)
    : PreorderNumbers(F.getMaxBlockNumber(), Unreachable) {
  auto AddNode = [&](BasicBlock *Block, unsigned Parent) {
    unsigned Number = PreorderNumbers[Block->getNumber()] = Nodes.size();
    Nodes.push_back({Block, Parent, Number, {}});
    return Number;
  };
  if (succ_empty(&F.getEntryBlock())) {
    AddNode(&F.getEntryBlock(), 0);
    return;
  }
  DominatorTree DT(F);
  SmallVector<std::pair<DomTreeNode *, unsigned>> Worklist = {
      {DT.getRootNode(), 0}};
  while (!Worklist.empty()) {
    auto [TreeNode, Parent] = Worklist.pop_back_val();
    unsigned Number = AddNode(TreeNode->getBlock(), Parent);
    for (DomTreeNode *Child : *TreeNode)
      Worklist.emplace_back(Child, Number);
  }
  for (unsigned Join = Nodes.size() - 1; Join; --Join) {
    unsigned Parent = Nodes[Join].Parent;
    Nodes[Parent].LastDescendant =
        std::max(Nodes[Parent].LastDescendant, Nodes[Join].LastDescendant);
    for (BasicBlock *Pred : predecessors(Nodes[Join].Block)) {
      for (unsigned Runner = getPreorderNumber(Pred);
           Runner != Unreachable && Runner != Parent;
           Runner = Nodes[Runner].Parent) {
        SmallVectorImpl<unsigned> &Frontier = Nodes[Runner].Frontier;
        if (!Frontier.empty() && Frontier.back() == Join)
          break;
        Frontier.push_back(Join);
      }
    }
  }
}

/// Returns \p D or its nearest dominator that dominates \p Block.
Definition *Promoter::findDominatingDefinition(Definition *D,
                                               unsigned Block) const {
  while (D && DomInfo.Nodes[D->Block].LastDescendant < Block)
    D = D->Dominator;
  return D;
}

void Promoter::addJoinDefinitions() {
  for (auto [I, D] : enumerate(Definitions))
    DefinitionIndices[D.Block] = I + 1;
  for (unsigned I = 0; I < Definitions.size(); ++I) {
    for (unsigned Join : DomInfo.Nodes[Definitions[I].Block].Frontier) {
      if (!DefinitionIndices[Join]) {
        Definitions.push_back({Join});
        DefinitionIndices[Join] = Definitions.size();
      }
      Definitions[DefinitionIndices[Join] - 1].IsJoin = true;
    }
  }
  sort(Definitions, [](const Definition &X, const Definition &Y) {
    return X.Block < Y.Block;
  });
  Definition *Previous = nullptr;
  for (Definition &D : Definitions) {
    DefinitionIndices[D.Block] = 0;
    D.Dominator =
        findDominatingDefinition(std::exchange(Previous, &D), D.Block);
  }
}

Value *Promoter::getReachingValue(unsigned Block, bool IsBlockEnd) {
  Definition *UpperBound = partition_point(
      Definitions, [&](const Definition &D) { return D.Block <= Block; });
  Definition *D = UpperBound == Definitions.begin()
                      ? nullptr
                      : findDominatingDefinition(UpperBound - 1, Block);
  if (D && D->Block == Block && !IsBlockEnd && !D->IsJoin)
    D = D->Dominator;
  if (!D)
    return UndefValue::get(Ty);
  if (D->Store && (IsBlockEnd || D->Block != Block))
    return D->Store->getValueOperand();
  if (!D->Phi) {
    BasicBlock *Join = DomInfo.Nodes[D->Block].Block;
    D->Phi = EmptyPhis.emplace_back(PHINode::Create(Ty, 2, "", Join->begin()));
  }
  return D->Phi;
}

void Promoter::fillPhis() {
  while (!EmptyPhis.empty()) {
    PHINode *Phi = EmptyPhis.pop_back_val();
    for (BasicBlock *Pred : predecessors(Phi->getParent())) {
      unsigned Block = DomInfo.getPreorderNumber(Pred);
      Phi->addIncoming(Block == DominanceInfo::Unreachable
                           ? UndefValue::get(Ty)
                           : getReachingValue(Block, /*IsBlockEnd=*/true),
                       Pred);
    }
  }
}

void Promoter::promoteVariable(AllocaInst &Variable,
                               ArrayRef<VariableAccess> Accesses) {
  Ty = Variable.getAllocatedType();
  Definitions.clear();
  SmallVector<VariableAccess, 8> LiveInLoads;
  for (auto [I, Block] : Accesses) {
    bool IsDefinedInBlock =
        !Definitions.empty() && Definitions.back().Block == Block;
    if (auto *Store = dyn_cast<StoreInst>(I)) {
      if (!IsDefinedInBlock)
        Definitions.push_back({Block});
      Definitions.back().Store = Store;
    } else if (IsDefinedInBlock) {
      I->replaceAllUsesWith(Definitions.back().Store->getValueOperand());
    } else if (!I->use_empty()) {
      LiveInLoads.push_back({I, Block});
    }
  }
  if (!LiveInLoads.empty())
    addJoinDefinitions();
  for (auto [Load, Block] : LiveInLoads)
    Load->replaceAllUsesWith(getReachingValue(Block, /*IsBlockEnd=*/false));
  fillPhis();

  while (!Variable.use_empty()) {
    Instruction *I = Variable.user_back();
    if (!I->use_empty())
      I->replaceAllUsesWith(UndefValue::get(Ty));
    I->eraseFromParent();
  }
  Variable.eraseFromParent();
}

static bool isPromotable(const AllocaInst &Variable) {
  Type *Ty = Variable.getAllocatedType();
  if (Variable.use_empty())
    return true;
  return !Ty->isAggregateType() && !isPrecise(&Variable) &&
         all_of(Variable.users(), [&](const User *U) {
           if (isa<StoreInst>(U))
             return U->getOperand(0) != &Variable &&
                    U->getOperand(0)->getType() == Ty;
           return isa<LoadInst>(U) && U->getType() == Ty;
         });
}

void dxfold::promoteVariables(Function &F) {
  std::optional<DominanceInfo> DomInfo;
  // The address of a variable is often stored in another variable, which must
  // be promoted first.
  for (bool HasPromotedPointers = true;
       std::exchange(HasPromotedPointers, false);) {
    SmallMapVector<Value *, SmallVector<VariableAccess, 4>, 16> Variables;
    for (Instruction &I : F.getEntryBlock())
      if (isa<AllocaInst>(I) && isPromotable(cast<AllocaInst>(I)))
        Variables.try_emplace(&I);
    if (Variables.empty())
      return;

    for (auto [Number, Node] :
         enumerate((DomInfo ? *DomInfo : DomInfo.emplace(F)).Nodes)) {
      for (Instruction &I : *Node.Block) {
        Value *Pointer = getLoadStorePointerOperand(&I);
        if (!isa_and_nonnull<AllocaInst>(Pointer))
          continue;
        if (auto *It = Variables.find(Pointer); It != Variables.end())
          It->second.push_back({&I, static_cast<unsigned>(Number)});
      }
    }
    Promoter VariablePromoter(*DomInfo);
    for (auto &[Variable, Accesses] : Variables) {
      HasPromotedPointers |=
          cast<AllocaInst>(Variable)->getAllocatedType()->isPointerTy();
      VariablePromoter.promoteVariable(*cast<AllocaInst>(Variable), Accesses);
    }
  }
}
