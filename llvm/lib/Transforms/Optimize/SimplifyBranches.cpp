//===- SimplifyBranches.cpp - Simplifies the control flow graph -----------===//

#include "Transforms/Optimize/SimplifyBranches.h"
#include "Analysis/FoldedForm.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace dxfold;

/// The approximate cost of a branch on a device, in instructions.
static constexpr unsigned MaxSpeculationCost = 8;

namespace {
class BranchSimplifier {
public:
  explicit BranchSimplifier(Function &F);
  bool simplifyBlock(BasicBlock &Block);

private:
  bool bypassEmptyBlock(BasicBlock &Block);
  bool flattenBranch(BranchInst &Branch);
  bool mergeConditions(BranchInst &Branch, unsigned SuccIdx);

  SmallPtrSet<const BasicBlock *, 8> LoopHeaders;
};
} // namespace

BranchSimplifier::BranchSimplifier(Function &F) {
  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> BackEdges;
  FindFunctionBackedges(F, BackEdges);
  LoopHeaders.insert_range(make_second_range(BackEdges));
}

/// Whether \p Branch is the only edge into \p Block, and the instructions of
/// \p Block may be speculated.
static bool canHoist(const BasicBlock &Block, const BranchInst &Branch) {
  BranchHint Hint = getBranchHint(Branch);
  if (Block.getSinglePredecessor() != Branch.getParent() ||
      Hint == BranchHint::Branch || Branch.hasMetadata(LLVMContext::MD_loop))
    return false;
  unsigned Cost = 0;
  for (const Instruction &I : drop_end(Block)) {
    if (!isSafeToSpeculativelyExecute(&I) || isa<LoadInst>(I))
      return false;
    Cost += !isa<ExtractValueInst, BitCastInst>(I);
    if (Cost > MaxSpeculationCost && Hint != BranchHint::Flatten)
      return false;
  }
  return true;
}

static void hoistInstructions(BasicBlock &Block, BranchInst &Branch) {
  Branch.getParent()->splice(Branch.getIterator(), &Block, Block.begin(),
                             Block.getTerminator()->getIterator());
}

static unsigned countSelects(BasicBlock &Join,
                             std::array<BasicBlock *, 2> Sources) {
  return count_if(Join.phis(), [&](PHINode &Phi) {
    return Phi.getIncomingValueForBlock(Sources[0]) !=
           Phi.getIncomingValueForBlock(Sources[1]);
  });
}

/// Replaces the incoming values from \p Sources in each phi of \p Join with one
/// from the block of \p Branch. It selects the value from Sources[0] if the
/// condition is true, and the value from Sources[1] otherwise.
static void replaceIncomingWithSelects(BasicBlock &Join, BranchInst &Branch,
                                       std::array<BasicBlock *, 2> Sources) {
  IRBuilder<> B(&Branch);
  BasicBlock *Head = Branch.getParent();
  for (PHINode &Phi : Join.phis()) {
    Value *IfTrue = Phi.getIncomingValueForBlock(Sources[0]);
    Value *IfFalse = Phi.getIncomingValueForBlock(Sources[1]);
    for (BasicBlock *Source : Sources)
      Phi.removeIncomingValue(Source, /*DeletePHIIfEmpty=*/false);
    Phi.addIncoming(IfTrue == IfFalse ? IfTrue
                                      : B.CreateSelect(Branch.getCondition(),
                                                       IfTrue, IfFalse),
                    Head);
  }
}

/// Turns a triangle or a diamond into selects.
bool BranchSimplifier::flattenBranch(BranchInst &Branch) {
  BasicBlock *Head = Branch.getParent();
  std::array<BasicBlock *, 2> Sources, Joins;
  for (unsigned SuccIdx : {0, 1}) {
    BasicBlock *Arm = Branch.getSuccessor(SuccIdx);
    bool IsArm = Arm->getSingleSuccessor() && canHoist(*Arm, Branch);
    Sources[SuccIdx] = IsArm ? Arm : Head;
    Joins[SuccIdx] = IsArm ? Arm->getSingleSuccessor() : Arm;
  }
  if (Joins[0] != Joins[1] || Sources[0] == Sources[1] ||
      LoopHeaders.contains(Joins[0]))
    return false;
  // If the join block has other predecessors, its phis remain and the selects
  // are an extra cost.
  if (getBranchHint(Branch) != BranchHint::Flatten &&
      Joins[0]->hasNPredecessorsOrMore(3) &&
      countSelects(*Joins[0], Sources) > 2)
    return false;

  for (BasicBlock *Arm : Sources)
    if (Arm != Head)
      hoistInstructions(*Arm, Branch);
  replaceIncomingWithSelects(*Joins[0], Branch, Sources);
  IRBuilder<>(&Branch).CreateBr(Joins[0]);
  Branch.eraseFromParent();
  for (BasicBlock *Arm : Sources)
    if (Arm != Head)
      Arm->eraseFromParent();
  return true;
}

