//===- Structurizer.cpp - Builds structured control flow for SPIR-V -------===//
//
// The function is rebuilt from its entry block. Phis are first demoted to
// variables, so that a block's instructions can move freely. The original
// blocks keep their terminators and represent the CFG. A block is emitted once
// all its incoming forward edges have been merged into one region exit.
//
//===----------------------------------------------------------------------===//

#include "Target/SPIRV/Structurizer.h"
#include "Analysis/FoldedForm.h"
#include "Support/IRNames.h"
#include "Transforms/Normalize/Promote.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace dxfold;
using namespace dxfold::spirv;

/// The code after an early exit is nested in its construct. From this depth on,
/// it follows the construct instead, because SPIR-V limits the nesting depth
/// and drivers process constructs recursively.
static constexpr unsigned MaxDepth = 48;

namespace {
/// The exit of an emitted region, where emission continues.
struct RegionExit {
  /// Has no terminator yet. Null if the exit is unreachable.
  BasicBlock *Block = nullptr;
  /// The original successor blocks, each with its number of merged edges. If
  /// there are several, Selector holds the block number of the lane's target.
  SmallMapVector<BasicBlock *, unsigned, 2> Targets;

  void addTargets(const RegionExit &Other) {
    for (auto [Target, EdgeCount] : Other.Targets)
      Targets[Target] += EdgeCount;
  }
};

class Structurizer {
public:
  explicit Structurizer(Function &F) : F(F), B(F.getContext()), DT(F), LI(DT) {}
  ConstructMap run();

private:
  BasicBlock *createBlock() {
    return BasicBlock::Create(F.getContext(), "", &F);
  }
  AllocaInst *createVariable(Type *Ty);
  void demotePhis();
  void countForwardEdges();
  bool isLoopExit(BasicBlock *Target) const {
    return CurrentLoop && !CurrentLoop->contains(Target);
  }
  bool isReadyToEmit(BasicBlock *Target, unsigned EdgeCount) const;
  void emitSelectorStore(BasicBlock *InsertBB, BasicBlock *Target);
  RegionExit emitSequence(RegionExit Exit);
  RegionExit emitGuardedTarget(RegionExit Exit, BasicBlock *Target);
  RegionExit emitTarget(BasicBlock *InsertBB, BasicBlock *Target,
                        unsigned EdgeCount);
  RegionExit emitLoop(BasicBlock *InsertBB, Loop &L);
  RegionExit emitBlock(BasicBlock *InsertBB, BasicBlock *OldBB);
  RegionExit emitBranchArms(Instruction &Branch);
  RegionExit emitMergeBlock(BasicBlock *Header, ArrayRef<RegionExit> Arms,
                            uint32_t Control);
  void restoreDominance();
  void removeEmptyArms();

  Function &F;
  IRBuilder<> B;
  DominatorTree DT;
  LoopInfo LI;
  ConstructMap Result;
  BasicBlock *Entry = nullptr;
  /// The successor of every returning block.
  BasicBlock *ExitSentinel = nullptr;
  AllocaInst *Selector = nullptr;
  DenseMap<BasicBlock *, unsigned> ForwardEdges;
  /// The loop that is being emitted, and the exit edges emitted so far.
  Loop *CurrentLoop = nullptr;
  RegionExit *LoopExit = nullptr;
  unsigned Depth = 0;
};
} // namespace

AllocaInst *Structurizer::createVariable(Type *Ty) {
  return IRBuilder<>(Entry, Entry->begin()).CreateAlloca(Ty);
}

void Structurizer::demotePhis() {
  for (BasicBlock &Block : F) {
    for (PHINode &Phi : make_early_inc_range(Block.phis())) {
      AllocaInst *Variable = createVariable(Phi.getType());
      for (auto [V, Pred] : zip(Phi.incoming_values(), Phi.blocks()))
        IRBuilder<>(Pred->getTerminator()).CreateStore(V, Variable);
      Phi.replaceAllUsesWith(IRBuilder<>(&Block, Block.getFirstNonPHIIt())
                                 .CreateLoad(Phi.getType(), Variable));
      Phi.eraseFromParent();
    }
  }
}

static SmallSetVector<BasicBlock *, 4> getUniqueSuccessors(BasicBlock *Block) {
  return {succ_begin(Block), succ_end(Block)};
}

void Structurizer::countForwardEdges() {
  for (BasicBlock &Block : F) {
    if (isa_and_present<ReturnInst>(Block.getTerminator()))
      ++ForwardEdges[ExitSentinel];
    for (BasicBlock *Target : getUniqueSuccessors(&Block))
      if (!LI.isLoopHeader(Target) || !LI.getLoopFor(Target)->contains(&Block))
        ++ForwardEdges[Target];
  }
}

bool Structurizer::isReadyToEmit(BasicBlock *Target, unsigned EdgeCount) const {
  if (isLoopExit(Target))
    return true;
  return Target != ExitSentinel &&
         (!CurrentLoop || Target != CurrentLoop->getHeader()) &&
         EdgeCount == ForwardEdges.lookup(Target);
}

