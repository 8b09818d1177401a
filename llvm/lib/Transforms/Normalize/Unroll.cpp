//===- Unroll.cpp - Unrolls [unroll] loops --------------------------------===//

#include "Transforms/Normalize/Unroll.h"
#include "Analysis/FoldedForm.h"
#include "Support/Diagnostics.h"
#include "Support/IRNames.h"
#include "Transforms/Normalize/Cloner.h"
#include "Transforms/Normalize/PropagateConstants.h"
#include "Transforms/Utils/HandleUtils.h"
#include "Transforms/Utils/UnrollHints.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopIterator.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/IR/Dominators.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;
using namespace dxfold;

/// The iteration limit for a loop whose trip count is not known in advance.
static constexpr uint64_t MaxIterations = 1024;
/// The limit on consecutive iterations in which no condition is folded.
static constexpr uint64_t MaxIterationsWithoutFold = 64;
/// Optional unrolling does not grow a function beyond this many instructions.
static constexpr uint64_t MaxOptionalSize = MaxFunctionSize / 4;

namespace {
/// The analysis results that unrolling needs, computed in advance because
/// unrolling invalidates all analyses.
struct UnrollPlan {
  BasicBlock *Preheader = nullptr;
  /// The back edge that has the hint.
  Instruction *Latch = nullptr;
  DebugLoc StartLoc;
  /// Starts with the header, and ends with the exit blocks that are also
  /// cloned.
  SmallVector<BasicBlock *> Blocks;
  /// Unless the loop ends earlier, TestBlock branches to Exit in LastIteration.
  BasicBlock *TestBlock = nullptr;
  BasicBlock *Exit = nullptr;
  uint64_t LastIteration = 0;
  /// The conditions of the edges that only keep exit code in the loop.
  SmallVector<Instruction *, 2> BreakConditions;
  bool IsOptional = false;
};

/// Each strategy is tried when the preceding strategies make no progress.
enum class UnrollStrategy { Outermost, TripCounts, Innermost };

class Unroller {
public:
  Unroller(Function &F, FunctionAnalysisManager &FAM) : F(F), FAM(FAM) {}

  bool unrollLoops(UnrollStrategy Strategy);
  void reportFailures();

private:
  bool collectLoops(Loop &L, UnrollStrategy Strategy,
                    SmallVectorImpl<Loop *> &Candidates);
  UnrollPlan computePlan(Loop &L, UnrollStrategy Strategy);
  bool unrollLoop(const UnrollPlan &P);

  Function &F;
  FunctionAnalysisManager &FAM;
  uint64_t FunctionSize = 0;
};
} // namespace

static MDNode *findHint(const Instruction &Latch, StringRef Name) {
  return findOptionMDForLoopID(Latch.getMetadata(LLVMContext::MD_loop), Name);
}

static Instruction *findMarkedLatch(const Loop &L) {
  for (BasicBlock *Pred : predecessors(L.getHeader()))
    if (L.contains(Pred) && hasUnrollRequest(Pred))
      return Pred->getTerminator();
  return nullptr;
}

static Instruction *getBreakCondition(BasicBlock &Block) {
  auto *Branch = dyn_cast<BranchInst>(Block.getTerminator());
  if (!Branch || Branch->isUnconditional())
    return nullptr;
  auto *Condition = dyn_cast<Instruction>(Branch->getCondition());
  return Condition && isBreakCondition(*Condition) ? Condition : nullptr;
}

/// Returns the block with the loop's condition: an exiting block that executes
/// in every iteration.
static BasicBlock *findExitTest(const Loop &L, const DominatorTree &DT) {
  SmallVector<BasicBlock *, 2> Latches;
  L.getLoopLatches(Latches);
  BasicBlock *Block = Latches.front();
  for (BasicBlock *Latch : Latches)
    Block = DT.findNearestCommonDominator(Block, Latch);
  BasicBlock *TestBlock = nullptr;
  for (; L.contains(Block); Block = DT[Block]->getIDom()->getBlock()) {
    if (L.isLoopExiting(Block) && isa<BranchInst>(Block->getTerminator()) &&
        !getBreakCondition(*Block)) {
      TestBlock = Block;
      if (Block == L.getLoopLatch())
        break;
    }
  }
  return TestBlock;
}

