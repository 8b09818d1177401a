//===- FloatPeepholes.cpp - Floating-point peephole optimizations ---------===//

#include "Analysis/FoldedForm.h"
#include "Support/IRNames.h"
#include "Transforms/Optimize/Peepholes.h"
#include "Transforms/Utils/SimplifyOp.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace dxfold;

static bool allowsReassociation(const Value *V) {
  const auto *Arithmetic = dyn_cast<FPMathOperator>(V);
  return Arithmetic && Arithmetic->hasAllowReassoc();
}

/// Matches X * C or X / C, unless the operation is precise.
static bool matchScaledFloat(Value *V, Value *&X, const APFloat *&C) {
  return allowsReassociation(V) &&
         match(V, m_CombineOr(m_FMul(m_Value(X), m_APFloat(C)),
                              m_FDiv(m_Value(X), m_APFloat(C))));
}

static std::optional<APFloat> divideExactly(APFloat Dividend,
                                            const APFloat &Divisor) {
  if (Dividend.divide(Divisor, APFloat::rmNearestTiesToEven) != APFloat::opOK ||
      !Dividend.isNormal())
    return std::nullopt;
  return Dividend;
}

/// Combines two multiplications or divisions by constants. If either is a
/// division, the new constant must be exact: `x * 7 / 10` is an integer if x is
/// a multiple of 10, whereas `x * 0.7` may be slightly below that integer.
Value *PeepholeRewriter::combineScales(Instruction &I) {
  Value *Inner = nullptr, *X = nullptr;
  const APFloat *InnerScale = nullptr, *OuterScale = nullptr;
  if (!MayReassociate || !matchScaledFloat(&I, Inner, OuterScale) ||
      !matchScaledFloat(Inner, X, InnerScale))
    return nullptr;
  Type *Ty = I.getType();
  bool IsDivision = I.getOpcode() == Instruction::FDiv;
  if (I.getOpcode() == cast<Instruction>(Inner)->getOpcode()) {
    APFloat Product = *InnerScale;
    bool IsExact =
        Product.multiply(*OuterScale, APFloat::rmNearestTiesToEven) ==
        APFloat::opOK;
    if (!Product.isNormal() || (IsDivision && !IsExact))
      return nullptr;
    return B.CreateBinOp(cast<BinaryOperator>(I).getOpcode(), X,
                         ConstantFP::get(Ty, Product));
  }
  const APFloat &Factor = IsDivision ? *InnerScale : *OuterScale;
  const APFloat &Divisor = IsDivision ? *OuterScale : *InnerScale;
  if (std::optional<APFloat> Quotient = divideExactly(Factor, Divisor))
    return B.CreateFMul(X, ConstantFP::get(Ty, *Quotient));
  if (std::optional<APFloat> Quotient = divideExactly(Divisor, Factor))
    return B.CreateFDiv(X, ConstantFP::get(Ty, *Quotient));
  return nullptr;
}

/// Cancels a term that occurs in both operands of a subtraction. InstSimplify
/// handles the cases that need no new instruction.
Value *PeepholeRewriter::cancelTerm(Instruction &I) {
  Value *LHS = I.getOperand(0), *RHS = I.getOperand(1);
  Value *X = nullptr, *Y = nullptr, *Z = nullptr;
  if (!MayReassociate || I.getOpcode() != Instruction::FSub ||
      !mayAssumeFinite(I))
    return nullptr;
  if ((allowsReassociation(RHS) &&
       match(RHS, m_c_FAdd(m_Specific(LHS), m_Value(X)))) ||
      (allowsReassociation(LHS) &&
       match(LHS, m_FSub(m_Specific(RHS), m_Value(X)))))
    return B.CreateFNeg(X);
  if (!allowsReassociation(LHS) || !allowsReassociation(RHS) ||
      !match(LHS, m_FAdd(m_Value(X), m_Value(Y))))
    return nullptr;
  if (match(RHS, m_c_FAdd(m_Specific(Y), m_Value(Z))))
    return B.CreateFSub(X, Z);
  if (match(RHS, m_c_FAdd(m_Specific(X), m_Value(Z))))
    return B.CreateFSub(Y, Z);
  return nullptr;
}