void Structurizer::emitSelectorStore(BasicBlock *InsertBB, BasicBlock *Target) {
  B.SetInsertPoint(InsertBB);
  B.CreateStore(B.getInt32(Target->getNumber()), Selector);
}

/// Emits the targets of \p Exit, and their successors, while any is ready.
RegionExit Structurizer::emitSequence(RegionExit Exit) {
  while (Exit.Block && Depth < MaxDepth) {
    auto *Next = find_if(Exit.Targets, [&](const auto &Target) {
      return isReadyToEmit(Target.first, Target.second);
    });
    if (Next == Exit.Targets.end())
      break;
    auto [Target, EdgeCount] = *Next;
    Exit = Exit.Targets.size() == 1
               ? emitTarget(Exit.Block, Target, EdgeCount)
               : emitGuardedTarget(std::move(Exit), Target);
  }
  return Exit;
}

/// Emits \p Target under the condition that Selector equals its block number.
RegionExit Structurizer::emitGuardedTarget(RegionExit Exit,
                                           BasicBlock *Target) {
  BasicBlock *Header = Exit.Block, *ThenBB = createBlock();
  unsigned EdgeCount = Exit.Targets[Target];
  Exit.Targets.erase(Target);
  SaveAndRestore DepthScope(Depth, Depth + 1);
  RegionExit Arm = emitSequence(emitTarget(ThenBB, Target, EdgeCount));
  Exit.Block = createBlock();
  B.SetInsertPoint(Header);
  B.CreateCondBr(B.CreateICmpEQ(B.CreateLoad(B.getInt32Ty(), Selector),
                                B.getInt32(Target->getNumber())),
                 ThenBB, Exit.Block);
  return emitMergeBlock(Header, {Arm, Exit}, spv::SelectionControlMaskNone);
}

RegionExit Structurizer::emitMergeBlock(BasicBlock *Header,
                                        ArrayRef<RegionExit> Arms,
                                        uint32_t Control) {
  RegionExit Merged{createBlock()};
  for (const RegionExit &Arm : Arms)
    Merged.addTargets(Arm);
  for (const RegionExit &Arm : Arms) {
    if (!Arm.Block)
      continue;
    if (Arm.Targets.size() == 1 && Merged.Targets.size() > 1)
      emitSelectorStore(Arm.Block, Arm.Targets.front().first);
    BranchInst::Create(Merged.Block, Arm.Block);
  }
  Result[Header] = {Merged.Block, nullptr, Control};
  return Merged;
}

RegionExit Structurizer::emitTarget(BasicBlock *InsertBB, BasicBlock *Target,
                                    unsigned EdgeCount) {
  if (isLoopExit(Target)) {
    emitSelectorStore(InsertBB, Target);
    BranchInst::Create(LoopExit->Block, InsertBB);
    LoopExit->Targets[Target] += EdgeCount;
    return {};
  }
  return LI.isLoopHeader(Target) ? emitLoop(InsertBB, *LI.getLoopFor(Target))
                                 : emitBlock(InsertBB, Target);
}

static uint32_t getLoopControl(const Loop &L) {
  if (findOptionMDForLoop(&L, "llvm.loop.unroll.disable"))
    return spv::LoopControlDontUnrollMask;
  return L.getLoopID() ? spv::LoopControlUnrollMask : spv::LoopControlMaskNone;
}

RegionExit Structurizer::emitLoop(BasicBlock *InsertBB, Loop &L) {
  BasicBlock *Header = createBlock(), *Body = createBlock();
  BranchInst::Create(Header, InsertBB);
  BranchInst::Create(Body, Header);
  RegionExit Exit{createBlock()};
  SaveAndRestore LoopScope(CurrentLoop, &L);
  SaveAndRestore LoopExitScope(LoopExit, &Exit);
  // The body must be emitted inside the loop, so Depth stays below MaxDepth.
  SaveAndRestore DepthScope(Depth, std::min(Depth + 1, MaxDepth - 1));
  BasicBlock *LastBB = emitSequence(emitBlock(Body, L.getHeader())).Block;
  BasicBlock *Continue = createBlock();
  BranchInst::Create(Continue, LastBB);
  BranchInst::Create(Header, Continue);
  Exit.Block->moveAfter(Continue);
  Result[Header] = {Exit.Block, Continue, getLoopControl(L)};
  return Exit;
}

RegionExit Structurizer::emitBlock(BasicBlock *InsertBB, BasicBlock *OldBB) {
  Instruction *Branch = OldBB->getTerminator();
  InsertBB->splice(InsertBB->end(), OldBB, OldBB->begin(),
                   Branch->getIterator());
  if (isa<ReturnInst>(Branch) || OldBB->getUniqueSuccessor()) {
    RegionExit Exit{InsertBB};
    Exit.Targets[isa<ReturnInst>(Branch) ? ExitSentinel
                                         : OldBB->getUniqueSuccessor()] = 1;
    return Exit;
  }
  Instruction *Clone = Branch->clone();
  Clone->insertInto(InsertBB, InsertBB->end());
  return emitBranchArms(*Clone);
}