/// DXC also reports no error for a loop that has no exit test.
static bool isUnrollOptional(const Loop &L, const DominatorTree &DT) {
  return findHint(*findMarkedLatch(L), OptionalUnrollName) ||
         !findExitTest(L, DT);
}

static void deferUnrollToDriver(Instruction &Latch) {
  LLVMContext &Context = Latch.getContext();
  MDNode *DeferredHint =
      MDNode::get(Context, MDString::get(Context, DeferredUnrollName));
  Latch.setMetadata(LLVMContext::MD_loop,
                    makePostTransformationMetadata(
                        Context, Latch.getMetadata(LLVMContext::MD_loop),
                        {"llvm.loop.unroll.", OptionalUnrollName},
                        DeferredHint));
}

/// Whether \p V may be a constant in a copy of an iteration of \p L.
static bool mayBecomeConstant(Value *V, const Loop &L,
                              SmallDenseMap<Value *, bool, 16> &Cache) {
  constexpr unsigned MaxValues = 256;
  auto *I = dyn_cast<Instruction>(V);
  if (!I)
    return isa<Constant>(V);
  if (!L.contains(I) || (isa<CallInst>(I) && !isPureOp(*I)))
    return false;
  auto [It, IsNew] = Cache.try_emplace(V, true);
  if (!IsNew || Cache.size() > MaxValues)
    return It->second;
  auto MayBecomeConstant = [&](Value *Input) {
    return mayBecomeConstant(Input, L, Cache);
  };
  // One operand of `&&` or `||` can determine the result.
  bool Result =
      I->getType()->isIntegerTy(1) && !isa<CmpInst>(I)
          ? any_of(I->operand_values(),
                   [&](Value *Input) {
                     return !isa<Constant>(Input) && MayBecomeConstant(Input);
                   })
          : all_of(I->operand_values(), MayBecomeConstant);
  return Cache[V] = Result;
}

/// A cheap test that avoids cloning a loop whose bound is a run-time value.
static bool mayHaveConstantBound(const Loop &L, const DominatorTree &DT,
                                 const LoopInfo &LI) {
  SmallVector<BasicBlock *, 4> ExitingBlocks;
  L.getExitingBlocks(ExitingBlocks);
  SmallDenseMap<Value *, bool, 16> Cache;
  SmallPtrSet<BasicBlock *, 16> Visited;
  for (BasicBlock *Block : ExitingBlocks)
    for (; L.contains(Block) && Visited.insert(Block).second;
         Block = DT[Block]->getIDom()->getBlock())
      if (LI.getLoopFor(Block) == &L && succ_size(Block) > 1 &&
          mayBecomeConstant(Block->getTerminator()->getOperand(0), L, Cache))
        return true;
  return false;
}

/// Returns whether \p L or a loop in it is a candidate for unrolling.
bool Unroller::collectLoops(Loop &L, UnrollStrategy Strategy,
                            SmallVectorImpl<Loop *> &Candidates) {
  auto &DT = FAM.getResult<DominatorTreeAnalysis>(F);
  bool IsMarked = findMarkedLatch(L) &&
                  (!isUnrollOptional(L, DT) ||
                   mayHaveConstantBound(L, DT, FAM.getResult<LoopAnalysis>(F)));
  bool HasMarkedSubLoop = false;
  if (!IsMarked || Strategy == UnrollStrategy::Innermost)
    for (Loop *Inner : L)
      HasMarkedSubLoop |= collectLoops(*Inner, Strategy, Candidates);
  if (IsMarked && !HasMarkedSubLoop)
    Candidates.push_back(&L);
  return IsMarked || HasMarkedSubLoop;
}

