//===- Inline.cpp - Inlines all functions ---------------------------------===//
//
// Calls are inlined only into the roots, which are the external definitions.
// Each instruction of the result is thus cloned once, regardless of call depth.
//
//===----------------------------------------------------------------------===//

#include "Transforms/Normalize/Inline.h"
#include "Analysis/AccessPath.h"
#include "Support/Diagnostics.h"
#include "Transforms/Normalize/Cloner.h"
#include "Transforms/Normalize/Promote.h"
#include "Transforms/Utils/Cleanup.h"
#include "Transforms/Utils/HandleUtils.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace dxfold;

namespace {
class Inliner {
public:
  /// Simplifies \p F and its callees once, and returns its size with all of
  /// them inlined.
  uint64_t prepareFunction(Function &F);
  void inlineCallsInto(Function &Entry);

private:
  void inlineSingleBlock(CallInst &Call, Function &Callee);
  void inlineBlocks(CallInst &Call, Function &Callee);
  void fixupInlinedCode(BasicBlock::iterator Begin, BasicBlock::iterator End,
                        CallInst &Call);

  DenseMap<Function *, uint64_t> InlinedSizes;
  /// Processed from the back, so that splitting a block moves few instructions.
  SmallVector<CallInst *> Calls;
  DenseMap<const MDNode *, MDNode *> InlinedAt;
  DILocation *CallSite = nullptr;
};
} // namespace

static Function *findDefinedCallee(Instruction &I) {
  auto *Call = dyn_cast<CallInst>(&I);
  auto *Callee = Call ? dyn_cast<Function>(Call->getCalledOperand()) : nullptr;
  return Callee && !Callee->isDeclaration() ? Callee : nullptr;
}

/// The estimated number of instructions that \p I becomes when scalarized.
static unsigned estimateScalarizedSize(const Instruction &I) {
  if (isa<StoreInst>(I))
    return getComponentCount(I.getOperand(0)->getType());
  return isa<BinaryOperator, UnaryOperator, CmpInst, SelectInst, LoadInst,
             PHINode>(I)
             ? getComponentCount(I.getType())
             : 1;
}

uint64_t Inliner::prepareFunction(Function &F) {
  // A recursive call sees this initial size, which exceeds the limit.
  auto [It, IsNew] = InlinedSizes.try_emplace(&F, MaxFunctionSize + 1);
  if (!IsNew)
    return It->second;

  if (F.size() > 1)
    EliminateUnreachableBlocks(F);
  promoteVariables(F);
  uint64_t Size = 0;
  for (Instruction &I : instructions(F)) {
    Function *Callee = findDefinedCallee(I);
    Size += estimateScalarizedSize(I) + (Callee ? prepareFunction(*Callee) : 0);
    if (Size <= MaxFunctionSize)
      continue;
    if (!hasErrors(F.getContext()))
      report(I, {Diag::InlinedSizeLimit, MaxFunctionSize});
    break;
  }
  return InlinedSizes[&F] = Size;
}

/// Updates the debug locations of the code inlined at \p Call, hoists its
/// allocas and adds its calls to the worklist.
void Inliner::fixupInlinedCode(BasicBlock::iterator Begin,
                               BasicBlock::iterator End, CallInst &Call) {
  auto GetInlinedLoc = [&](DILocation *CalleeLoc) -> DILocation * {
    if (!CalleeLoc)
      return Call.getDebugLoc();
    LLVMContext &Context = Call.getContext();
    return DILocation::get(
        Context, CalleeLoc->getLine(), CalleeLoc->getColumn(),
        CalleeLoc->getScope(),
        DebugLoc::appendInlinedAt(CalleeLoc, CallSite, Context, InlinedAt));
  };
  BasicBlock &Entry = Call.getFunction()->getEntryBlock();
  SmallVector<Instruction *> Variables;
  for (Instruction &I : make_range(Begin, End)) {
    if (CallSite) {
      I.setDebugLoc(GetInlinedLoc(I.getDebugLoc()));
      updateLoopMetadataDebugLocations(I, [&](Metadata *Node) -> Metadata * {
        auto *Location = dyn_cast_or_null<DILocation>(Node);
        return Location ? GetInlinedLoc(Location) : Node;
      });
    }
    if (isa<AllocaInst>(I))
      Variables.push_back(&I);
    else if (findDefinedCallee(I))
      Calls.push_back(cast<CallInst>(&I));
  }
  for (Instruction *Variable : Variables)
    Variable->moveBefore(Entry, Entry.begin());
}

static void mapArguments(Cloner &BlockCloner, CallInst &Call,
                         Function &Callee) {
  for (auto [Parameter, Argument] : zip(Callee.args(), Call.args()))
    BlockCloner.mapValue(&Parameter, Argument);
}

/// Returns whether \p Call is the only use of \p Callee, so that the body can
/// be moved instead of cloned. If so, substitutes the arguments into the body.
static bool prepareBodyMove(CallInst &Call, Function &Callee) {
  if (!Callee.hasOneUse() || !Callee.isDiscardableIfUnused())
    return false;
  for (auto [Parameter, Argument] : zip(Callee.args(), Call.args()))
    Parameter.replaceAllUsesWith(Argument);
  return true;
}

