//===- IntegerPeepholes.cpp - Integer peephole optimizations --------------===//

#include "Transforms/Optimize/Peepholes.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace dxfold;

/// Matches X * Factor, or the equivalent left shift.
static bool matchScaledInteger(Value *V, Value *&X, APInt &Factor) {
  const APInt *C = nullptr;
  if (match(V, m_Mul(m_Value(X), m_APInt(C))))
    Factor = *C;
  else if (match(V, m_Shl(m_Value(X), m_APInt(C))) && C->ult(C->getBitWidth()))
    Factor = APInt::getOneBitSet(C->getBitWidth(), C->getZExtValue());
  else
    return false;
  return true;
}

static APInt shiftBits(const APInt &Bits, int Amount) {
  return Bits.relativeLShl(
      std::clamp<int>(Amount, -Bits.getBitWidth(), Bits.getBitWidth()));
}

/// Reduces a chain of masks and logical shifts to one shift and one mask.
Value *PeepholeRewriter::rewriteBitField(BinaryOperator &I) {
  constexpr unsigned MaxChainLength = 6;
  const APInt AllOnes = APInt::getAllOnes(I.getType()->getIntegerBitWidth());
  // I equals (Source << Shift) & Mask. A negative Shift is a right shift.
  Value *Source = &I;
  int Shift = 0;
  APInt Mask = AllOnes;
  unsigned ChainLength = 0, RemovedCount = 0;
  for (; ChainLength < MaxChainLength; ++ChainLength) {
    auto *BinOp = dyn_cast<BinaryOperator>(Source);
    const APInt *C = nullptr;
    if (!BinOp || !match(BinOp->getOperand(1), m_APInt(C)))
      break;
    if (BinOp->getOpcode() == Instruction::And) {
      Mask &= shiftBits(*C, Shift);
    } else if (BinOp->isShift() && C->ult(C->getBitWidth())) {
      int TotalShift =
          Shift + (BinOp->getOpcode() == Instruction::Shl ? C->getSExtValue()
                                                          : -C->getSExtValue());
      // An arithmetic shift is logical if the extended sign bits are masked
      // off.
      if (BinOp->isArithmeticShift() &&
          !Mask.isSubsetOf(shiftBits(AllOnes, TotalShift)))
        break;
      Shift = TotalShift;
      Mask &= shiftBits(AllOnes, Shift);
    } else {
      break;
    }
    RemovedCount +=
        RemovedCount == ChainLength && (BinOp == &I || BinOp->hasOneUse());
    Source = BinOp->getOperand(0);
  }

  if (Mask.isZero())
    return B.getInt(Mask);
  bool NeedsMask = Mask != shiftBits(AllOnes, Shift);
  unsigned NewCount = (Shift != 0) + NeedsMask;
  if (NewCount >= ChainLength || NewCount > RemovedCount)
    return nullptr;
  if (Shift)
    Source =
        Shift > 0 ? B.CreateShl(Source, Shift) : B.CreateLShr(Source, -Shift);
  return NeedsMask ? B.CreateAnd(Source, Mask) : Source;
}

Value *PeepholeRewriter::rewriteWithConstant(BinaryOperator &I,
                                             const APInt &C) {
  Value *LHS = I.getOperand(0), *X = nullptr;
  Instruction::BinaryOps Opcode = I.getOpcode();
  const APInt *InnerC = nullptr;
  if (I.isAssociative() &&
      match(LHS, m_BinOp(Opcode, m_Value(X), m_APInt(InnerC))))
    return B.CreateBinOp(Opcode, X,
                         B.CreateBinOp(Opcode, B.getInt(*InnerC), B.getInt(C)));

  APInt Factor, InnerFactor;
  if (matchScaledInteger(&I, LHS, Factor)) {
    if (matchScaledInteger(LHS, X, InnerFactor))
      return B.CreateMul(X, B.getInt(Factor * InnerFactor));
    // Distributing the factor lets adjacent addresses share the product.
    if (match(LHS, m_OneUse(m_Add(m_Value(X), m_APInt(InnerC)))))
      return B.CreateAdd(B.CreateMul(X, B.getInt(Factor)),
                         B.getInt(*InnerC * Factor));
  }

  switch (Opcode) {
  case Instruction::Sub:
    return B.CreateAdd(LHS, B.getInt(-C));
  case Instruction::Add:
    if (match(LHS, m_Sub(m_APInt(InnerC), m_Value(X))))
      return B.CreateSub(B.getInt(*InnerC + C), X);
    return nullptr;
  case Instruction::Mul:
    return C.isPowerOf2() ? B.CreateShl(LHS, C.logBase2()) : nullptr;
  case Instruction::UDiv:
    return C.isPowerOf2() ? B.CreateLShr(LHS, C.logBase2()) : nullptr;
  case Instruction::URem:
    return C.isPowerOf2() ? B.CreateAnd(LHS, C - 1) : nullptr;
  case Instruction::LShr:
  case Instruction::Shl:
    return rewriteBitField(I);
  case Instruction::And: {
    KnownBits Known = computeKnownBits(LHS, Query);
    if ((Known.Zero | C).isAllOnes())
      return LHS;
    return C.isSubsetOf(Known.Zero | Known.One) ? B.getInt(Known.One & C)
                                                : rewriteBitField(I);
  }
  default:
    return nullptr;
  }
}

