//===- Cloner.cpp - Clones code for inlining and unrolling ----------------===//

#include "Transforms/Normalize/Cloner.h"
#include "Transforms/Normalize/PropagateConstants.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace dxfold;

Cloner::~Cloner() {
  for (auto [Placeholder, Phi] : Placeholders) {
    Placeholder->replaceAllUsesWith(Phi);
    Placeholder->eraseFromParent();
  }
}

Instruction *Cloner::cloneAndRemap(Instruction &I, InsertPosition InsertPt) {
  Instruction *Copy = I.clone();
  for (Use &Operand : Copy->operands())
    if (isa<Instruction, Argument>(Operand))
      Operand.set(lookup(Operand));
  Copy->insertInto(InsertPt.getBasicBlock(), InsertPt);
  ++InstructionCount;
  return Copy;
}

void Cloner::cloneInstruction(Instruction &I, InsertPosition InsertPt) {
  if (OverriddenInsts.contains(&I))
    return;
  Instruction *Copy = cloneAndRemap(I, InsertPt);
  Value *Simplified = simplifyValue(*Copy);
  if (Simplified) {
    Copy->eraseFromParent();
    FoldedConditionCount += isa<CmpInst>(I) && isa<Constant>(Simplified);
  }
  if (!I.use_empty())
    ValueMapping[&I] = Simplified ? Simplified : Copy;
}

void Cloner::addEdge(Use &Target, BasicBlock *OriginalPred) {
  auto *Original = cast<BasicBlock>(Target);
  Edge &InEdge = PendingEdges[Original].emplace_back(Edge{&Target, {}});
  for (PHINode &Phi : Original->phis())
    InEdge.Incoming.push_back(
        lookup(Phi.getIncomingValueForBlock(OriginalPred)));
}

Cloner::EdgeList Cloner::takeEdges(BasicBlock *Original) {
  auto It = PendingEdges.find(Original);
  return It == PendingEdges.end() ? EdgeList() : std::exchange(It->second, {});
}

void Cloner::clonePhis(BasicBlock &Original, BasicBlock *Block,
                       const EdgeList &InEdges, bool HasBackEdge) {
  size_t FirstPlaceholder = Placeholders.size();
  for (auto [I, Phi] : enumerate(Original.phis())) {
    Value *First = InEdges.front().Incoming[I];
    if (!HasBackEdge && all_of(InEdges, [&](const Edge &InEdge) {
          return InEdge.Incoming[I] == First;
        })) {
      ValueMapping[&Phi] = First;
      continue;
    }
    auto *Copy = PHINode::Create(Phi.getType(), InEdges.size() + 1, "", Block);
    for (const Edge &InEdge : InEdges)
      Copy->addIncoming(InEdge.Incoming[I], InEdge.getSourceBlock());
    ValueMapping[&Phi] = Copy;
    if (HasBackEdge)
      ValueMapping[&Phi] =
          Placeholders
              .emplace_back(new FreezeInst(PoisonValue::get(Phi.getType())),
                            Copy)
              .first;
  }
  for (auto [Placeholder, Phi] : drop_begin(Placeholders, FirstPlaceholder))
    Placeholder->insertInto(Block, Block->end());
}

void Cloner::cloneTerminator(BasicBlock &Original, BasicBlock *Block) {
  Instruction &Terminator = *Original.getTerminator();
  BasicBlock *TakenSucc =
      &Original == ForcedEdge.first ? ForcedEdge.second : nullptr;
  if (!TakenSucc && Terminator.getNumSuccessors() > 1)
    TakenSucc =
        findConstantSuccessor(Terminator, lookup(Terminator.getOperand(0)));

  Instruction *Copy;
  if (TakenSucc) {
    Copy = BranchInst::Create(TakenSucc, Block);
    Copy->copyMetadata(Terminator, {LLVMContext::MD_dbg, LLVMContext::MD_loop});
    ++FoldedConditionCount;
    ++InstructionCount;
  } else {
    Copy = cloneAndRemap(Terminator, Block);
  }
  for (Use &Operand : Copy->operands())
    if (isa<BasicBlock>(Operand))
      addEdge(Operand, &Original);
}

void Cloner::cloneBlocks(ArrayRef<BasicBlock *> Blocks,
                         BasicBlock *InsertBefore) {
  SmallPtrSet<BasicBlock *, 16> RemainingBlocks(from_range, Blocks);
  SmallVector<std::pair<BasicBlock *, BasicBlock *>, 2> Headers;
  for (BasicBlock *Original : Blocks) {
    EdgeList InEdges = takeEdges(Original);
    bool HasBackEdge = Original != Blocks.front() && !InEdges.empty() &&
                       any_of(predecessors(Original), [&](BasicBlock *Pred) {
                         return RemainingBlocks.contains(Pred);
                       });
    RemainingBlocks.erase(Original);
    if (InEdges.empty())
      continue;
    auto *Block = NewBlocks.emplace_back(
        BasicBlock::Create(InsertBefore->getContext(), "",
                           InsertBefore->getParent(), InsertBefore));
    for (const Edge &InEdge : InEdges)
      InEdge.Target->set(Block);
    clonePhis(*Original, Block, InEdges, HasBackEdge);
    for (Instruction &I : make_range(Original->getFirstNonPHIIt(),
                                     Original->getTerminator()->getIterator()))
      cloneInstruction(I, Block);
    cloneTerminator(*Original, Block);
    if (HasBackEdge)
      Headers.emplace_back(Original, Block);
  }
  for (auto [Original, Block] : Headers) {
    for (const Edge &InEdge : takeEdges(Original)) {
      InEdge.Target->set(Block);
      for (auto [Phi, Incoming] : zip_equal(Block->phis(), InEdge.Incoming))
        Phi.addIncoming(Incoming, InEdge.getSourceBlock());
    }
  }
}
