//===- Simplify.cpp - Instruction folding, peepholes and CSE --------------===//

#include "Transforms/Optimize/Simplify.h"
#include "Analysis/Address.h"
#include "Analysis/FoldedForm.h"
#include "Analysis/MemoryState.h"
#include "Support/IRNames.h"
#include "Transforms/Optimize/Peepholes.h"
#include "Transforms/Optimize/RetainResources.h"
#include "Transforms/Utils/SimplifyOp.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/SimplifyQuery.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace dxfold;

namespace {
/// Treats instructions that compute the same value as equal keys.
struct ExpressionKeyInfo : DenseMapInfo<Instruction *> {
  static unsigned getHashValue(const Instruction *I) {
    uint64_t Hash = I->getOpcode();
    if (const auto *Extract = dyn_cast<ExtractValueInst>(I))
      Hash += Extract->getIndices()[0] << 8;
    // A factor of 1 makes the hash independent of the operand order.
    uint64_t Factor = isa<BinaryOperator>(I) ? 1 : 31;
    for (const Value *V : I->operands())
      Hash = Hash * Factor + DenseMapInfo<const Value *>::getHashValue(V);
    return DenseMapInfo<uint64_t>::getHashValue(Hash);
  }

  static bool isEqual(const Instruction *A, const Instruction *B) {
    if (A == B || B == getEmptyKey() || B == getTombstoneKey() ||
        A == getEmptyKey() || A == getTombstoneKey())
      return A == B;
    if (A->getOpcode() != B->getOpcode())
      return false;
    // A precise copy of an expression must not change how the other is folded.
    if (A->getType() == B->getType() && A->getType()->isFloatingPointTy() &&
        (isa<BinaryOperator>(A) || isPureOp(*A)) &&
        A->hasAllowReassoc() != B->hasAllowReassoc())
      return false;
    // FAdd is not commuted, because its operand order determines the order of
    // the terms in a dot product.
    return A->isIdenticalToWhenDefined(B) ||
           (isa<BinaryOperator>(A) && A->isCommutative() &&
            A->getOpcode() != Instruction::FAdd &&
            A->getOperand(0) == B->getOperand(1) &&
            A->getOperand(1) == B->getOperand(0));
  }
};

class Simplifier {
public:
  Simplifier(Function &F, DominatorTree &DT, bool MayReassociate)
      : DT(DT), Query(F.getDataLayout(), nullptr, &DT), Memory(DT),
        Rewriter(F, Query, MayReassociate), MayReassociate(MayReassociate),
        PreciseKind(F.getContext().getMDKindID(PreciseName)),
        AvailableExpressions(256) {}

  void visitBlock(BasicBlock &Block);

  /// The values of overwritten stores whose resources keep their bindings.
  SmallVector<WeakVH> RetainedValues;

private:
  Value *visitInstruction(Instruction &I);
  Value *foldInstruction(Instruction &I);
  void recordBranchCondition(Value *Condition, bool IsTrue, BasicBlock &Block,
                             unsigned Depth = 0);
  void replaceKnownOperands(Instruction &I);
  Instruction *findEquivalentInstruction(Instruction &I);
  bool makeAvailable(Instruction &Candidate, BasicBlock &Block);

  DominatorTree &DT;
  SimplifyQuery Query;
  MemoryState Memory;
  PeepholeRewriter Rewriter;
  bool MayReassociate;
  unsigned PreciseKind;
  /// Maps each expression to the resource memory version that it read.
  DenseMap<Instruction *, unsigned, ExpressionKeyInfo> AvailableExpressions;
  /// Maps a value to the constant that a branch condition implies, and to the
  /// block that dominates the region where this holds.
  DenseMap<Value *, std::pair<ConstantInt *, BasicBlock *>> KnownConstants;
};
} // namespace

/// Returns a preorder of the dominator tree in which only back edges lead to an
/// earlier block. Once an earlier block does not dominate the current block, it
/// dominates no later block either.
static SmallVector<BasicBlock *> computeBlockOrder(Function &F,
                                                   DominatorTree &DT) {
  SmallDenseMap<BasicBlock *, SmallVector<BasicBlock *, 2>> Children;
  for (BasicBlock *Block : post_order(&F))
    if (DomTreeNode *Parent = DT.getNode(Block)->getIDom())
      Children[Parent->getBlock()].push_back(Block);
  SmallVector<BasicBlock *> Order, Stack = {&F.getEntryBlock()};
  while (!Stack.empty()) {
    Order.push_back(Stack.pop_back_val());
    append_range(Stack, Children[Order.back()]);
  }
  return Order;
}