Value *PeepholeRewriter::rewriteSum(BinaryOperator &I) {
  Value *X = nullptr, *Y = nullptr;
  Constant *C = nullptr;
  if (match(&I, m_c_Add(m_Neg(m_Value(Y)), m_Value(X))))
    return B.CreateSub(X, Y);
  if (match(&I, m_Sub(m_Value(X), m_Neg(m_Value(Y)))))
    return B.CreateAdd(X, Y);
  // Moving a constant outward lets it fold with other constants, and exposes
  // the inner sum to CSE.
  if (match(&I,
            m_c_Add(m_OneUse(m_Add(m_Value(X), m_Constant(C))), m_Value(Y))))
    return B.CreateAdd(B.CreateAdd(X, Y), C);
  return nullptr;
}

Value *PeepholeRewriter::rewriteLogic(BinaryOperator &I) {
  Value *X = nullptr, *Y = nullptr;
  if (match(&I, m_Not(m_OneUse(m_Cmp()))))
    return createNot(I.getOperand(0));
  if (match(&I, m_BinOp(m_OneUse(m_ZExt(m_Value(X))),
                        m_OneUse(m_ZExt(m_Value(Y))))) &&
      X->getType() == Y->getType())
    return B.CreateZExt(B.CreateBinOp(I.getOpcode(), X, Y), I.getType());

  // (X == 0) & (Y == 0) is (X | Y) == 0, and likewise for != and |.
  auto Predicate =
      I.getOpcode() == Instruction::And ? CmpInst::ICMP_EQ : CmpInst::ICMP_NE;
  if (I.getOpcode() != Instruction::Xor &&
      match(
          &I,
          m_BinOp(m_OneUse(m_SpecificICmp(Predicate, m_Value(X), m_Zero())),
                  m_OneUse(m_SpecificICmp(Predicate, m_Value(Y), m_Zero())))) &&
      X->getType() == Y->getType())
    return B.CreateICmp(Predicate, B.CreateOr(X, Y),
                        Constant::getNullValue(X->getType()));
  return nullptr;
}

Value *PeepholeRewriter::rewriteInteger(BinaryOperator &I) {
  if (auto *C = dyn_cast<ConstantInt>(I.getOperand(1)))
    if (Value *Result = rewriteWithConstant(I, C->getValue()))
      return Result;
  return I.isBitwiseLogicOp() ? rewriteLogic(I) : rewriteSum(I);
}

Value *PeepholeRewriter::rewriteCompare(ICmpInst &I) {
  if (!I.isEquality())
    return nullptr;
  Value *LHS = I.getOperand(0), *X = nullptr, *Y = nullptr;
  const APInt *C = nullptr, *InnerC = nullptr;
  if (!match(I.getOperand(1), m_APInt(C)))
    return nullptr;
  if (match(LHS, m_OneUse(m_Add(m_Value(X), m_APInt(InnerC)))))
    return B.CreateICmp(I.getPredicate(), X, B.getInt(*C - *InnerC));
  if (C->isZero() && match(LHS, m_OneUse(m_Sub(m_Value(X), m_Value(Y)))))
    return B.CreateICmp(I.getPredicate(), X, Y);
  return nullptr;
}
