//===- Peepholes.cpp - Peephole optimizations of casts and selects --------===//

#include "Transforms/Optimize/Peepholes.h"
#include "Analysis/FoldedForm.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace dxfold;

Value *PeepholeRewriter::createNot(Value *Condition) {
  Value *X = nullptr;
  if (match(Condition, m_Not(m_Value(X))))
    return X;
  auto *Compare = dyn_cast<CmpInst>(Condition);
  if (!Compare)
    return B.CreateNot(Condition);
  auto *Inverse = cast<CmpInst>(Compare->clone());
  Inverse->setPredicate(Compare->getInversePredicate());
  return B.Insert(Inverse);
}

/// Folds \p I into both arms of its operand, if that is a select of constants.
Value *PeepholeRewriter::foldIntoSelect(Instruction &I) {
  if (I.getNumOperands() == 2 && !isa<Constant>(I.getOperand(1)))
    return nullptr;
  Value *Source = I.getOperand(0), *Condition = nullptr;
  std::array<Constant *, 2> Arms = {};
  if (match(Source, m_ZExt(m_Value(Condition))) &&
      Condition->getType()->isIntegerTy(1))
    Arms = {ConstantInt::get(Source->getType(), 1),
            ConstantInt::get(Source->getType(), 0)};
  else if (!match(Source, m_Select(m_Value(Condition), m_Constant(Arms[0]),
                                   m_Constant(Arms[1]))))
    return nullptr;

  SmallVector<Value *, 2> Operands(I.operands());
  for (Constant *&Arm : Arms) {
    Operands[0] = Arm;
    Arm = dyn_cast_or_null<Constant>(
        simplifyInstructionWithOperands(&I, Operands, Query));
    if (!isa_and_nonnull<ConstantInt, ConstantFP>(Arm))
      return nullptr;
  }
  return B.CreateSelect(Condition, Arms[0], Arms[1]);
}

Value *PeepholeRewriter::rewriteCast(CastInst &I) {
  auto *Inner = dyn_cast<CastInst>(I.getOperand(0));
  if (!Inner || I.getType()->isPointerTy())
    return nullptr;
  Value *Source = Inner->getOperand(0);
  if (unsigned Opcode = CastInst::isEliminableCastPair(
          Inner->getOpcode(), I.getOpcode(), Source->getType(),
          Inner->getType(), I.getType(), nullptr))
    return B.CreateCast(Instruction::CastOps(Opcode), Source, I.getType());
  return nullptr;
}

Value *PeepholeRewriter::rewriteSelect(SelectInst &I) {
  Value *Condition = I.getCondition(), *X = nullptr;
  Value *IfTrue = I.getTrueValue(), *IfFalse = I.getFalseValue();
  if (match(Condition, m_Not(m_Value(X))))
    return B.CreateSelect(X, IfFalse, IfTrue);
  if (match(IfTrue, m_Select(m_Specific(Condition), m_Value(X), m_Value())))
    return B.CreateSelect(Condition, X, IfFalse);
  if (match(IfFalse, m_Select(m_Specific(Condition), m_Value(), m_Value(X))))
    return B.CreateSelect(Condition, IfTrue, X);

  if (!I.getType()->isIntegerTy(1))
    return match(IfTrue, m_One()) && match(IfFalse, m_ZeroInt())
               ? B.CreateZExt(Condition, I.getType())
               : nullptr;
  if (match(IfFalse, m_Zero()))
    return B.CreateAnd(Condition, IfTrue);
  if (match(IfTrue, m_One()))
    return B.CreateOr(Condition, IfFalse);
  if (match(IfTrue, m_Zero()) && match(IfFalse, m_One()))
    return createNot(Condition);
  return nullptr;
}

/// The patterns match a constant only as the right operand.
static void moveConstantToRHS(Instruction &I) {
  if (!isa<Constant>(I.getOperand(0)))
    return;
  if (auto *Compare = dyn_cast<CmpInst>(&I))
    Compare->swapOperands();
  else if (I.isCommutative())
    I.getOperandUse(0).swap(I.getOperandUse(1));
}

Value *PeepholeRewriter::rewriteInstruction(Instruction &I) {
  if (!isDXILScalar(I.getType()) || isa<ExtractValueInst, LoadInst, PHINode>(I))
    return nullptr;
  B.SetInsertPoint(&I);
  B.setFastMathFlags(isa<FPMathOperator>(I) ? I.getFastMathFlags()
                                            : FastMathFlags());
  if (isa<BinaryOperator, CmpInst>(I))
    moveConstantToRHS(I);
  if (isa<BinaryOperator, CmpInst, CastInst>(I))
    if (Value *Folded = foldIntoSelect(I))
      return Folded;

  if (auto *Cast = dyn_cast<CastInst>(&I))
    return rewriteCast(*Cast);
  if (auto *Select = dyn_cast<SelectInst>(&I))
    return rewriteSelect(*Select);
  if (auto *Compare = dyn_cast<ICmpInst>(&I))
    return rewriteCompare(*Compare);
  if (isa<FreezeInst>(I))
    return I.getOperand(0);
  if (I.getType()->isFloatingPointTy())
    return rewriteFloat(I);
  auto *BinOp = dyn_cast<BinaryOperator>(&I);
  return BinOp ? rewriteInteger(*BinOp) : nullptr;
}