/// Replaces undef operands of \p I with zero. Phis, select arms and stores keep
/// undef, and so do impure ops, where it denotes an absent operand.
static void replaceUndefOperands(Instruction &I) {
  if (isa<PHINode, StoreInst>(I) || !I.getType()->isSingleValueType() ||
      (isa<CallInst>(I) && !isPureOp(I)))
    return;
  for (Use &U : I.operands())
    if (isa<UndefValue>(U) && (!isa<SelectInst>(I) || U.getOperandNo() == 0))
      U.set(Constant::getNullValue(U->getType()));
}

/// Whether \p I only reads a value that is already in a register on the device.
static bool isFreeToHoist(const Instruction &I) {
  if (isa<ExtractValueInst>(I))
    return true;
  return (isPureOp(I) || getOp(&I) == Op::CreateHandle) &&
         all_of(I.operands(), IsaPred<Constant>);
}

/// Returns whether \p Candidate is available in \p Block, after hoisting it to
/// a common dominator if that is safe and profitable.
bool Simplifier::makeAvailable(Instruction &Candidate, BasicBlock &Block) {
  BasicBlock *DefBlock = Candidate.getParent();
  auto *Call = dyn_cast<CallInst>(&Candidate);
  bool IsConvergent = Call && Call->isConvergent();
  // A wave op also reads the set of active lanes, which any branch may change.
  if (IsConvergent && Candidate.mayReadFromMemory())
    return DefBlock == &Block;
  if (DT.dominates(DefBlock, &Block))
    return true;
  if (IsConvergent || Candidate.mayReadFromMemory())
    return false;

  BasicBlock *CommonDominator = DT.findNearestCommonDominator(DefBlock, &Block);
  // A handle's index may be uniform in each successor but not in the dominator.
  bool IsInBothSuccessors =
      getOp(&Candidate) != Op::CreateHandle &&
      succ_size(CommonDominator) == 2 &&
      DefBlock->getSinglePredecessor() == CommonDominator &&
      Block.getSinglePredecessor() == CommonDominator;
  auto IsAvailable = [&](Value *V) {
    auto *Definition = dyn_cast<Instruction>(V);
    return !Definition ||
           DT.dominates(Definition->getParent(), CommonDominator);
  };
  if (!(IsInBothSuccessors || isFreeToHoist(Candidate)) ||
      !all_of(Candidate.operands(), IsAvailable))
    return false;
  Candidate.moveBefore(CommonDominator->getTerminator()->getIterator());
  return true;
}

Instruction *Simplifier::findEquivalentInstruction(Instruction &I) {
  unsigned Version = I.mayReadFromMemory() ? Memory.getResourceVersion() : 0;
  auto [It, IsNew] = AvailableExpressions.try_emplace(&I, Version);
  if (IsNew)
    return nullptr;

  Instruction *Candidate = It->first;
  if (It->second != Version || !makeAvailable(*Candidate, *I.getParent())) {
    It->first = &I;
    It->second = Version;
    return nullptr;
  }
  Candidate->andIRFlags(&I);
  if (MDNode *PreciseMD = I.getMetadata(PreciseKind))
    Candidate->setMetadata(PreciseKind, PreciseMD);
  return Candidate;
}

void Simplifier::recordBranchCondition(Value *Condition, bool IsTrue,
                                       BasicBlock &Block, unsigned Depth) {
  constexpr unsigned MaxDepth = 3;
  if (!isa<Instruction>(Condition) || Depth > MaxDepth)
    return;
  KnownConstants[Condition] = {ConstantInt::getBool(Block.getContext(), IsTrue),
                               &Block};
  Value *X = nullptr, *Y = nullptr;
  ConstantInt *C = nullptr;
  if (match(Condition, m_BinOp(IsTrue ? Instruction::And : Instruction::Or,
                               m_Value(X), m_Value(Y)))) {
    recordBranchCondition(X, IsTrue, Block, Depth + 1);
    recordBranchCondition(Y, IsTrue, Block, Depth + 1);
  } else if (match(Condition,
                   m_SpecificICmp(IsTrue ? CmpInst::ICMP_EQ : CmpInst::ICMP_NE,
                                  m_Value(X), m_ConstantInt(C)))) {
    KnownConstants[X] = {C, &Block};
  }
}

