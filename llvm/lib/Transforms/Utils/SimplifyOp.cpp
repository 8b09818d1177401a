//===- SimplifyOp.cpp - Folds instructions with shader semantics ----------===//

#include "Transforms/Utils/SimplifyOp.h"
#include "Ops/OpBuilder.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/IR/PatternMatch.h"
#include <cmath>

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace dxfold;

/// Every float and half is exact as a double, so the caller rounds only once.
static std::optional<double> evaluateUnary(Op Opcode, double X) {
  switch (Opcode) {
  case Op::Saturate:
    return X > 0 ? std::fmin(X, 1) : 0;
  case Op::Cos:
    return std::cos(X);
  case Op::Sin:
    return std::sin(X);
  case Op::Tan:
    return std::tan(X);
  case Op::Acos:
    return std::acos(X);
  case Op::Asin:
    return std::asin(X);
  case Op::Atan:
    return std::atan(X);
  case Op::Hcos:
    return std::cosh(X);
  case Op::Hsin:
    return std::sinh(X);
  case Op::Htan:
    return std::tanh(X);
  case Op::Exp:
    return std::exp2(X);
  case Op::Log:
    return std::log2(X);
  case Op::Frc:
    return X - std::floor(X);
  case Op::Sqrt:
    return std::sqrt(X);
  case Op::Rsqrt:
    return 1 / std::sqrt(X);
  case Op::Round_ne:
    return std::nearbyint(X);
  case Op::Round_ni:
    return std::floor(X);
  case Op::Round_pi:
    return std::ceil(X);
  case Op::Round_z:
    return std::trunc(X);
  default:
    return std::nullopt;
  }
}

static APFloat evaluateDot(ArrayRef<APFloat> X) {
  size_t ComponentCount = X.size() / 2;
  APFloat Sum = X[0] * X[ComponentCount];
  for (size_t I = 1; I < ComponentCount; ++I)
    Sum = Sum + X[I] * X[ComponentCount + I];
  return Sum;
}

/// Devices round this conversion in different ways, so it must be exact.
static Constant *foldToHalfBits(Type *Ty, APFloat X) {
  bool IsInexact = false;
  X.convert(APFloat::IEEEhalf(), APFloat::rmTowardZero, &IsInexact);
  return IsInexact ? nullptr
                   : ConstantInt::get(Ty, X.bitcastToAPInt().getZExtValue());
}

static Constant *foldFloats(Op Opcode, Type *Ty, ArrayRef<APFloat> X) {
  switch (Opcode) {
  case Op::FAbs:
    return ConstantFP::get(Ty, abs(X[0]));
  case Op::IsNaN:
    return ConstantInt::getBool(Ty, X[0].isNaN());
  case Op::IsInf:
    return ConstantInt::getBool(Ty, X[0].isInfinity());
  case Op::IsFinite:
    return ConstantInt::getBool(Ty, X[0].isFinite());
  case Op::IsNormal:
    return ConstantInt::getBool(Ty, X[0].isNormal());
  case Op::FMax:
    return ConstantFP::get(Ty, maximumnum(X[0], X[1]));
  case Op::FMin:
    return ConstantFP::get(Ty, minimumnum(X[0], X[1]));
  case Op::FMad:
    return ConstantFP::get(Ty, X[0] * X[1] + X[2]);
  case Op::Fma: {
    APFloat Result = X[0];
    Result.fusedMultiplyAdd(X[1], X[2], APFloat::rmNearestTiesToEven);
    return ConstantFP::get(Ty, Result);
  }
  case Op::Dot2:
  case Op::Dot3:
  case Op::Dot4:
    return ConstantFP::get(Ty, evaluateDot(X));
  case Op::LegacyF32ToF16:
    return foldToHalfBits(Ty, X[0]);
  case Op::SplitDouble: {
    APInt Bits = X[0].bitcastToAPInt();
    LLVMContext &Context = Ty->getContext();
    return ConstantStruct::get(
        cast<StructType>(Ty), ConstantInt::get(Context, Bits.trunc(32)),
        ConstantInt::get(Context, Bits.extractBits(32, 32)));
  }
  default:
    break;
  }
  std::optional<double> Result = evaluateUnary(Opcode, X[0].convertToDouble());
  if (!Result)
    return nullptr;
  Constant *Rounded = ConstantFP::get(Ty, *Result);
  // The fraction of a negative number near zero must not round up to 1.
  return Opcode == Op::Frc && match(Rounded, m_FPOne()) ? nullptr : Rounded;
}