static uint32_t getSelectionControl(const Instruction &Branch) {
  const MDNode *Hint = Branch.getMetadata(DXILBranchHintName);
  if (!Hint)
    return spv::SelectionControlMaskNone;
  return mdconst::extract<ConstantInt>(Hint->getOperand(2))
                 ->equalsInt(to_underlying(BranchHint::Flatten))
             ? spv::SelectionControlFlattenMask
             : spv::SelectionControlDontFlattenMask;
}

RegionExit Structurizer::emitBranchArms(Instruction &Branch) {
  SmallSetVector<BasicBlock *, 4> Targets =
      getUniqueSuccessors(Branch.getParent());
  // The code after `if (c) break;` is not nested in the selection construct.
  bool IsConditionalBreak = count_if(Targets, [&](BasicBlock *Target) {
                              return !isLoopExit(Target);
                            }) == 1;
  SaveAndRestore DepthScope(Depth, Depth + 1);
  SmallVector<RegionExit, 2> Arms;
  SmallDenseMap<BasicBlock *, BasicBlock *> ArmEntries;
  for (BasicBlock *Target : Targets) {
    RegionExit Arm{ArmEntries[Target] = createBlock()};
    Arm.Targets[Target] = 1;
    if (isLoopExit(Target))
      Arm = emitTarget(Arm.Block, Target, 1);
    Arms.push_back(IsConditionalBreak ? std::move(Arm)
                                      : emitSequence(std::move(Arm)));
  }
  for (unsigned I : seq(Branch.getNumSuccessors()))
    Branch.setSuccessor(I, ArmEntries[Branch.getSuccessor(I)]);
  return emitMergeBlock(Branch.getParent(), Arms, getSelectionControl(Branch));
}

bool spirv::isAddress(const Instruction &I) {
  if (I.getOpcode() == Instruction::Add)
    return isLogicalPath(*I.getOperand(0));
  return isa<GetElementPtrInst>(I) || getOp(&I) == Op::CreateHandle ||
         isLogicalPath(I);
}

/// A merge block joins paths that were separate, so a value may no longer
/// dominate its uses. Such a value is demoted to a variable.
void Structurizer::restoreDominance() {
  SmallVector<Instruction *> Worklist(make_pointer_range(instructions(F)));
  for (Instruction *I : Worklist)
    if (isa<ExtractValueInst>(I))
      if (auto *Aggregate = dyn_cast<Instruction>(I->getOperand(0));
          Aggregate && Aggregate->getParent() != I->getParent())
        I->moveAfter(Aggregate);

  DT.recalculate(F);
  DenseMap<Instruction *, AllocaInst *> Variables;
  while (!Worklist.empty()) {
    Instruction *User = Worklist.pop_back_val();
    for (Use &U : User->operands()) {
      auto *Def = dyn_cast<Instruction>(U);
      if (!Def || DT.dominates(Def->getParent(), User->getParent()))
        continue;
      B.SetInsertPoint(User);
      if (isAddress(*Def)) {
        U.set(Worklist.emplace_back(B.Insert(Def->clone())));
        continue;
      }
      AllocaInst *&Variable = Variables[Def];
      if (!Variable) {
        Variable = createVariable(Def->getType());
        IRBuilder<>(Def->getNextNode()).CreateStore(Def, Variable);
      }
      U.set(B.CreateLoad(Def->getType(), Variable));
    }
  }
}

void Structurizer::removeEmptyArms() {
  for (BasicBlock &Arm : make_early_inc_range(F)) {
    BasicBlock *Header = Arm.getSinglePredecessor();
    BasicBlock *Merge = Arm.getSingleSuccessor();
    if (!Header || !Merge || !Arm.front().isTerminator() ||
        Result.lookup(Header).Merge != Merge || Result[Header].Continue ||
        is_contained(successors(Header), Merge))
      continue;
    Merge->replacePhiUsesWith(&Arm, Header);
    Header->getTerminator()->replaceSuccessorWith(&Arm, Merge);
    Arm.eraseFromParent();
  }
}

ConstructMap Structurizer::run() {
  SmallVector<BasicBlock *> OldBlocks(make_pointer_range(F));
  ExitSentinel = OldBlocks.emplace_back(createBlock());
  countForwardEdges();
  Entry = BasicBlock::Create(F.getContext(), "", &F, OldBlocks.front());
  Selector = createVariable(B.getInt32Ty());
  demotePhis();

  ReturnInst::Create(F.getContext(),
                     emitSequence(emitBlock(Entry, OldBlocks.front())).Block);
  for (BasicBlock *Block : OldBlocks)
    Block->dropAllReferences();
  for (BasicBlock *Block : OldBlocks)
    Block->eraseFromParent();

  restoreDominance();
  promoteVariables(F);
  removeEmptyArms();
  return std::move(Result);
}

ConstructMap spirv::structurizeControlFlow(Function &F) {
  return F.size() == 1 ? ConstructMap() : Structurizer(F).run();
}
