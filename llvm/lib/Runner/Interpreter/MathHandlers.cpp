//===- MathHandlers.cpp - Arithmetic and bitwise operations ---------------===//

#include "Runner/Interpreter/StepHandlers.h"
#include "llvm/IR/Instruction.h"
#include <cmath>

using namespace llvm;

namespace dxfold::run {

constexpr uint64_t AllOnes = ~uint64_t(0);

/// The position of the highest set bit, counted from the most significant bit
/// of operand 0's type. All ones if \p Bits is zero.
static uint64_t findFirstBitHigh(Lane L, uint64_t Bits) {
  return Bits ? countl_zero(Bits) - (64 - L.getType(0).Width) : AllOnes;
}

/// Each product and sum is rounded, as separate instructions would round them.
static double sumProducts(Lane L, unsigned FirstOperand, unsigned Count) {
  ScalarType Type = L.S.Type;
  double Sum = -0.0;
  for (unsigned N = FirstOperand; N < FirstOperand + Count; ++N)
    Sum = Type.roundValue(
        Sum + Type.roundValue(L.getFloat(N) * L.getFloat(N + Count)));
  return Sum;
}

static void setResultPair(Lane L, uint64_t Field0, uint64_t Field1) {
  L.setBits(Field0, 0);
  L.setBits(Field1, 1);
}

static void setHighAndLow(Lane L, uint64_t Product) {
  setResultPair(L, Hi_32(Product), Lo_32(Product));
}

static void divideWithRemainder(Lane L) {
  if (uint64_t Divisor = L.getBits(1))
    setResultPair(L, L.getBits(0) / Divisor, L.getBits(0) % Divisor);
  else
    setResultPair(L, AllOnes, AllOnes);
}

static int64_t extractByte(uint64_t Packed, unsigned Index, bool IsSigned) {
  uint8_t Byte = Packed >> 8 * Index;
  return IsSigned ? int8_t(Byte) : Byte;
}

static uint64_t sumAbsoluteDifferences(Lane L) {
  uint64_t Sum = L.getBits(2);
  for (unsigned Index = 0; Index < 4; ++Index)
    if (int64_t Reference = extractByte(L.getBits(0), Index, false))
      Sum += std::abs(Reference - extractByte(L.getBits(1), Index, false));
  return std::min<uint64_t>(Sum, UINT32_MAX);
}

template <bool IsSigned> static uint64_t computePackedDot(Lane L) {
  uint64_t Sum = L.getBits(0);
  for (unsigned Index = 0; Index < 4; ++Index)
    Sum += extractByte(L.getBits(1), Index, IsSigned) *
           extractByte(L.getBits(2), Index, IsSigned);
  return Sum;
}

template <bool IsSigned> static uint64_t extractBits(Lane L) {
  unsigned FieldMask = L.S.Type.Width - 1;
  unsigned Width = L.getBits(0) & FieldMask, Offset = L.getBits(1) & FieldMask;
  if (Width == 0)
    return 0;
  if (IsSigned)
    return SignExtend64(L.getSigned(2) >> Offset, Width);
  return L.getBits(2) >> Offset & maskTrailingOnes<uint64_t>(Width);
}

static uint64_t insertBits(Lane L) {
  unsigned Offset = L.getBits(1) & 31;
  uint64_t Mask = maskTrailingOnes<uint64_t>(L.getBits(0) & 31) << Offset;
  return (L.getBits(2) << Offset & Mask) | (L.getBits(3) & ~Mask);
}

static void unpackBytes(Lane L) {
  for (unsigned Index = 0; Index < 4; ++Index)
    L.setBits(extractByte(L.getBits(1), Index, L.getBits(0)), Index);
}

static uint64_t packBytes(Lane L) {
  enum { Truncate, ClampUnsigned, ClampSigned };
  uint64_t Packed = 0;
  for (unsigned Index = 0; Index < 4; ++Index) {
    int64_t Value = L.getSigned(1 + Index);
    if (L.getBits(0) == ClampUnsigned)
      Value = std::clamp<int64_t>(Value, 0, 255);
    else if (L.getBits(0) == ClampSigned)
      Value = std::clamp<int64_t>(Value, -128, 127);
    Packed |= uint64_t(uint8_t(Value)) << 8 * Index;
  }
  return Packed;
}

StepHandler findMathHandler(Op Opcode) {
  switch (Opcode) {
  case Op::FAbs:
    return DXFOLD_PER_LANE(L.getBits(0) & L.S.Type.getMask() >> 1);
  case Op::Saturate:
    return DXFOLD_PER_LANE(L.getFloat(0) > 0 ? std::min(L.getFloat(0), 1.0)
                                             : 0);
  case Op::IsNaN:
    return DXFOLD_PER_LANE(std::isnan(L.getFloat(0)));
  case Op::IsInf:
    return DXFOLD_PER_LANE(std::isinf(L.getFloat(0)));
  case Op::IsFinite:
    return DXFOLD_PER_LANE(std::isfinite(L.getFloat(0)));
  case Op::IsNormal:
    return DXFOLD_PER_LANE(L.getType(0).isNormal(L.getBits(0)));
  case Op::Cos:
    return DXFOLD_PER_LANE(std::cos(L.getFloat(0)));
  case Op::Sin:
    return DXFOLD_PER_LANE(std::sin(L.getFloat(0)));
  case Op::Tan:
    return DXFOLD_PER_LANE(std::tan(L.getFloat(0)));
  case Op::Acos:
    return DXFOLD_PER_LANE(std::acos(L.getFloat(0)));
  case Op::Asin:
    return DXFOLD_PER_LANE(std::asin(L.getFloat(0)));
  case Op::Atan:
    return DXFOLD_PER_LANE(std::atan(L.getFloat(0)));
  case Op::Hcos:
    return DXFOLD_PER_LANE(std::cosh(L.getFloat(0)));
  case Op::Hsin:
    return DXFOLD_PER_LANE(std::sinh(L.getFloat(0)));
  case Op::Htan:
    return DXFOLD_PER_LANE(std::tanh(L.getFloat(0)));
  case Op::Exp:
    return DXFOLD_PER_LANE(std::exp2(L.getFloat(0)));
  case Op::Frc:
    return DXFOLD_PER_LANE(L.getFloat(0) - std::floor(L.getFloat(0)));
  case Op::Log:
    return DXFOLD_PER_LANE(std::log2(L.getFloat(0)));
  case Op::Sqrt:
    return DXFOLD_PER_LANE(std::sqrt(L.getFloat(0)));
  case Op::Rsqrt:
    return DXFOLD_PER_LANE(1 / std::sqrt(L.getFloat(0)));
  case Op::RoundNearest:
    return DXFOLD_PER_LANE(std::nearbyint(L.getFloat(0)));
  case Op::RoundDown:
    return DXFOLD_PER_LANE(std::floor(L.getFloat(0)));
  case Op::RoundUp:
    return DXFOLD_PER_LANE(std::ceil(L.getFloat(0)));
  case Op::RoundToZero:
    return DXFOLD_PER_LANE(std::trunc(L.getFloat(0)));
  case Op::Bfrev:
    return DXFOLD_PER_LANE(reverseBits(L.getBits(0)) >> (64 - L.S.Type.Width));
  case Op::Countbits:
    return DXFOLD_PER_LANE(popcount(L.getBits(0)));
  case Op::FirstbitLo:
    return DXFOLD_PER_LANE(L.getBits(0) ? countr_zero(L.getBits(0)) : AllOnes);
  case Op::FirstbitHi:
    return DXFOLD_PER_LANE(findFirstBitHigh(L, L.getBits(0)));
  case Op::FirstbitSHi:
    return DXFOLD_PER_LANE(
        findFirstBitHigh(L, L.getSigned(0) ^ L.getSigned(0) >> 63));
  case Op::FMax:
    return DXFOLD_PER_LANE(selectMax(L.getFloat(0), L.getFloat(1)));
  case Op::FMin:
    return DXFOLD_PER_LANE(selectMin(L.getFloat(0), L.getFloat(1)));
  case Op::IMax:
    return DXFOLD_PER_LANE(int64_t(std::max(L.getSigned(0), L.getSigned(1))));
  case Op::IMin:
    return DXFOLD_PER_LANE(int64_t(std::min(L.getSigned(0), L.getSigned(1))));
  case Op::UMax:
    return DXFOLD_PER_LANE(uint64_t(std::max(L.getBits(0), L.getBits(1))));
  case Op::UMin:
    return DXFOLD_PER_LANE(uint64_t(std::min(L.getBits(0), L.getBits(1))));
  case Op::IMul:
    return DXFOLD_PER_LANE(
        setHighAndLow(L, uint64_t(L.getSigned(0)) * L.getSigned(1)));
  case Op::UMul:
    return DXFOLD_PER_LANE(setHighAndLow(L, L.getBits(0) * L.getBits(1)));
  case Op::UDiv:
    return forEachLane<divideWithRemainder>;
  case Op::UAddc:
    return DXFOLD_PER_LANE(setResultPair(L, L.getBits(0) + L.getBits(1),
                                         Hi_32(L.getBits(0) + L.getBits(1))));
  case Op::USubb:
    return DXFOLD_PER_LANE(setResultPair(L, L.getBits(0) - L.getBits(1),
                                         L.getBits(0) < L.getBits(1)));
  case Op::FMad:
    return DXFOLD_PER_LANE(sumProducts(L, 0, 1) + L.getFloat(2));
  case Op::Fma:
    return DXFOLD_PER_LANE(
        std::fma(L.getFloat(0), L.getFloat(1), L.getFloat(2)));
  case Op::IMad:
  case Op::UMad:
    return DXFOLD_PER_LANE(L.getBits(0) * L.getBits(1) + L.getBits(2));
  case Op::Msad:
    return forEachLane<sumAbsoluteDifferences>;
  case Op::Ibfe:
    return forEachLane<extractBits<true>>;
  case Op::Ubfe:
    return forEachLane<extractBits<false>>;
  case Op::Bfi:
    return forEachLane<insertBits>;
  case Op::Dot2:
    return DXFOLD_PER_LANE(sumProducts(L, 0, 2));
  case Op::Dot3:
    return DXFOLD_PER_LANE(sumProducts(L, 0, 3));
  case Op::Dot4:
    return DXFOLD_PER_LANE(sumProducts(L, 0, 4));
  case Op::Dot2AddHalf:
    return DXFOLD_PER_LANE(L.getFloat(0) + sumProducts(L, 1, 2));
  case Op::Dot4AddI8Packed:
    return forEachLane<computePackedDot<true>>;
  case Op::Dot4AddU8Packed:
    return forEachLane<computePackedDot<false>>;
  case Op::MakeDouble:
    return DXFOLD_PER_LANE(Make_64(L.getBits(1), L.getBits(0)));
  case Op::SplitDouble:
    return DXFOLD_PER_LANE(
        setResultPair(L, Lo_32(L.getBits(0)), Hi_32(L.getBits(0))));
  case Op::BitcastI16toF16:
  case Op::BitcastF16toI16:
  case Op::BitcastI32toF32:
  case Op::BitcastF32toI32:
  case Op::BitcastI64toF64:
  case Op::BitcastF64toI64:
    return copyValue;
  case Op::LegacyF32ToF16:
    return DXFOLD_PER_LANE(encodeFloat(L.getFloat(0), 16));
  case Op::LegacyF16ToF32:
    return DXFOLD_PER_LANE(decodeFloat(L.getBits(0), 16));
  case Op::LegacyDoubleToFloat:
    return findInstructionHandler(Instruction::FPTrunc);
  case Op::LegacyDoubleToSInt32:
    return findInstructionHandler(Instruction::FPToSI);
  case Op::LegacyDoubleToUInt32:
    return findInstructionHandler(Instruction::FPToUI);
  case Op::Unpack4x8:
    return forEachLane<unpackBytes>;
  case Op::Pack4x8:
    return forEachLane<packBytes>;
  default:
    return nullptr;
  }
}

} // namespace dxfold::run