/// The firstbit ops return all ones if no bit is found.
static Constant *getBitPosition(Type *Ty, unsigned Position,
                                const APInt &Input) {
  return Position == Input.getBitWidth() ? Constant::getAllOnesValue(Ty)
                                         : ConstantInt::get(Ty, Position);
}

static Constant *foldIntegers(Op Opcode, Type *Ty, ArrayRef<APInt> X) {
  switch (Opcode) {
  case Op::Bfrev:
    return ConstantInt::get(Ty, X[0].reverseBits());
  case Op::Countbits:
    return ConstantInt::get(Ty, X[0].popcount());
  case Op::FirstbitLo:
    return getBitPosition(Ty, X[0].countr_zero(), X[0]);
  case Op::FirstbitHi:
    return getBitPosition(Ty, X[0].countl_zero(), X[0]);
  case Op::FirstbitSHi:
    return getBitPosition(Ty, X[0].getNumSignBits(), X[0]);
  case Op::IMax:
    return ConstantInt::get(Ty, APIntOps::smax(X[0], X[1]));
  case Op::IMin:
    return ConstantInt::get(Ty, APIntOps::smin(X[0], X[1]));
  case Op::UMax:
    return ConstantInt::get(Ty, APIntOps::umax(X[0], X[1]));
  case Op::UMin:
    return ConstantInt::get(Ty, APIntOps::umin(X[0], X[1]));
  case Op::IMad:
  case Op::UMad:
    return ConstantInt::get(Ty, X[0] * X[1] + X[2]);
  case Op::MakeDouble:
    return ConstantFP::get(Ty,
                           APFloat(APFloat::IEEEdouble(), X[1].concat(X[0])));
  case Op::LegacyF16ToF32:
    return ConstantFP::get(
        Ty, APFloat(APFloat::IEEEhalf(), X[0].trunc(16)).convertToDouble());
  default:
    return nullptr;
  }
}

static Constant *foldConstants(Op Opcode, CallInst &Call) {
  SmallVector<APFloat, 8> Floats;
  SmallVector<APInt, 4> Integers;
  for (Value *Argument : drop_begin(Call.args())) {
    if (auto *Float = dyn_cast<ConstantFP>(Argument))
      Floats.push_back(Float->getValue());
    else if (auto *Integer = dyn_cast<ConstantInt>(Argument))
      Integers.push_back(Integer->getValue());
    else
      return nullptr;
  }
  if (Floats.empty() == Integers.empty())
    return nullptr;
  return Floats.empty() ? foldIntegers(Opcode, Call.getType(), Integers)
                        : foldFloats(Opcode, Call.getType(), Floats);
}

/// Simplifies a minimum or maximum of equal operands, or with \p Identity. A
/// call that always returns its constant operand is not folded, because DXC
/// retains the resources that the other operand uses.
static Value *simplifyMinMax(Value *X, Value *Y, const APInt &Identity) {
  if (isa<Constant>(X))
    std::swap(X, Y);
  return X == Y || match(Y, m_SpecificInt(Identity)) ? X : nullptr;
}

static Value *simplifyIntegerMinMax(Op Opcode, Value *X, Value *Y) {
  unsigned Bits = X->getType()->getIntegerBitWidth();
  bool IsUnsigned = Opcode == Op::UMax || Opcode == Op::UMin;
  return simplifyMinMax(X, Y,
                        Opcode == Op::UMax || Opcode == Op::IMax
                            ? APSInt::getMinValue(Bits, IsUnsigned)
                            : APSInt::getMaxValue(Bits, IsUnsigned));
}

/// Returns the struct from whose field \p Field \p V is extracted, or null.
static Value *findSourceAggregate(Value *V, unsigned Field) {
  auto *Extract = dyn_cast<ExtractValueInst>(V);
  return Extract && Extract->getIndices()[0] == Field
             ? Extract->getAggregateOperand()
             : nullptr;
}

