//===- UnrollHints.cpp - Decides which [unroll] attributes are hints ------===//

#include "Transforms/Utils/UnrollHints.h"
#include "Model/ModuleInfo.h"
#include "Model/TargetInfo.h"
#include "Support/IRNames.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsDirectX.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace dxfold;

/// The maximum cost of an exit test that DXC's loop rotation duplicates.
static constexpr unsigned MaxTestCost = 16;
/// The cost of loading a resource variable, and creating and annotating its
/// handle.
static constexpr unsigned HandleCost = 9;
/// HandleCost plus a subscript, at the start of a function that reads a
/// cbuffer.
static constexpr unsigned BlockPointerCost = 13;
/// The maximum cost of an operand of `&&`, `||` or `?:` that DXC speculates.
static constexpr unsigned MaxSpeculatedCost = 2;

bool dxfold::hasUnrollRequest(const BasicBlock *Block) {
  MDNode *LoopID = Block->getTerminator()->getMetadata(LLVMContext::MD_loop);
  return LoopID && (findOptionMDForLoopID(LoopID, "llvm.loop.unroll.full") ||
                    findOptionMDForLoopID(LoopID, "llvm.loop.unroll.enable") ||
                    findOptionMDForLoopID(LoopID, "llvm.loop.unroll.count"));
}

const BasicBlock *dxfold::getFixedSuccessor(const BasicBlock &Block) {
  const auto *Branch = dyn_cast<BranchInst>(Block.getTerminator());
  if (!Branch || Branch->isUnconditional())
    return Block.getSingleSuccessor();
  const auto *Condition = dyn_cast<ConstantInt>(Branch->getCondition());
  return Condition ? Branch->getSuccessor(Condition->isZero()) : nullptr;
}

static unsigned getLibraryCallCost(const CallInst &Call) {
  if (isa<IntrinsicInst>(Call))
    return Call.getIntrinsicID() == Intrinsic::dx_resource_getpointer
               ? BlockPointerCost
               : 0;
  bool IsMethod =
      !Call.arg_empty() && Call.getArgOperand(0)->getType()->isPointerTy();
  // This call converts a ConstantBuffer<T> to its T.
  if (IsMethod && Call.arg_size() == 1 && Call.getType()->isPointerTy())
    return 0;
  // The opcode is one more argument.
  return Call.arg_size() + 2 + (IsMethod ? HandleCost : 0);
}

static unsigned getCost(const Instruction &I) {
  if (const auto *Address = dyn_cast<GetElementPtrInst>(&I))
    return !Address->hasAllConstantIndices();
  if (const auto *Call = dyn_cast<CallInst>(&I))
    return getLibraryCallCost(*Call);
  // DXC converts the result of a comparison to bool twice more.
  if (const auto *Compare = dyn_cast<CmpInst>(&I))
    return match(Compare, m_SpecificICmp(CmpInst::ICMP_NE, m_Value(), m_Zero()))
               ? 1
               : 3;
  if (isa<CastInst>(I) && isa<CmpInst>(I.getOperand(0)))
    return 0;
  return !isa<AllocaInst, PHINode, AddrSpaceCastInst>(I);
}

/// Returns the join block of the branch in \p Block if DXC converts that branch
/// to a select, and then adds the cost of its successors to \p Cost.
static const BasicBlock *findSelectJoin(const BasicBlock &Block,
                                        unsigned &Cost) {
  const BasicBlock *Join = nullptr;
  unsigned TotalCost = 1;
  for (const BasicBlock *Succ : successors(&Block)) {
    if (Succ->getSinglePredecessor()) {
      unsigned SuccCost = 0;
      for (const Instruction &I : drop_end(*Succ)) {
        if (!isSafeToSpeculativelyExecute(&I))
          return nullptr;
        SuccCost += getCost(I);
      }
      if (SuccCost > MaxSpeculatedCost)
        return nullptr;
      TotalCost += SuccCost;
      Succ = Succ->getSingleSuccessor();
    }
    if (!Succ || !isa<PHINode>(Succ->front()) || (Join && Join != Succ))
      return nullptr;
    Join = Succ;
  }
  Cost += Join ? TotalCost : 0;
  return Join;
}

/// Adds to \p Cost the cost of the block that \p Start becomes after inlining
/// and block merging, and returns its terminator. Returns null if the cost
/// exceeds MaxTestCost or the block ends inside a callee.
static const Instruction *computeFirstBlockCost(const BasicBlock &Start,
                                                unsigned &Cost) {
  for (const BasicBlock *Block = &Start;;) {
    for (const Instruction &I : drop_end(*Block)) {
      const auto *Call = dyn_cast<CallInst>(&I);
      const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
      if (!Callee || Callee->isDeclaration()) {
        Cost += getCost(I);
      } else {
        // The temporary increment bounds the recursion for a recursive callee.
        if (++Cost > MaxTestCost ||
            !isa_and_nonnull<ReturnInst>(
                computeFirstBlockCost(Callee->getEntryBlock(), Cost)))
          return nullptr;
        --Cost;
      }
      if (Cost > MaxTestCost)
        return nullptr;
    }
    const BasicBlock *Succ = getFixedSuccessor(*Block);
    if (!Succ)
      Succ = findSelectJoin(*Block, Cost);
    else if (!Succ->getSinglePredecessor())
      Succ = nullptr;
    if (!Succ)
      return Block->getTerminator();
    Block = Succ;
  }
}

static bool hasTestAtBottom(const Loop &L) {
  const BasicBlock *Latch = L.getLoopLatch();
  return Latch && !getFixedSuccessor(*Latch) && L.isLoopExiting(Latch);
}

/// The attribute is on the branch back to the header. DXC removes that branch
/// if it is alone in its block, as after a `while` body that ends in an `if`.
static bool isBackEdgePreserved(const Loop &L) {
  const BasicBlock *Block = L.getLoopLatch();
  while (Block && Block->getSingleSuccessor() && Block->size() == 1)
    Block = Block->getSinglePredecessor();
  return Block && Block->getSingleSuccessor();
}

static bool hasShortTestAtTop(const Loop &L) {
  // The branch itself.
  unsigned Cost = 1;
  const auto *Test =
      dyn_cast_or_null<BranchInst>(computeFirstBlockCost(*L.getHeader(), Cost));
  return Test && L.contains(Test) && L.isLoopExiting(Test->getParent());
}

void dxfold::makeUnrollingOptional(Loop &L) {
  if (hasUnrollTransformation(&L) & TM_Enable)
    addStringMetadataToLoop(&L, OptionalUnrollName.data(), 1);
}

void dxfold::markOptionalUnrolling(Module &M, const ShaderOptions &Options) {
  bool IsAlwaysOptional = getTargetInfo(Options).TreatsUnrollAsHint;
  for (Function &F : M) {
    if (none_of(make_pointer_range(F), hasUnrollRequest))
      continue;
    DominatorTree DT(F);
    LoopInfo LI(DT);
    for (Loop *L : LI.getLoopsInPreorder())
      if (IsAlwaysOptional ||
          !(hasTestAtBottom(*L) ||
            (isBackEdgePreserved(*L) && hasShortTestAtTop(*L))))
        makeUnrollingOptional(*L);
  }
}
