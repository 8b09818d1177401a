//===- RemoveDeadBits.cpp - Removes operands whose bits are masked off ----===//

#include "Transforms/Optimize/RemoveDeadBits.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Scalar/BDCE.h"

using namespace llvm;
using namespace dxfold;

/// Whether \p I discards bits of a value that is computed from other values.
static bool discardsComputedBits(const Instruction &I) {
  bool IsMaskOrShift = (I.isShift() || I.getOpcode() == Instruction::And ||
                        I.getOpcode() == Instruction::Or) &&
                       isa<ConstantInt>(I.getOperand(1));
  return (IsMaskOrShift || isa<TruncInst>(I)) &&
         isa<BinaryOperator, PHINode, SelectInst>(I.getOperand(0));
}

PreservedAnalyses RemoveDeadBitsPass::run(Function &F,
                                          FunctionAnalysisManager &FAM) {
  if (none_of(instructions(F), discardsComputedBits))
    return PreservedAnalyses::all();
  return BDCEPass().run(F, FAM);
}