static Value *simplifyIdentity(Op Opcode, CallInst &Call) {
  auto GetArg = [&](unsigned I) { return Call.getArgOperand(I + 1); };
  switch (Opcode) {
  case Op::FAbs:
    if (getOp(GetArg(0)) == Op::Saturate)
      return GetArg(0);
    [[fallthrough]];
  case Op::Saturate:
  case Op::Round_ne:
  case Op::Round_ni:
  case Op::Round_pi:
  case Op::Round_z:
    return getOp(GetArg(0)) == Opcode ? GetArg(0) : nullptr;
  case Op::FMax:
  case Op::FMin:
    return GetArg(0) == GetArg(1) ? GetArg(0) : nullptr;
  case Op::IMax:
  case Op::IMin:
  case Op::UMax:
  case Op::UMin:
    return simplifyIntegerMinMax(Opcode, GetArg(0), GetArg(1));
  case Op::IMad:
  case Op::UMad:
    return match(GetArg(0), m_Zero()) || match(GetArg(1), m_Zero()) ? GetArg(2)
                                                                    : nullptr;
  case Op::MakeDouble: {
    Value *Words = findSourceAggregate(GetArg(0), 0);
    return Words && Words == findSourceAggregate(GetArg(1), 1) &&
                   getOp(Words) == Op::SplitDouble
               ? getOperand(*cast<CallInst>(Words), Operand::Value)
               : nullptr;
  }
  default:
    return nullptr;
  }
}

Value *dxfold::simplifyOp(CallInst &Call) {
  std::optional<Op> Opcode = getOp(&Call);
  if (!Opcode || getOpInfo(*Opcode).Effect != OpEffect::Pure)
    return nullptr;
  if (Constant *Folded = foldConstants(*Opcode, Call))
    return Folded;
  return simplifyIdentity(*Opcode, Call);
}

static bool isClassification(const User *U) {
  std::optional<Op> Opcode = getOp(U);
  return Opcode == Op::IsNaN || Opcode == Op::IsInf || Opcode == Op::IsFinite;
}

bool dxfold::mayAssumeFinite(const Instruction &I) {
  // Constants are folded exactly: 0.0 / 0.0 is how a shader writes a NaN.
  return isa<FPMathOperator>(I) && I.hasAllowReassoc() &&
         !all_of(I.operands(), IsaPred<Constant>) &&
         none_of(I.users(), isClassification);
}

Value *dxfold::simplifyFiniteMath(Instruction &I) {
  if (!I.getType()->isFloatingPointTy())
    return nullptr;
  Value *Result = nullptr, *X = nullptr;
  if (match(&I, m_c_FMul(m_Value(), m_AnyZeroFP())) ||
      match(&I, m_FSub(m_Value(X), m_Deferred(X))))
    Result = ConstantFP::getZero(I.getType());
  else if (getOp(&I) == Op::FMad && (match(I.getOperand(1), m_AnyZeroFP()) ||
                                     match(I.getOperand(2), m_AnyZeroFP())))
    Result = dyn_cast<ConstantFP>(I.getOperand(3));
  return Result && mayAssumeFinite(I) ? Result : nullptr;
}

/// The result that a device computes for \p I where LLVM would return poison.
static Constant *getDefinedResult(Instruction &I) {
  Type *Ty = I.getType();
  const APFloat *Source = nullptr;
  if (isa<FPToSIInst, FPToUIInst>(I) &&
      match(I.getOperand(0), m_APFloat(Source))) {
    APSInt Clamped(Ty->getIntegerBitWidth(), isa<FPToUIInst>(I));
    bool IsExact = false;
    Source->convertToInteger(Clamped, APFloat::rmTowardZero, &IsExact);
    return ConstantInt::get(Ty, Clamped);
  }
  if (I.isIntDivRem() && match(I.getOperand(1), m_Zero()))
    return Constant::getAllOnesValue(Ty);
  // The minimum signed integer divided by -1 overflows to itself.
  if (I.getOpcode() == Instruction::SDiv && isa<ConstantInt>(I.getOperand(0)))
    return cast<Constant>(I.getOperand(0));
  return Constant::getNullValue(Ty);
}

Value *dxfold::simplifyShaderInstruction(Instruction &I,
                                         const SimplifyQuery &Query) {
  if (Value *Result = simplifyFiniteMath(I))
    return Result;
  if (auto *Call = dyn_cast<CallInst>(&I); Call && getOp(Call))
    return simplifyOp(*Call);
  Value *Result = simplifyInstruction(&I, Query);
  if (!Result || !isa<PoisonValue>(Result))
    return Result;
  if (isa<BinaryOperator, CastInst, CmpInst>(I) && !I.getType()->isVectorTy())
    return getDefinedResult(I);
  return UndefValue::get(I.getType());
}