void Inliner::inlineSingleBlock(CallInst &Call, Function &Callee) {
  BasicBlock &Body = Callee.getEntryBlock();
  BasicBlock &Block = *Call.getParent();
  auto *Return = cast<ReturnInst>(Body.getTerminator());
  Instruction *Previous = Call.getPrevNode();
  Cloner BlockCloner;
  if (prepareBodyMove(Call, Callee)) {
    Block.splice(Call.getIterator(), &Body, Body.begin(),
                 Return->getIterator());
  } else {
    mapArguments(BlockCloner, Call, Callee);
    for (Instruction &I : make_range(Body.begin(), Return->getIterator()))
      BlockCloner.cloneInstruction(I, Call.getIterator());
  }
  if (Value *Result = Return->getReturnValue())
    Call.replaceAllUsesWith(BlockCloner.lookup(Result));
  fixupInlinedCode(Previous ? ++Previous->getIterator() : Block.begin(),
                   Call.getIterator(), Call);
}

void Inliner::inlineBlocks(CallInst &Call, Function &Callee) {
  BasicBlock *Head = Call.getParent();
  BasicBlock *Tail = Head->splitBasicBlock(&Call);
  Use &Entry = Head->getTerminator()->getOperandUse(0);
  Entry.set(&Callee.getEntryBlock());
  if (prepareBodyMove(Call, Callee)) {
    Tail->getParent()->splice(Tail->getIterator(), &Callee);
  } else {
    Cloner BlockCloner;
    mapArguments(BlockCloner, Call, Callee);
    BlockCloner.addEdge(Entry, Head);
    BlockCloner.cloneBlocks(
        to_vector(ReversePostOrderTraversal<Function *>(&Callee)), Tail);
  }

  PHINode *Result = nullptr;
  if (!Call.use_empty()) {
    Result = PHINode::Create(Call.getType(), 1, "", Tail->begin());
    Call.replaceAllUsesWith(Result);
  }
  for (BasicBlock &Block :
       make_range(++Head->getIterator(), Tail->getIterator())) {
    if (auto *Return = dyn_cast<ReturnInst>(Block.getTerminator())) {
      if (Result)
        Result->addIncoming(Return->getReturnValue(), &Block);
      ReplaceInstWithInst(Return, BranchInst::Create(Tail));
    }
    fixupInlinedCode(Block.begin(), Block.end(), Call);
  }
}

void Inliner::inlineCallsInto(Function &Entry) {
  for (Instruction &I : instructions(Entry))
    if (findDefinedCallee(I))
      Calls.push_back(cast<CallInst>(&I));
  while (!Calls.empty()) {
    CallInst &Call = *Calls.pop_back_val();
    Function &Callee = *findDefinedCallee(Call);
    InlinedAt.clear();
    CallSite = Call.getDebugLoc()
                   ? MDNode::replaceWithDistinct(Call.getDebugLoc()->clone())
                   : nullptr;
    if (isa<ReturnInst>(Callee.getEntryBlock().getTerminator()))
      inlineSingleBlock(Call, Callee);
    else
      inlineBlocks(Call, Callee);
    Call.eraseFromParent();
    // Erasing the callee may leave its own callees with a single use.
    if (Callee.use_empty() && Callee.isDiscardableIfUnused()) {
      Callee.dropAllReferences();
      Callee.eraseFromParent();
    }
  }
  EliminateUnreachableBlocks(Entry);
  mergeBlocks(Entry);
  promoteVariables(Entry);
}

/// Erases lifetime markers and assumptions, which no later pass uses.
static void eraseHintIntrinsics(Module &M) {
  for (Function &F : M)
    if (is_contained({Intrinsic::lifetime_start, Intrinsic::lifetime_end,
                      Intrinsic::invariant_start, Intrinsic::assume,
                      Intrinsic::experimental_noalias_scope_decl},
                     F.getIntrinsicID()))
      for (User *Call : make_early_inc_range(F.users()))
        cast<Instruction>(Call)->eraseFromParent();
}

PreservedAnalyses InlineAllPass::run(Module &M, ModuleAnalysisManager &MAM) {
  // Cached analysis results would outlive the functions that are erased.
  MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager().clear();
  eraseHintIntrinsics(M);
  makeHandleCastsPure(M);
  auto IsRoot = [](const Function &F) {
    return !F.isDeclaration() && !F.isDiscardableIfUnused();
  };
  Inliner FunctionInliner;
  SmallVector<Function *, 1> Roots;
  for (Function &F : M)
    if (IsRoot(F) && FunctionInliner.prepareFunction(*Roots.emplace_back(&F)) >
                         MaxFunctionSize)
      return PreservedAnalyses::none();
  for (Function *Root : Roots)
    FunctionInliner.inlineCallsInto(*Root);

  for (Function &F : M)
    if (!IsRoot(F) && !F.isDeclaration())
      F.deleteBody();
  for (Function &F : make_early_inc_range(M))
    if (F.isDeclaration() && F.use_empty())
      F.eraseFromParent();
  return PreservedAnalyses::none();
}