/// Merges the two branches of `a && b` or `a || b`, where \p Branch tests `a`
/// and its successor \p SuccIdx tests `b`.
bool BranchSimplifier::mergeConditions(BranchInst &Branch, unsigned SuccIdx) {
  BasicBlock *Head = Branch.getParent(), *Succ = Branch.getSuccessor(SuccIdx);
  BasicBlock *CommonSucc = Branch.getSuccessor(!SuccIdx);
  auto *SecondBranch = dyn_cast<BranchInst>(Succ->getTerminator());
  if (!SecondBranch || !SecondBranch->isConditional() ||
      count(successors(SecondBranch), CommonSucc) != 1 ||
      !canHoist(*Succ, Branch) ||
      getBranchHint(*SecondBranch) == BranchHint::Branch ||
      LoopHeaders.contains(CommonSucc))
    return false;
  if (countSelects(*CommonSucc, {Head, Succ}) > 1)
    return false;

  hoistInstructions(*Succ, Branch);
  replaceIncomingWithSelects(
      *CommonSucc, Branch,
      {SuccIdx == 0 ? Succ : Head, SuccIdx == 0 ? Head : Succ});
  IRBuilder<> B(&Branch);
  bool IsOr = SecondBranch->getSuccessor(0) == CommonSucc;
  Value *FirstCondition = Branch.getCondition();
  if (IsOr != (SuccIdx == 1))
    FirstCondition = B.CreateNot(FirstCondition);
  SecondBranch->setCondition(
      B.CreateBinOp(IsOr ? Instruction::Or : Instruction::And, FirstCondition,
                    SecondBranch->getCondition()));
  SecondBranch->getSuccessor(IsOr)->replacePhiUsesWith(Succ, Head);
  SecondBranch->moveBefore(Branch.getIterator());
  Branch.eraseFromParent();
  Succ->eraseFromParent();
  return true;
}

bool BranchSimplifier::bypassEmptyBlock(BasicBlock &Block) {
  auto *Branch = dyn_cast<BranchInst>(Block.getFirstNonPHIIt());
  if (!Branch || Branch->isConditional() || Block.isEntryBlock() ||
      LoopHeaders.contains(&Block))
    return false;
  // Threads must reconverge before they enter a loop or take its back edge.
  if (LoopHeaders.contains(Branch->getSuccessor(0)) &&
      !Block.getSinglePredecessor())
    return false;
  return TryToSimplifyUncondBranchFromEmptyBlock(&Block);
}

static bool foldCondition(BasicBlock &Block) {
  Instruction *Terminator = Block.getTerminator();
  if (Terminator->getNumSuccessors() > 1 &&
      isa<UndefValue>(Terminator->getOperand(0)))
    Terminator->setOperand(
        0, Constant::getNullValue(Terminator->getOperand(0)->getType()));
  if (auto *Branch = dyn_cast<BranchInst>(Terminator))
    if (Value *X = nullptr; Branch->isConditional() &&
                            match(Branch->getCondition(), m_Not(m_Value(X)))) {
      Branch->setCondition(X);
      Branch->swapSuccessors();
    }
  return ConstantFoldTerminator(&Block, /*DeleteDeadConditions=*/true);
}

/// Applies one simplification to \p Block and its successors, and returns
/// whether the IR changed. Never erases \p Block.
bool BranchSimplifier::simplifyBlock(BasicBlock &Block) {
  if (foldCondition(Block))
    return true;
  if (BasicBlock *Succ = Block.getUniqueSuccessor();
      Succ && MergeBlockIntoPredecessor(Succ))
    return true;
  if (auto *Branch = dyn_cast<BranchInst>(Block.getTerminator());
      Branch && Branch->isConditional() &&
      (flattenBranch(*Branch) || mergeConditions(*Branch, 0) ||
       mergeConditions(*Branch, 1)))
    return true;
  bool Changed = false;
  SmallSetVector<BasicBlock *, 4> Successors(from_range, successors(&Block));
  for (BasicBlock *Succ : Successors)
    Changed |= Succ != &Block && bypassEmptyBlock(*Succ);
  return Changed;
}

PreservedAnalyses SimplifyBranchesPass::run(Function &F,
                                            FunctionAnalysisManager &) {
  bool Changed = false;
  for (bool NeedsIteration = F.size() > 1; NeedsIteration;
       Changed |= NeedsIteration) {
    Changed |= EliminateUnreachableBlocks(F);
    NeedsIteration = false;
    BranchSimplifier Simplifier(F);
    // In reverse postorder, merging a chain of blocks moves each instruction
    // only once.
    SmallVector<WeakVH> Blocks;
    append_range(Blocks, ReversePostOrderTraversal<Function *>(&F));
    // Folding a branch may leave an unreachable cycle, in which definitions
    // need not dominate their uses.
    SmallPtrSet<Value *, 32> Reachable = {&F.getEntryBlock()};
    for (Value *Block : Blocks) {
      if (!Reachable.contains(Block))
        continue;
      while (Simplifier.simplifyBlock(*cast<BasicBlock>(Block)))
        NeedsIteration = true;
      Reachable.insert_range(successors(cast<BasicBlock>(Block)));
    }
  }
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