Value *PeepholeRewriter::rewriteFloatSum(Instruction &I) {
  Value *X = nullptr, *Y = nullptr, *Z = nullptr;
  if (match(&I, m_c_FAdd(m_FNeg(m_Value(Y)), m_Value(X))))
    return B.CreateFSub(X, Y);
  if (match(&I, m_FSub(m_Value(X), m_FNeg(m_Value(Y)))))
    return B.CreateFAdd(X, Y);
  const APFloat *C = nullptr;
  if (match(&I, m_FSub(m_Value(X), m_APFloat(C))))
    return B.CreateFAdd(X, ConstantFP::get(I.getType(), -*C));
  if (!allowsReassociation(&I))
    return nullptr;

  const APFloat *InnerC = nullptr;
  if (MayReassociate &&
      match(&I, m_FAdd(m_FAdd(m_Value(X), m_APFloat(InnerC)), m_APFloat(C))) &&
      allowsReassociation(I.getOperand(0)))
    return B.CreateFAdd(X, ConstantFP::get(I.getType(), *InnerC + *C));
  Value *Product = nullptr;
  if (match(&I,
            m_c_FAdd(m_Value(Product, m_c_FMul(m_FNeg(m_Value(X)), m_Value(Y))),
                     m_Value(Z))) &&
      allowsReassociation(Product))
    return B.CreateFSub(Z, B.CreateFMul(X, Y));
  return cancelTerm(I);
}

Value *PeepholeRewriter::rewriteFloatProduct(Instruction &I) {
  Instruction::BinaryOps Opcode = cast<BinaryOperator>(I).getOpcode();
  Type *Ty = I.getType();
  Value *X = nullptr, *Y = nullptr;
  if (match(&I, m_BinOp(m_FNeg(m_Value(X)), m_FNeg(m_Value(Y)))))
    return B.CreateBinOp(Opcode, X, Y);
  if (match(&I, m_FDiv(m_AnyZeroFP(), m_Value())) && mayAssumeFinite(I))
    return ConstantFP::getZero(Ty);
  if (match(&I, m_FDiv(m_Value(X), m_Deferred(X))) && mayAssumeFinite(I))
    return ConstantFP::get(Ty, 1);

  const APFloat *C = nullptr;
  if (!matchScaledFloat(&I, X, C))
    return nullptr;
  if (Value *Combined = combineScales(I))
    return Combined;
  if (APFloat Inverse = *C;
      Opcode == Instruction::FDiv && C->getExactInverse(&Inverse))
    return B.CreateFMul(X, ConstantFP::get(Ty, Inverse));
  if (match(X, m_FNeg(m_Value(Y))))
    return B.CreateBinOp(Opcode, Y, ConstantFP::get(Ty, -*C));
  return nullptr;
}

Value *PeepholeRewriter::rewriteFloatOp(CallInst &Call, Op Opcode) {
  Value *X = nullptr;
  if (Opcode == Op::FAbs && match(Call.getArgOperand(1), m_FNeg(m_Value(X))))
    Call.setArgOperand(1, X);
  if (Opcode != Op::FMad || Call.hasMetadata(PreciseName))
    return nullptr;

  B.setFastMathFlags(getDefaultFastMathFlags());
  X = Call.getArgOperand(1);
  Value *Y = Call.getArgOperand(2), *Addend = Call.getArgOperand(3);
  if (isa<Constant>(X))
    std::swap(X, Y);
  if (match(Addend, m_AnyZeroFP()))
    return B.CreateFMul(X, Y);
  if (match(Y, m_AnyZeroFP()) && mayAssumeFinite(Call))
    return Addend;
  return match(Y, m_FPOne()) ? B.CreateFAdd(X, Addend) : nullptr;
}

Value *PeepholeRewriter::rewriteFloat(Instruction &I) {
  switch (I.getOpcode()) {
  case Instruction::FAdd:
  case Instruction::FSub:
    return rewriteFloatSum(I);
  case Instruction::FMul:
  case Instruction::FDiv:
    return rewriteFloatProduct(I);
  case Instruction::FRem:
    return match(I.getOperand(0), m_AnyZeroFP()) && mayAssumeFinite(I)
               ? I.getOperand(0)
               : nullptr;
  default:
    std::optional<Op> Opcode = getOp(&I);
    return Opcode ? rewriteFloatOp(cast<CallInst>(I), *Opcode) : nullptr;
  }
}