void Simplifier::replaceKnownOperands(Instruction &I) {
  if (KnownConstants.empty() || isa<PHINode>(I))
    return;
  for (Use &U : I.operands()) {
    if (isa<Constant>(U) || !U->getType()->isIntegerTy())
      continue;
    auto [C, Scope] = KnownConstants.lookup(U);
    if (C && DT.dominates(Scope, I.getParent()))
      U.set(C);
  }
}

Value *Simplifier::foldInstruction(Instruction &I) {
  if (MayReassociate || !isa<BinaryOperator>(I) || !isa<FPMathOperator>(I) ||
      !I.hasAllowReassoc())
    return simplifyShaderInstruction(I, Query);
  if (Value *Folded = simplifyFiniteMath(I))
    return Folded;
  I.setHasAllowReassoc(false);
  Value *Folded = simplifyShaderInstruction(I, Query);
  I.setHasAllowReassoc(true);
  return Folded;
}

/// DXC removes a groupshared store that \p LaterStore overwrites only if no
/// resource is accessed between them.
static bool isStoreRetainedByDXC(StoreInst &Store, Instruction &LaterStore) {
  constexpr unsigned MaxDistance = 256;
  if (!isGroupShared(Store.getPointerOperand()))
    return false;
  Instruction *I = &Store;
  for (unsigned Distance = 0; I != &LaterStore; I = I->getNextNode())
    if (++Distance == MaxDistance ||
        (getOp(I) && getOperand(cast<CallInst>(*I), Operand::Handle)))
      return true;
  return false;
}

/// Returns the replacement for \p I, or null.
Value *Simplifier::visitInstruction(Instruction &I) {
  if (!isa<FPMathOperator>(I))
    I.dropPoisonGeneratingFlags();
  replaceUndefOperands(I);
  replaceKnownOperands(I);
  if (I.mayWriteToMemory()) {
    if (StoreInst *DeadStore = Memory.visitWrite(I)) {
      if (isStoreRetainedByDXC(*DeadStore, I))
        RetainedValues.push_back(DeadStore->getValueOperand());
      DeadStore->eraseFromParent();
    }
    return nullptr;
  }
  if (I.getType()->isVoidTy() || isa<AllocaInst>(I))
    return nullptr;

  Query.CxtI = &I;
  // LLVM would drop the GEP of a first element, which DXIL needs.
  if (isa<GetElementPtrInst>(I) && isa<AllocaInst>(I.getOperand(0)))
    return findEquivalentInstruction(I);
  if (Value *Folded = foldInstruction(I))
    return Folded;
  if (Value *Rewritten = Rewriter.rewriteInstruction(I))
    return Rewritten;
  if (auto *Load = dyn_cast<LoadInst>(&I))
    return Memory.visitLoad(*Load);
  return isa<PHINode>(I) ? nullptr : findEquivalentInstruction(I);
}

void Simplifier::visitBlock(BasicBlock &Block) {
  Memory.enterBlock(Block);
  if (BasicBlock *Pred = Block.getSinglePredecessor())
    if (auto *Branch = dyn_cast<BranchInst>(Pred->getTerminator());
        Branch && Branch->isConditional())
      recordBranchCondition(Branch->getCondition(),
                            Branch->getSuccessor(0) == &Block, Block);
  EliminateDuplicatePHINodes(&Block);
  for (auto Next = Block.begin(); Next != Block.end();) {
    Instruction &I = *Next++;
    Instruction *Previous = I.getPrevNode();
    if (Value *Replacement = visitInstruction(I))
      I.replaceAllUsesWith(Replacement);
    else
      continue;
    I.eraseFromParent();
    // Visit the instructions that a peephole inserted next.
    Next = Previous ? std::next(Previous->getIterator()) : Block.begin();
  }
  Memory.leaveBlock(Block);
}

PreservedAnalyses SimplifyPass::run(Function &F, FunctionAnalysisManager &FAM) {
  auto &DT = FAM.getResult<DominatorTreeAnalysis>(F);
  DT.updateDFSNumbers();
  Simplifier S(F, DT, Reassociation == FloatReassociation::Allowed);
  for (BasicBlock *Block : computeBlockOrder(F, DT))
    S.visitBlock(*Block);
  retainOverwrittenResources(F, S.RetainedValues);
  return preserveCFG();
}