bool dxfold::markCountedLoop(Loop &L, FunctionAnalysisManager &FAM,
                             uint64_t &RemainingCost) {
  Function &F = *L.getHeader()->getParent();
  BasicBlock *TestBlock =
      findExitTest(L, FAM.getResult<DominatorTreeAnalysis>(F));
  if (!TestBlock || hasUnrollTransformation(&L) != TM_Unspecified)
    return false;
  unsigned Count =
      FAM.getResult<ScalarEvolutionAnalysis>(F).getSmallConstantTripCount(
          &L, TestBlock);
  uint64_t Cost = 0;
  for (const BasicBlock *Block : L.blocks())
    Cost += Block->size() * Count;
  if (!Count || Cost > RemainingCost)
    return false;
  RemainingCost -= Cost;
  addStringMetadataToLoop(&L, "llvm.loop.unroll.count", Count);
  return true;
}

/// Whether \p I would change if the iterations that reach it were merged.
static bool needsPerIterationCopy(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  if (!Call)
    return false;
  if (isHandleCast(Call))
    return Call->getArgOperand(0)->getType()->isVectorTy();
  return Call->isConvergent();
}

/// The code before a `break` or a `return` is part of an iteration in the
/// source, though not of LLVM's loop.
static void addExitBlocks(UnrollPlan &P, BasicBlock *Exit,
                          const DominatorTree &DT, const LoopInfo &LI) {
  constexpr unsigned MaxBlocks = 32;
  SmallSetVector<BasicBlock *, 8> Region;
  Region.insert(Exit);
  for (unsigned I = 0; I < Region.size(); ++I) {
    if (I == MaxBlocks || LI.isLoopHeader(Region[I]) ||
        Region[I]->getTerminator()->hasMetadata(LLVMContext::MD_loop))
      return;
    for (const DomTreeNode *Child : *DT[Region[I]])
      Region.insert(Child->getBlock());
  }
  if (none_of(Region,
              [](BasicBlock *B) { return any_of(*B, needsPerIterationCopy); }))
    return;
  SmallPtrSet<BasicBlock *, 8> ExternalBlocks;
  for (BasicBlock *Block : Region)
    for (BasicBlock *Successor : successors(Block))
      if (!Region.contains(Successor))
        ExternalBlocks.insert(Successor);
  size_t First = P.Blocks.size();
  copy(post_order_ext(Exit, ExternalBlocks), std::back_inserter(P.Blocks));
  std::reverse(P.Blocks.begin() + First, P.Blocks.end());
}

UnrollPlan Unroller::computePlan(Loop &L, UnrollStrategy Strategy) {
  auto &DT = FAM.getResult<DominatorTreeAnalysis>(F);
  auto &LI = FAM.getResult<LoopAnalysis>(F);
  UnrollPlan P;
  P.Preheader = L.getLoopPreheader();
  P.Latch = findMarkedLatch(L);
  P.StartLoc = L.getStartLoc();
  LoopBlocksRPO RPOT(&L);
  RPOT.perform(&LI);
  append_range(P.Blocks, RPOT);

  for (BasicBlock *Block : P.Blocks)
    if (Instruction *Condition = getBreakCondition(*Block);
        Condition && L.isLoopExiting(Block))
      P.BreakConditions.push_back(Condition);

  P.IsOptional = isUnrollOptional(L, DT);
  P.TestBlock = findExitTest(L, DT);
  if (P.TestBlock)
    P.Exit = *find_if(successors(P.TestBlock),
                      [&](BasicBlock *Succ) { return !L.contains(Succ); });
  if (!P.IsOptional) {
    if (MDNode *Count = findHint(*P.Latch, "llvm.loop.unroll.count"))
      P.LastIteration =
          mdconst::extract<ConstantInt>(Count->getOperand(1))->getZExtValue() +
          (P.TestBlock != L.getLoopLatch());
    else if (Strategy != UnrollStrategy::Outermost)
      P.LastIteration =
          FAM.getResult<ScalarEvolutionAnalysis>(F).getSmallConstantTripCount(
              &L, P.TestBlock);
  }
  SmallVector<BasicBlock *, 4> Exits;
  L.getUniqueExitBlocks(Exits);
  for (BasicBlock *Exit : Exits)
    if (P.TestBlock && Exit != P.Exit)
      addExitBlocks(P, Exit, DT, LI);
  return P;
}

