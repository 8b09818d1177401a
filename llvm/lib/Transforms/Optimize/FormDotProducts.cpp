//===- FormDotProducts.cpp - Forms dot products from sums of products -----===//

#include "Transforms/Optimize/FormDotProducts.h"
#include "Analysis/FoldedForm.h"
#include "Support/IRNames.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"

using namespace llvm;
using namespace dxfold;

static constexpr size_t MaxTerms = 4;

static bool isReassociableOp(const Value *V, unsigned Opcode) {
  const auto *I = dyn_cast<Instruction>(V);
  return I && I->getOpcode() == Opcode && I->hasAllowReassoc();
}

static bool isReassociableMad(const Value *V) {
  return getOp(V) == Op::FMad && !cast<CallInst>(V)->hasMetadata(PreciseName);
}

/// Returns the operands of the dot product that equals \p Sum, or an empty
/// list.
static SmallVector<Value *, 2 * MaxTerms> matchDotProduct(Value *Sum) {
  // The terms are collected in reverse order.
  SmallVector<Value *, 2 * MaxTerms> LHS, RHS;
  auto AddTerm = [&](Value *Product, unsigned FirstOperand) {
    LHS.push_back(cast<User>(Product)->getOperand(FirstOperand));
    RHS.push_back(cast<User>(Product)->getOperand(FirstOperand + 1));
  };
  while (!isReassociableOp(Sum, Instruction::FMul)) {
    if (LHS.size() == MaxTerms - 1)
      return {};
    if (isReassociableMad(Sum)) {
      AddTerm(Sum, 1);
      Sum = cast<CallInst>(Sum)->getArgOperand(3);
      continue;
    }
    if (!isReassociableOp(Sum, Instruction::FAdd))
      return {};
    auto *Add = cast<Instruction>(Sum);
    unsigned TermIndex =
        isReassociableOp(Add->getOperand(1), Instruction::FMul);
    if (!isReassociableOp(Add->getOperand(TermIndex), Instruction::FMul))
      return {};
    AddTerm(Add->getOperand(TermIndex), 0);
    Sum = Add->getOperand(1 - TermIndex);
  }
  AddTerm(Sum, 0);
  append_range(RHS, LHS);
  std::reverse(RHS.begin(), RHS.end());
  return RHS;
}

static void replaceWithDotProduct(Instruction &Sum) {
  static constexpr Op DotOpcodes[] = {Op::Dot2, Op::Dot3, Op::Dot4};
  SmallVector<Value *, 2 * MaxTerms> Operands = matchDotProduct(&Sum);
  if (Operands.empty())
    return;
  IRBuilder<> B(&Sum);
  Sum.replaceAllUsesWith(createOp(B, DotOpcodes[Operands.size() / 2 - 2],
                                  Sum.getType(), Operands));
}

PreservedAnalyses FormDotProductsPass::run(Function &F,
                                           FunctionAnalysisManager &) {
  // A sum is matched before its partial sums are replaced.
  for (BasicBlock *Block : post_order(&F))
    for (Instruction &I : make_early_inc_range(reverse(*Block))) {
      if (!I.getType()->isFloatTy() && !I.getType()->isHalfTy())
        continue;
      bool IsSum =
          isReassociableOp(&I, Instruction::FAdd) || isReassociableMad(&I);
      if (IsSum && !I.use_empty())
        replaceWithDotProduct(I);
      if ((IsSum || isReassociableOp(&I, Instruction::FMul)) && I.use_empty())
        I.eraseFromParent();
    }
  return preserveCFG();
}
