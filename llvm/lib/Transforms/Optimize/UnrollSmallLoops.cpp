//===- UnrollSmallLoops.cpp - Unrolls small loops implicitly --------------===//

#include "Transforms/Optimize/UnrollSmallLoops.h"
#include "Analysis/FoldedForm.h"
#include "Transforms/Normalize/Unroll.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace dxfold;

/// With the costs in getCost(), this approximates DXC's threshold.
static constexpr uint64_t MaxUnrolledCost = 150;
/// The cost of the exit test and the branch, which unrolling removes.
static constexpr uint64_t LoopControlCost = 2;
/// Unrolling a loop may make the bounds of its inner loops constant, or bring
/// its outer loop below the threshold.
static constexpr unsigned MaxRounds = 3;

static bool isInvariant(const Value *V, const Loop &L) {
  const auto *Operator = dyn_cast<BinaryOperator>(V);
  return L.isLoopInvariant(V) ||
         (Operator && L.hasLoopInvariantOperands(Operator));
}

static uint64_t getCost(const Instruction &I, const Loop &L) {
  if (std::optional<Op> Opcode = getOp(&I)) {
    const OpInfo &Info = getOpInfo(*Opcode);
    if (Info.Effect == OpEffect::Fence)
      return MaxUnrolledCost + LoopControlCost + 1;
    // DXC creates a handle for each access, so the access includes its cost.
    if (*Opcode == Op::CreateHandle)
      return 0;
    uint64_t Cost = 2;
    for (OpOperand Parameter : Info.Operands)
      Cost += Parameter.Type == OpType::Handle ? 5 : 1;
    return Cost;
  }
  // The unrolled iterations share loop-invariant arithmetic.
  if (isa<BinaryOperator>(I) &&
      all_of(I.operands(), [&](Value *V) { return isInvariant(V, L); }))
    return 0;
  // A local array is promoted once its indices are constant.
  if (isa<GetElementPtrInst>(I) && isa<AllocaInst>(I.getOperand(0)))
    return 0;
  if (isa<ZExtInst>(I) && isa<CmpInst>(I.getOperand(0)))
    return 0;
  const auto *Branch = dyn_cast<BranchInst>(&I);
  return !isa<PHINode, BitCastInst>(I) &&
         !(Branch && Branch->isUnconditional());
}

static uint64_t getIterationCost(const Loop &L) {
  uint64_t Cost = 0;
  for (const BasicBlock *Block : L.blocks()) {
    for (const Instruction &I : *Block)
      Cost += getCost(I, L);
    if (Cost > MaxUnrolledCost + LoopControlCost)
      break;
  }
  return std::max(Cost, LoopControlCost + 1) - LoopControlCost;
}

/// Maps each value to its constant in one iteration, or to null if it is not
/// constant.
using IterationValues = SmallDenseMap<Value *, Constant *, 16>;

static Constant *evaluateInIteration(Value *V, const Loop &L,
                                     IterationValues &Values) {
  if (isa<ConstantInt, ConstantFP>(V))
    return cast<Constant>(V);
  if (auto It = Values.find(V); It != Values.end())
    return It->second;
  auto *I = dyn_cast<Instruction>(V);
  if (!isa_and_nonnull<BinaryOperator, CmpInst, CastInst, SelectInst>(I) ||
      !L.contains(I))
    return nullptr;
  // Either operand of `k < 3 && more` may end the loop.
  Value *X = nullptr, *Y = nullptr;
  if (match(I, m_LogicalAnd(m_Value(X), m_Value(Y))))
    for (Value *Input : {X, Y})
      if (Constant *C = evaluateInIteration(Input, L, Values);
          C && C->isNullValue())
        return Values[V] = C;
  SmallVector<Constant *, 3> Operands;
  for (Value *Input : I->operands())
    if (!Operands.emplace_back(evaluateInIteration(Input, L, Values)))
      return Values[V] = nullptr;
  return Values[V] = ConstantFoldInstOperands(I, Operands, I->getDataLayout());
}

/// Returns the maximum number of times that \p Test executes, or zero if that
/// is unknown or exceeds \p Limit. ScalarEvolution is not used, because its
/// time and recursion depth grow with the number of preceding loops.
static unsigned computeTestCount(const Loop &L, BranchInst &Test,
                                 unsigned Limit) {
  IterationValues Values;
  BasicBlock *Pred = L.getLoopPredecessor();
  for (unsigned Count = 1; Pred && Count <= Limit; ++Count) {
    IterationValues NextValues;
    for (PHINode &Phi : L.getHeader()->phis())
      NextValues[&Phi] =
          evaluateInIteration(Phi.getIncomingValueForBlock(Pred), L, Values);
    Values = std::move(NextValues);
    auto *Condition = dyn_cast_or_null<ConstantInt>(
        evaluateInIteration(Test.getCondition(), L, Values));
    if (Condition && !L.contains(Test.getSuccessor(Condition->isZero())))
      return Count;
    Pred = L.getLoopLatch();
  }
  return 0;
}

static bool markSmallLoop(Loop &L) {
  BasicBlock *Latch = L.getLoopLatch();
  if (!Latch || hasUnrollTransformation(&L) != TM_Unspecified)
    return false;
  // Unrolling a single iteration never increases the code size.
  uint64_t MaxIterations = std::max<uint64_t>(
      1, (MaxUnrolledCost - LoopControlCost) / getIterationCost(L));
  for (BasicBlock *Block : {L.getHeader(), Latch}) {
    auto *Test = dyn_cast<BranchInst>(Block->getTerminator());
    if (!Test || !L.isLoopExiting(Block))
      continue;
    // A test in the header executes once more than the body.
    if (unsigned TestCount =
            computeTestCount(L, *Test, MaxIterations + (Block != Latch))) {
      addStringMetadataToLoop(&L, "llvm.loop.unroll.count", TestCount);
      return true;
    }
  }
  return false;
}

/// Marks the innermost loops that qualify, and returns whether there were any.
static bool markLoops(ArrayRef<Loop *> Loops) {
  bool Changed = false;
  for (Loop *L : Loops)
    Changed |= markLoops(L->getSubLoops()) || markSmallLoop(*L);
  return Changed;
}

PreservedAnalyses UnrollSmallLoopsPass::run(Function &F,
                                            FunctionAnalysisManager &FAM) {
  for (unsigned Round = 0; Round < MaxRounds && F.size() > 1; ++Round) {
    if (!markLoops(FAM.getResult<LoopAnalysis>(F).getTopLevelLoops()))
      break;
    FAM.invalidate(F, UnrollMarkedLoopsPass().run(F, FAM));
  }
  return PreservedAnalyses::all();
}
