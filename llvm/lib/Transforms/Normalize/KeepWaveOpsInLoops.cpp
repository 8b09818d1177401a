//===- KeepWaveOpsInLoops.cpp - Keeps the code before a break in its loop -===//

#include "Transforms/Normalize/KeepWaveOpsInLoops.h"
#include "Analysis/FoldedForm.h"
#include "Transforms/Utils/UnrollHints.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace dxfold;

using BlockSet = SmallPtrSet<const BasicBlock *, 16>;

/// Finds the blocks that call a wave op, directly or not, and their functions.
static SmallVector<Function *> collectWaveOpCallers(Module &M,
                                                    BlockSet &Blocks) {
  SetVector<Function *> Callers;
  for (Function &F : M)
    if (!F.use_empty() && isWaveOp(*F.user_back()))
      Callers.insert(&F);
  size_t DeclarationCount = Callers.size();
  for (size_t I = 0; I < Callers.size(); ++I) {
    for (User *U : Callers[I]->users()) {
      if (auto *Call = dyn_cast<CallInst>(U)) {
        Blocks.insert(Call->getParent());
        Callers.insert(Call->getFunction());
      }
    }
  }
  return SmallVector<Function *>(drop_begin(Callers, DeclarationCount));
}

/// Whether \p I can read the result of a wave op, directly or through memory.
static bool mayUseWaveResult(const Instruction &I) {
  return isa<LoadInst, CallInst>(I);
}

/// If \p L has a wave op, returns the jumps that leave its source-level body
/// after code that is outside \p L in the CFG and may depend on that op.
static SmallVector<Instruction *> findBreaks(const Loop &L,
                                             const BlockSet &WaveBlocks) {
  BlockSet ExitBlocks;
  SmallSetVector<BasicBlock *, 8> DependentBlocks;
  bool HasWaveOp = false;
  unsigned RemainingBlocks = L.getNumBlocks();
  for (BasicBlock *Block = L.getHeader(); Block && RemainingBlocks;
       Block = Block->getNextNode()) {
    HasWaveOp |= WaveBlocks.contains(Block);
    if (L.contains(Block))
      --RemainingBlocks;
    else if (ExitBlocks.insert(Block); any_of(*Block, mayUseWaveResult))
      DependentBlocks.insert(Block);
  }
  if (!HasWaveOp)
    return {};

  SmallVector<Instruction *> Breaks;
  for (size_t I = 0; I < DependentBlocks.size(); ++I) {
    Instruction *Terminator = DependentBlocks[I]->getTerminator();
    if (isa<ReturnInst>(Terminator))
      Breaks.push_back(Terminator);
    for (BasicBlock *Succ : successors(DependentBlocks[I])) {
      if (ExitBlocks.contains(Succ))
        DependentBlocks.insert(Succ);
      else if (Terminator->getNumSuccessors() == 1 && !L.contains(Succ))
        Breaks.push_back(Terminator);
    }
  }
  return Breaks;
}

/// The target of `continue` in \p L. An edge to it keeps the trip count
/// computable.
static BasicBlock *findContinueBlock(const Loop &L, const DominatorTree &DT) {
  BasicBlock *Block = L.getLoopLatch();
  if (!Block)
    return nullptr;
  auto HasDominatedUseInLoop = [&](const Instruction &I) {
    return any_of(I.users(), [&](const User *U) {
      const BasicBlock *Parent = cast<Instruction>(U)->getParent();
      return L.contains(Parent) && DT.dominates(Block, Parent);
    });
  };
  // The step or the condition may have branches of its own.
  for (const DomTreeNode *Ancestor = DT[Block]->getIDom();
       L.contains(Ancestor->getBlock()); Ancestor = Ancestor->getIDom())
    if (isa<PHINode>(Block->front()) ||
        any_of(*Ancestor->getBlock(), HasDominatedUseInLoop))
      Block = Ancestor->getBlock();
  return Block == L.getHeader() ? nullptr : Block;
}

static void addBreakBackEdges(const Loop &L, const DominatorTree &DT,
                              const BlockSet &WaveBlocks) {
  if (isa<PHINode>(L.getHeader()->front()))
    return;
  BasicBlock *Latch = findContinueBlock(L, DT);
  if (!Latch)
    return;
  SmallVector<Instruction *> Breaks = findBreaks(L, WaveBlocks);
  for (Instruction *Terminator : Breaks) {
    BasicBlock *Block = Terminator->getParent();
    // If the jump also leaves an outer loop, that loop finds it in the new
    // block.
    Block->splitBasicBlock(Terminator);
    Instruction *Break = Block->getTerminator();
    IRBuilder<> B(Break);
    B.CreateCondBr(createBreakCondition(B), Break->getSuccessor(0), Latch);
    Break->eraseFromParent();
  }
}

/// Whether the first branch of \p L leads to a `break`, which precedes the
/// latch in the source.
static bool startsWithBreak(const Loop &L) {
  const BasicBlock *Block = L.getHeader();
  while (const BasicBlock *Succ = getFixedSuccessor(*Block)) {
    if (!Succ->getSinglePredecessor())
      return false;
    Block = Succ;
  }
  for (const BasicBlock *Candidate = Block;
       Candidate && Candidate != L.getLoopLatch();
       Candidate = Candidate->getNextNode())
    if (!L.contains(Candidate) && Candidate->getSinglePredecessor() == Block)
      return true;
  return false;
}

PreservedAnalyses KeepWaveOpsInLoopsPass::run(Module &M,
                                              ModuleAnalysisManager &MAM) {
  auto &FAM = MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  BlockSet WaveBlocks;
  for (Function *F : collectWaveOpCallers(M, WaveBlocks)) {
    if (F->size() == 1)
      continue;
    LoopInfo &LI = FAM.getResult<LoopAnalysis>(*F);
    auto &DT = FAM.getResult<DominatorTreeAnalysis>(*F);
    SmallVector<Loop *, 4> Loops = LI.getLoopsInPreorder();
    // DXC initially adds a never-taken edge to every `break` in such a
    // function, so it cannot use a `break` as the exit test of an unrolled
    // loop.
    if (any_of(instructions(*F), isWaveOp))
      for (Loop *L : Loops)
        if (startsWithBreak(*L))
          makeUnrollingOptional(*L);
    for (Loop *L : reverse(Loops))
      addBreakBackEdges(*L, DT, WaveBlocks);
  }
  return PreservedAnalyses::none();
}
