//===- PropagateLoopConstants.cpp - Propagates loop constants -------------===//
//
// Each iteration of the solver assumes that the candidate phis keep their
// initial values, and rejects each phi that has a different incoming value on a
// feasible back edge. The assumptions hold once an iteration rejects no phi.
//
//===----------------------------------------------------------------------===//

#include "Transforms/Optimize/PropagateLoopConstants.h"
#include "Analysis/FoldedForm.h"
#include "Transforms/Normalize/PropagateConstants.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/InstructionSimplify.h"

using namespace llvm;
using namespace dxfold;

/// The solver does not resolve a longer chain of dependent phis.
static constexpr unsigned MaxIterations = 8;

namespace {
class LoopConstantSolver {
public:
  explicit LoopConstantSolver(Function &F);

  bool hasCandidates() const;
  /// Returns whether all assumptions held.
  bool runIteration(ArrayRef<BasicBlock *> Blocks);
  void replaceCandidates();

private:
  Constant *getConstant(Value *V) const;
  Constant *evaluatePhi(PHINode &Phi) const;
  Constant *evaluateInstruction(Instruction &I) const;
  bool markEdgeFeasible(BasicBlock *From, BasicBlock *To);

  SmallPtrSet<const BasicBlock *, 8> Headers;
  SmallPtrSet<PHINode *, 16> Candidates;
  /// The state of the current iteration.
  DenseMap<Value *, Constant *> Constants;
  DenseSet<std::pair<BasicBlock *, BasicBlock *>> FeasibleEdges;
  SmallPtrSet<BasicBlock *, 32> Reachable;
};
} // namespace

/// Most phis are counters or sums. Excluding them usually avoids running the
/// solver.
static bool isAccumulator(const PHINode &Phi) {
  return any_of(Phi.incoming_values(), [&](const Value *V) {
    const auto *Step = dyn_cast<BinaryOperator>(V);
    return Step && Step->getOperand(0) == &Phi &&
           is_contained({Instruction::Add, Instruction::Sub, Instruction::FAdd,
                         Instruction::FSub},
                        Step->getOpcode());
  });
}

LoopConstantSolver::LoopConstantSolver(Function &F) {
  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> BackEdges;
  FindFunctionBackedges(F, BackEdges);
  Headers.insert_range(make_second_range(BackEdges));
  for (BasicBlock &Block : F)
    if (Headers.contains(&Block))
      for (PHINode &Phi : Block.phis())
        if (!isAccumulator(Phi))
          Candidates.insert(&Phi);
}

bool LoopConstantSolver::hasCandidates() const {
  return any_of(Candidates, [](const PHINode *Phi) {
    return any_of(Phi->incoming_values(), IsaPred<ConstantInt, ConstantFP>);
  });
}

Constant *LoopConstantSolver::getConstant(Value *V) const {
  return isa<ConstantInt, ConstantFP>(V) ? cast<Constant>(V)
                                         : Constants.lookup(V);
}

Constant *LoopConstantSolver::evaluatePhi(PHINode &Phi) const {
  if (Headers.contains(Phi.getParent()) && !Candidates.contains(&Phi))
    return nullptr;
  Constant *CommonValue = nullptr;
  for (auto [Pred, Incoming] : zip_equal(Phi.blocks(), Phi.incoming_values())) {
    if (!FeasibleEdges.contains({Pred, Phi.getParent()}))
      continue;
    Constant *C = getConstant(Incoming);
    if (!C || (CommonValue && CommonValue != C))
      return nullptr;
    CommonValue = C;
  }
  return CommonValue;
}

Constant *LoopConstantSolver::evaluateInstruction(Instruction &I) const {
  if (auto *Phi = dyn_cast<PHINode>(&I))
    return evaluatePhi(*Phi);
  if (!isa<BinaryOperator, UnaryOperator, CmpInst, CastInst, SelectInst>(I) ||
      none_of(I.operands(), [&](Value *V) { return Constants.contains(V); }))
    return nullptr;
  SmallVector<Value *, 3> Operands(I.operands());
  for (Value *&Input : Operands)
    if (Constant *C = Constants.lookup(Input))
      Input = C;
  // DXC folds only logic ops and selects when some operand is not constant, so
  // it keeps the resources that a product with a zero accumulator reads.
  if (!I.isBitwiseLogicOp() && !isa<SelectInst>(I) &&
      !all_of(Operands, IsaPred<Constant>))
    return nullptr;
  Value *Result = simplifyInstructionWithOperands(
      &I, Operands, SimplifyQuery(I.getDataLayout()).getWithoutUndef());
  return Result ? getConstant(Result) : nullptr;
}

/// Returns false if the edge contradicts an assumption.
bool LoopConstantSolver::markEdgeFeasible(BasicBlock *From, BasicBlock *To) {
  FeasibleEdges.insert({From, To});
  Reachable.insert(To);
  bool IsConsistent = true;
  // A phi has a value only if this iteration has already visited its block.
  for (PHINode &Phi : To->phis())
    if (Constant *AssumedValue = Constants.lookup(&Phi);
        AssumedValue &&
        AssumedValue != getConstant(Phi.getIncomingValueForBlock(From))) {
      Candidates.erase(&Phi);
      IsConsistent = false;
    }
  return IsConsistent;
}

bool LoopConstantSolver::runIteration(ArrayRef<BasicBlock *> Blocks) {
  Constants.clear();
  FeasibleEdges.clear();
  Reachable = {Blocks.front()};
  bool IsConsistent = true;
  for (BasicBlock *Block : Blocks) {
    if (!Reachable.contains(Block))
      continue;
    for (Instruction &I : *Block)
      if (Constant *C = evaluateInstruction(I))
        Constants[&I] = C;
    Instruction &Branch = *Block->getTerminator();
    Constant *Condition = Branch.getNumSuccessors() > 1
                              ? getConstant(Branch.getOperand(0))
                              : nullptr;
    if (Condition)
      IsConsistent &=
          markEdgeFeasible(Block, findConstantSuccessor(Branch, Condition));
    else
      for (BasicBlock *Succ : successors(Block))
        IsConsistent &= markEdgeFeasible(Block, Succ);
  }
  return IsConsistent;
}

void LoopConstantSolver::replaceCandidates() {
  for (PHINode *Phi : Candidates)
    if (Constant *C = Constants.lookup(Phi)) {
      Phi->replaceAllUsesWith(C);
      Phi->eraseFromParent();
    }
}

PreservedAnalyses PropagateLoopConstantsPass::run(Function &F,
                                                  FunctionAnalysisManager &) {
  if (F.size() == 1)
    return PreservedAnalyses::all();
  LoopConstantSolver Solver(F);
  if (!Solver.hasCandidates())
    return PreservedAnalyses::all();
  SmallVector<BasicBlock *> Blocks =
      to_vector(ReversePostOrderTraversal<Function *>(&F));
  for (unsigned I = 0; I < MaxIterations && Solver.hasCandidates(); ++I) {
    if (Solver.runIteration(Blocks)) {
      Solver.replaceCandidates();
      return preserveCFG();
    }
  }
  return PreservedAnalyses::all();
}
