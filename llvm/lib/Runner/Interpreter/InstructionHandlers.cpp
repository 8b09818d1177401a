//===- InstructionHandlers.cpp - Arithmetic, comparisons and casts --------===//
//===//

#include "Runner/Interpreter/StepHandlers.h"
#include "llvm/IR/InstrTypes.h"
#include <cmath>

using namespace llvm;

namespace dxfold::run {

/// Division by zero gives all ones, as Direct3D's unsigned division does.
template <bool IsSigned, bool IsRemainder>
static uint64_t divideIntegers(Lane L) {
  if (L.getBits(1) == 0) {
    if (IsSigned)
      L.W.Exec.recordUndefinedBehavior("signed division by zero");
    return ~uint64_t(0);
  }
  if (!IsSigned)
    return IsRemainder ? L.getBits(0) % L.getBits(1)
                       : L.getBits(0) / L.getBits(1);
  if (L.getSigned(1) == -1)
    return IsRemainder ? 0 : -L.getBits(0);
  return IsRemainder ? L.getSigned(0) % L.getSigned(1)
                     : L.getSigned(0) / L.getSigned(1);
}

static unsigned getShiftAmount(Lane L) {
  return L.getBits(1) & (L.S.Type.Width - 1);
}

/// Values out of range saturate, and NaN gives zero.
template <bool IsSigned> static uint64_t convertFloatToInteger(Lane L) {
  double Value = L.getFloat(0);
  if (std::isnan(Value))
    return 0;
  uint64_t Max = L.S.Type.getMask() >> IsSigned;
  double Bound = std::ldexp(1, L.S.Type.Width - IsSigned);
  if (Value >= Bound)
    return Max;
  if (Value <= (IsSigned ? -Bound : 0))
    return IsSigned ? ~Max : 0;
  return IsSigned ? uint64_t(int64_t(Value)) : uint64_t(Value);
}

/// Converts directly to the result type, so that a 64-bit integer is not
/// rounded twice.
template <typename T> static double convertIntegerToFloat(Lane L, T Value) {
  return L.S.Type.Width == 32 ? float(Value) : double(Value);
}

static bool compareIntegers(Lane L) {
  switch (L.S.Immediate) {
  case CmpInst::ICMP_EQ:
    return L.getBits(0) == L.getBits(1);
  case CmpInst::ICMP_NE:
    return L.getBits(0) != L.getBits(1);
  case CmpInst::ICMP_UGT:
    return L.getBits(0) > L.getBits(1);
  case CmpInst::ICMP_UGE:
    return L.getBits(0) >= L.getBits(1);
  case CmpInst::ICMP_ULT:
    return L.getBits(0) < L.getBits(1);
  case CmpInst::ICMP_ULE:
    return L.getBits(0) <= L.getBits(1);
  case CmpInst::ICMP_SGT:
    return L.getSigned(0) > L.getSigned(1);
  case CmpInst::ICMP_SGE:
    return L.getSigned(0) >= L.getSigned(1);
  case CmpInst::ICMP_SLT:
    return L.getSigned(0) < L.getSigned(1);
  default:
    return L.getSigned(0) <= L.getSigned(1);
  }
}

/// An fcmp predicate is a bit mask of the outcomes for which it is true.
static bool compareFloats(Lane L) {
  double LHS = L.getFloat(0), RHS = L.getFloat(1);
  return L.S.Immediate & (LHS == RHS  ? CmpInst::FCMP_OEQ
                          : LHS > RHS ? CmpInst::FCMP_OGT
                          : LHS < RHS ? CmpInst::FCMP_OLT
                                      : CmpInst::FCMP_UNO);
}

StepHandler findInstructionHandler(unsigned Opcode) {
  switch (Opcode) {
  case Instruction::Add:
    return DXFOLD_PER_LANE(L.getBits(0) + L.getBits(1));
  case Instruction::Sub:
    return DXFOLD_PER_LANE(L.getBits(0) - L.getBits(1));
  case Instruction::Mul:
    return DXFOLD_PER_LANE(L.getBits(0) * L.getBits(1));
  case Instruction::UDiv:
    return forEachLane<divideIntegers<false, false>>;
  case Instruction::SDiv:
    return forEachLane<divideIntegers<true, false>>;
  case Instruction::URem:
    return forEachLane<divideIntegers<false, true>>;
  case Instruction::SRem:
    return forEachLane<divideIntegers<true, true>>;
  case Instruction::Shl:
    return DXFOLD_PER_LANE(L.getBits(0) << getShiftAmount(L));
  case Instruction::LShr:
    return DXFOLD_PER_LANE(L.getBits(0) >> getShiftAmount(L));
  case Instruction::AShr:
    return DXFOLD_PER_LANE(L.getSigned(0) >> getShiftAmount(L));
  case Instruction::And:
    return DXFOLD_PER_LANE(L.getBits(0) & L.getBits(1));
  case Instruction::Or:
    return DXFOLD_PER_LANE(L.getBits(0) | L.getBits(1));
  case Instruction::Xor:
    return DXFOLD_PER_LANE(L.getBits(0) ^ L.getBits(1));
  case Instruction::FAdd:
    return DXFOLD_PER_LANE(L.getFloat(0) + L.getFloat(1));
  case Instruction::FSub:
    return DXFOLD_PER_LANE(L.getFloat(0) - L.getFloat(1));
  case Instruction::FMul:
    return DXFOLD_PER_LANE(L.getFloat(0) * L.getFloat(1));
  case Instruction::FDiv:
    return DXFOLD_PER_LANE(L.getFloat(0) / L.getFloat(1));
  case Instruction::FRem:
    return DXFOLD_PER_LANE(std::fmod(L.getFloat(0), L.getFloat(1)));
  case Instruction::Trunc:
  case Instruction::ZExt:
  case Instruction::BitCast:
  case Instruction::AddrSpaceCast:
    return copyValue;
  case Instruction::SExt:
    return DXFOLD_PER_LANE(L.getSigned(0));
  case Instruction::FPTrunc:
  case Instruction::FPExt:
    return DXFOLD_PER_LANE(L.getFloat(0));
  case Instruction::FPToUI:
    return forEachLane<convertFloatToInteger<false>>;
  case Instruction::FPToSI:
    return forEachLane<convertFloatToInteger<true>>;
  case Instruction::UIToFP:
    return DXFOLD_PER_LANE(convertIntegerToFloat(L, L.getBits(0)));
  case Instruction::SIToFP:
    return DXFOLD_PER_LANE(convertIntegerToFloat(L, L.getSigned(0)));
  case Instruction::ICmp:
    return forEachLane<compareIntegers>;
  case Instruction::FCmp:
    return forEachLane<compareFloats>;
  case Instruction::Select:
    return DXFOLD_PER_LANE(L.getBits(L.getBits(0) ? 1 : 2));
  default:
    return nullptr;
  }
}

static double combineFloats(CombineKind Kind, double LHS, double RHS) {
  switch (Kind) {
  case CombineKind::Add:
    return LHS + RHS;
  case CombineKind::Multiply:
    return LHS * RHS;
  case CombineKind::SMin:
  case CombineKind::UMin:
    return selectMin(LHS, RHS);
  case CombineKind::SMax:
  case CombineKind::UMax:
    return selectMax(LHS, RHS);
  default:
    return RHS;
  }
}

uint64_t combineValues(CombineKind Kind, ScalarType Type, uint64_t LHS,
                       uint64_t RHS) {
  if (Type.IsFloat && Kind != CombineKind::Exchange)
    return Type.fromFloat(
        combineFloats(Kind, Type.toFloat(LHS), Type.toFloat(RHS)));
  switch (Kind) {
  case CombineKind::Add:
    return (LHS + RHS) & Type.getMask();
  case CombineKind::Subtract:
    return (LHS - RHS) & Type.getMask();
  case CombineKind::Multiply:
    return LHS * RHS & Type.getMask();
  case CombineKind::And:
    return LHS & RHS;
  case CombineKind::Or:
    return LHS | RHS;
  case CombineKind::Xor:
    return LHS ^ RHS;
  case CombineKind::SMin:
    return Type.toSigned(LHS) < Type.toSigned(RHS) ? LHS : RHS;
  case CombineKind::SMax:
    return Type.toSigned(LHS) > Type.toSigned(RHS) ? LHS : RHS;
  case CombineKind::UMin:
    return std::min(LHS, RHS);
  case CombineKind::UMax:
    return std::max(LHS, RHS);
  default:
    return RHS;
  }
}

void copyValue(Wave &W, const Step &S) { DXFOLD_PER_LANE(L.getBits(0))(W, S); }

} // namespace dxfold::run
