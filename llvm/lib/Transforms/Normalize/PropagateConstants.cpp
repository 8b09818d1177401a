//===- PropagateConstants.cpp - Propagates constants ----------------------===//

#include "Transforms/Normalize/PropagateConstants.h"
#include "Analysis/Address.h"
#include "Ops/OpBuilder.h"
#include "Transforms/Normalize/SplitVariables.h"
#include "Transforms/Utils/Cleanup.h"
#include "Transforms/Utils/SimplifyOp.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace dxfold;

static Value *foldConstantArrayLoad(LoadInst &Load) {
  auto *Global =
      dyn_cast<GlobalVariable>(getPointerOrigin(Load.getPointerOperand()));
  if (!Global || !Global->isConstant() || !Global->hasInitializer())
    return nullptr;
  const DataLayout &DL = Load.getDataLayout();
  Address Addr = evaluateAddress(Load.getPointerOperand(), DL);
  if (Addr.IsOutOfBounds || !Addr.Offset.isConstant())
    return nullptr;
  return ConstantFoldLoadFromConst(
      Global->getInitializer(), Load.getType(),
      APInt(64, Addr.Offset.Constant, /*isSigned=*/true), DL);
}

static bool isIdentityOrAbsorbing(const Value *V) {
  const auto *C = dyn_cast<ConstantData>(V);
  return C && (isa<UndefValue>(C) || C->isNullValue() || C->isAllOnesValue());
}

static bool isMadOfZero(const CallInst &Call) {
  std::optional<Op> Opcode = getOp(&Call);
  return (Opcode == Op::FMad || Opcode == Op::IMad || Opcode == Op::UMad) &&
         (isIdentityOrAbsorbing(Call.getArgOperand(1)) ||
          isIdentityOrAbsorbing(Call.getArgOperand(2)));
}

/// Filters out instructions that are unlikely to fold to a constant or to
/// propagate one, because LLVM's simplifier is slow when it fails.
static bool maySimplify(const Instruction &I) {
  if (const auto *Call = dyn_cast<CallInst>(&I))
    return (Call->arg_size() > 1 &&
            all_of(Call->args(), IsaPred<ConstantData>)) ||
           (Call->arg_size() == 4 && isMadOfZero(*Call));
  if (isa<PHINode, ExtractElementInst, FreezeInst>(I))
    return true;
  if (!isa<BinaryOperator, UnaryOperator, CmpInst, CastInst, SelectInst,
           ExtractValueInst>(I))
    return false;
  const Value *First = I.getOperand(0),
              *Last = I.getOperand(I.getNumOperands() - 1);
  if (isa<SelectInst>(I))
    return isa<Constant>(First) || I.getOperand(1) == Last;
  if (I.getNumOperands() == 1)
    return isa<Constant, CastInst>(First);
  if (First == Last || (isa<Constant>(First) && isa<Constant>(Last)))
    return true;
  // The range of a loop's bound may determine the result of its exit test.
  if (isa<ICmpInst>(I))
    return isa<Constant>(First) || isa<ZExtInst>(First);
  // Two comparisons of the same value may be exhaustive or mutually exclusive.
  if (isa<ICmpInst>(First) && isa<ICmpInst>(Last))
    return cast<User>(First)->getOperand(0) == cast<User>(Last)->getOperand(0);
  return isIdentityOrAbsorbing(First) || isIdentityOrAbsorbing(Last);
}

Value *dxfold::simplifyValue(Instruction &I) {
  if (auto *Load = dyn_cast<LoadInst>(&I))
    return foldConstantArrayLoad(*Load);
  if (I.getType()->isVoidTy() || !maySimplify(I) || I.mayHaveSideEffects())
    return nullptr;
  Value *Simplified = simplifyShaderInstruction(I, I.getDataLayout());
  // Undef is kept for a phi, so that other phis can ignore that operand.
  // Elsewhere it could make LLVM delete code.
  if (isa_and_nonnull<UndefValue>(Simplified) && !isa<PHINode>(I) &&
      !I.getType()->isPointerTy())
    return Constant::getNullValue(I.getType());
  return Simplified;
}

BasicBlock *dxfold::findConstantSuccessor(Instruction &Terminator,
                                          Value *Condition) {
  if (isa<UndefValue>(Condition))
    Condition = Constant::getNullValue(Condition->getType());
  auto *C = dyn_cast<ConstantInt>(Condition);
  if (!C)
    return nullptr;
  if (auto *Switch = dyn_cast<SwitchInst>(&Terminator))
    return Switch->findCaseValue(C)->getCaseSuccessor();
  return Terminator.getSuccessor(C->isZero());
}

static void foldTerminator(BasicBlock &Block) {
  Instruction *Terminator = Block.getTerminator();
  if (Terminator->getNumSuccessors() < 2)
    return;
  BasicBlock *TakenSucc =
      findConstantSuccessor(*Terminator, Terminator->getOperand(0));
  if (!TakenSucc)
    return;
  bool HasRetainedEdge = false;
  for (BasicBlock *Successor : successors(&Block))
    if (Successor != TakenSucc || std::exchange(HasRetainedEdge, true))
      Successor->removePredecessor(&Block, /*KeepOneInputPHIs=*/true);
  auto *Branch = BranchInst::Create(TakenSucc, Terminator->getIterator());
  Branch->copyMetadata(*Terminator,
                       {LLVMContext::MD_dbg, LLVMContext::MD_loop});
  Terminator->eraseFromParent();
}

/// Folds \p F in one reverse post-order traversal. Returns whether another
/// traversal would fold more, which requires a change on a back edge.
static bool foldConstants(Function &F) {
  SmallPtrSet<BasicBlock *, 32> Reachable = {&F.getEntryBlock()};
  SmallVector<BasicBlock *> DeadBlocks;
  SmallVector<PHINode *> Phis;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F)) {
    if (!Reachable.contains(Block)) {
      detachDeadBlocks(Block, nullptr, /*KeepOneInputPHIs=*/true);
      DeadBlocks.push_back(Block);
      continue;
    }
    for (Instruction &I : make_early_inc_range(*Block)) {
      if (Value *Simplified = simplifyValue(I)) {
        I.replaceAllUsesWith(Simplified);
        I.eraseFromParent();
      } else if (auto *Phi = dyn_cast<PHINode>(&I)) {
        Phis.push_back(Phi);
      }
    }
    foldTerminator(*Block);
    Reachable.insert_range(successors(Block));
  }
  for (BasicBlock *Block : DeadBlocks)
    Block->eraseFromParent();
  return any_of(Phis, [](PHINode *Phi) { return simplifyValue(*Phi); });
}

void dxfold::simplifyFunction(Function &F) {
  EliminateUnreachableBlocks(F);
  do {
    while (foldConstants(F))
      ;
    eraseDeadInstructions(F);
    mergeBlocks(F);
  } while (refineArrays(F));
}

PreservedAnalyses PropagateConstantsPass::run(Function &F,
                                              FunctionAnalysisManager &) {
  simplifyFunction(F);
  return PreservedAnalyses::none();
}

PreservedAnalyses FoldFiniteMathPass::run(Function &F,
                                          FunctionAnalysisManager &) {
  if (none_of(instructions(F), simplifyFiniteMath))
    return PreservedAnalyses::all();
  simplifyFunction(F);
  return PreservedAnalyses::none();
}