static void eraseBlocks(ArrayRef<BasicBlock *> Blocks) {
  for (BasicBlock *Block : Blocks)
    Block->dropAllReferences();
  for (BasicBlock *Block : Blocks)
    Block->eraseFromParent();
}

/// Clones iterations until no back edge remains. Returns false if the iteration
/// limit or \p InstructionLimit is exceeded.
static bool cloneIterations(const UnrollPlan &P, Cloner &BlockCloner,
                            uint64_t InstructionLimit) {
  BasicBlock *Header = P.Blocks.front();
  uint64_t LastFoldIteration = 0;
  for (uint64_t Iteration = 1;; ++Iteration) {
    if (Iteration == P.LastIteration)
      BlockCloner.forceBranch(P.TestBlock, P.Exit);
    uint64_t PreviousFoldCount = BlockCloner.FoldedConditionCount;
    BlockCloner.cloneBlocks(P.Blocks, Header);
    if (BlockCloner.getIncomingEdges(Header).empty())
      return true;
    for (const Cloner::Edge &BackEdge : BlockCloner.getIncomingEdges(Header))
      BackEdge.getSourceBlock()->getTerminator()->setMetadata(
          LLVMContext::MD_loop, nullptr);
    if (BlockCloner.FoldedConditionCount != PreviousFoldCount)
      LastFoldIteration = Iteration;
    bool ExceedsIterationLimit =
        Iteration > MaxIterations ||
        Iteration - LastFoldIteration > MaxIterationsWithoutFold;
    if (BlockCloner.InstructionCount > InstructionLimit ||
        (ExceedsIterationLimit && !P.LastIteration))
      return false;
  }
}

/// Adds the edges from the cloned iterations to the phis of the exit blocks.
static void connectExits(const UnrollPlan &P, Cloner &BlockCloner) {
  SmallPtrSet<BasicBlock *, 16> Originals(from_range, P.Blocks);
  for (BasicBlock *Block : P.Blocks) {
    for (BasicBlock *Exit : successors(Block)) {
      if (Originals.contains(Exit))
        continue;
      for (const Cloner::Edge &InEdge : BlockCloner.takeEdges(Exit))
        for (auto [Phi, Incoming] : zip_equal(Exit->phis(), InEdge.Incoming))
          Phi.addIncoming(Incoming, InEdge.getSourceBlock());
      Exit->removePredecessor(Block, /*KeepOneInputPHIs=*/true);
    }
  }
}

bool Unroller::unrollLoop(const UnrollPlan &P) {
  Use &Entry = P.Preheader->getTerminator()->getOperandUse(0);
  SmallVector<BasicBlock *> DeadBlocks = P.Blocks;
  bool IsUnrolled;
  {
    Cloner BlockCloner;
    BlockCloner.addEdge(Entry, P.Preheader);
    for (Instruction *Condition : P.BreakConditions)
      BlockCloner.overrideResult(Condition,
                                 ConstantInt::getTrue(F.getContext()));
    uint64_t MaxSize = P.IsOptional ? MaxOptionalSize : MaxFunctionSize;
    IsUnrolled = FunctionSize < MaxSize &&
                 cloneIterations(P, BlockCloner, MaxSize - FunctionSize);
    if (IsUnrolled || (!P.IsOptional &&
                       FunctionSize + BlockCloner.InstructionCount > MaxSize))
      FunctionSize += BlockCloner.InstructionCount;
    if (IsUnrolled) {
      connectExits(P, BlockCloner);
    } else {
      Entry.set(P.Blocks.front());
      DeadBlocks = std::move(BlockCloner.NewBlocks);
    }
  }
  eraseBlocks(DeadBlocks);
  return IsUnrolled;
}

bool Unroller::unrollLoops(UnrollStrategy Strategy) {
  if (hasErrors(F.getContext()))
    return false;
  FunctionSize = std::min<uint64_t>(F.getInstructionCount(), MaxFunctionSize);
  FAM.invalidate(F, PreservedAnalyses::none());
  auto &DT = FAM.getResult<DominatorTreeAnalysis>(F);
  auto &LI = FAM.getResult<LoopAnalysis>(F);
  SmallVector<Loop *> Loops;
  for (Loop *L : reverse(LI))
    collectLoops(*L, Strategy, Loops);
  if (Loops.empty())
    return false;
  for (Loop *L : Loops) {
    if (!L->getLoopPreheader())
      InsertPreheaderForLoop(L, &DT, &LI, nullptr, /*PreserveLCSSA=*/false);
    formDedicatedExitBlocks(L, &DT, &LI, nullptr, /*PreserveLCSSA=*/false);
  }
  for (Loop *L : Loops)
    formLCSSARecursively(*L, DT, &LI, nullptr);
  SmallVector<UnrollPlan> Plans;
  for (Loop *L : Loops)
    Plans.push_back(computePlan(*L, Strategy));
  FAM.invalidate(F, PreservedAnalyses::none());

  bool Changed = false;
  for (const UnrollPlan &P : Plans) {
    bool IsUnrolled = unrollLoop(P);
    // Deferring a loop makes its subloops candidates.
    Changed |= IsUnrolled || P.IsOptional;
    if (!IsUnrolled && P.IsOptional) {
      deferUnrollToDriver(*P.Latch);
    } else if (!IsUnrolled && FunctionSize >= MaxFunctionSize) {
      P.Latch->setDebugLoc(P.StartLoc);
      report(*P.Latch, {Diag::UnrolledSizeLimit, MaxFunctionSize});
      return false;
    }
  }
  simplifyFunction(F);
  return Changed;
}

void Unroller::reportFailures() {
  FAM.invalidate(F, PreservedAnalyses::none());
  for (Loop *L : FAM.getResult<LoopAnalysis>(F).getLoopsInPreorder()) {
    Instruction *Latch = findMarkedLatch(*L);
    if (!Latch)
      continue;
    if (isUnrollOptional(*L, FAM.getResult<DominatorTreeAnalysis>(F))) {
      deferUnrollToDriver(*Latch);
      continue;
    }
    if (DebugLoc StartLoc = L->getStartLoc())
      Latch->setDebugLoc(StartLoc);
    L->setLoopID(nullptr);
    if (!getModuleInfo(F, FAM).Options.AllowUnrollFailure)
      return report(*Latch, Diag::UnrollFailed);
    report(*Latch, Diag::UnrollFailedWarning);
  }
}

PreservedAnalyses UnrollMarkedLoopsPass::run(Function &F,
                                             FunctionAnalysisManager &FAM) {
  auto HasMarkedLoop = [&] {
    return any_of(make_pointer_range(F), hasUnrollRequest);
  };
  if (!HasMarkedLoop())
    return PreservedAnalyses::all();
  Unroller LoopUnroller(F, FAM);
  while (LoopUnroller.unrollLoops(UnrollStrategy::Outermost) ||
         LoopUnroller.unrollLoops(UnrollStrategy::TripCounts) ||
         LoopUnroller.unrollLoops(UnrollStrategy::Innermost))
    if (!HasMarkedLoop())
      return PreservedAnalyses::none();
  if (!hasErrors(F.getContext()))
    LoopUnroller.reportFailures();
  return PreservedAnalyses::none();
}
