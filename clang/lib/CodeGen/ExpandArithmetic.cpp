//===- ExpandArithmetic.cpp - Expands arithmetic intrinsics ---------------===//
//
// Where DXIL has no op for an intrinsic, the expansion matches DXC's rounding
// and special cases, because existing shaders depend on them.
//
//===----------------------------------------------------------------------===//

#include "CodeGen/BuiltinExpansions.h"
#include "CodeGen/ShaderInterface.h"
#include "Model/TargetInfo.h"
#include "Support/IRNames.h"
#include "llvm/Support/MathExtras.h"
#include <cmath>

using namespace llvm;
using namespace dxfold;
using numbers::pi;

/// Selects the op by the type of the first operand.
static ComponentList emitTypedOp(Op FloatOp, Op SignedOp, Op UnsignedOp,
                                 ArrayRef<ComponentList> Operands) {
  const ComponentList &X = Operands.front();
  if (X.isFloat())
    return emitPerComponentOp(FloatOp, Operands);
  return emitPerComponentOp(X.isUnsigned() ? UnsignedOp : SignedOp, Operands);
}

static ComponentList emitMax(const ComponentList &X, const ComponentList &Y) {
  return emitTypedOp(Op::FMax, Op::IMax, Op::UMax, {X, Y});
}

static ComponentList emitMin(const ComponentList &X, const ComponentList &Y) {
  return emitTypedOp(Op::FMin, Op::IMin, Op::UMin, {X, Y});
}

static ComponentList emitMultiplyAdd(const ComponentList &X,
                                     const ComponentList &Y,
                                     const ComponentList &Z) {
  return emitTypedOp(Op::FMad, Op::IMad, Op::UMad, {X, Y, Z});
}

static ComponentList emitAbs(const ComponentList &X) {
  if (X.isFloat())
    return emitPerComponentOp(Op::FAbs, X);
  return X.isUnsigned() ? X : emitMax(X, -X);
}

static ComponentList expandSign(BuiltinCall &C) {
  const ComponentList &X = C[0];
  if (X.isUnsigned())
    return X != 0;
  ComponentList IsPositive = (0 < X).convertTo(C.getResultScalarType());
  return IsPositive - (X < 0).convertTo(C.getResultScalarType());
}

static ComponentList expandSmoothStep(BuiltinCall &C) {
  ComponentList Range = C[1] - C[0];
  ComponentList S = emitPerComponentOp(Op::Saturate, (C[2] - C[0]) / Range);
  return S * (S * (3 - S * 2));
}

static ComponentList expandAddUint64(BuiltinCall &C) {
  unsigned Count = C[0].size() / 2;
  if (C[0].size() % 2)
    return C.reportFailure(Diag::AddUint64OperandType);
  ComponentList Low = emitPerComponentOp(
      Op::UAddc, {C[0].slice(0, Count, 2), C[1].slice(0, Count, 2)});
  ComponentList High = C[0].slice(1, Count, 2) + C[1].slice(1, Count, 2);
  High = High + extractField(Low, 1).convertTo(High.getType());
  ComponentList Words = ComponentList::concat({extractField(Low, 0), High});
  return Count == 1 ? Words : Words.swizzle({0, 2, 1, 3});
}

//===-- Floating-point decomposition --------------------------------------===//

static ComponentList expandFmod(BuiltinCall &C) {
  if (C.getTarget().ComputesFmodAsRemainder)
    return ComponentList::map({C[0], C[1]}, [&](ArrayRef<Value *> V) {
      return C.Builder.CreateFRem(V[0], V[1]);
    });
  ComponentList Ratio = C[0] / C[1];
  ComponentList IsNonNegative = Ratio >= -Ratio;
  ComponentList Fraction = emitPerComponentOp(Op::Frc, emitAbs(Ratio));
  return emitSelect(IsNonNegative, Fraction, -Fraction) * C[1];
}

/// The magnitude of the mantissa is in [0.5, 1).
static ComponentList expandFrexp(BuiltinCall &C) {
  constexpr int ExponentMask = 0x7f800000, MantissaMask = 0x007fffff;
  constexpr int OneHalfBits = 0x3f000000;
  const ComponentList &X = C[0];
  ComponentList Bits = X.bitCastTo(C.Builder.getInt32Ty());
  ComponentList IsNonZero = X != 0;
  ComponentList Exponent = ((Bits & ExponentMask) - OneHalfBits) >> 23;
  C.setOutput("exponent",
              emitSelect(IsNonZero, Exponent, 0).convertTo(X.getType()));
  int FractionMask =
      C.getTarget().KeepsSignInFrexp ? ~ExponentMask : MantissaMask;
  return emitSelect(IsNonZero, (Bits & FractionMask) | OneHalfBits, 0)
      .bitCastTo(X.getType());
}

/// IsNormal has no half overload, and a subnormal half extends to a normal
/// float.
static ComponentList expandIsNormal(BuiltinCall &C) {
  constexpr double MinNormalHalf = 0x1p-14;
  if (!C[0].getType()->isHalfTy())
    return emitPerComponentOp(Op::IsNormal, C[0]);
  ComponentList ExtendedValue = C[0].convertTo(C.Builder.getFloatTy());
  ComponentList IsInNormalRange = emitAbs(ExtendedValue) >= MinNormalHalf;
  return IsInNormalRange & emitPerComponentOp(Op::IsNormal, ExtendedValue);
}

static ComponentList expandModf(BuiltinCall &C) {
  ComponentList IntegerPart = emitPerComponentOp(Op::Round_z, C[0]);
  C.setOutput("whole", IntegerPart);
  return C[0] - IntegerPart;
}

//===-- Exponentials and trigonometry -------------------------------------===//

/// Emits llvm.pow. ExpandPowersPass expands it once constant exponents are
/// known.
static ComponentList emitPow(BuiltinCall &C, const ComponentList &X,
                             const ComponentList &Y) {
  return ComponentList::map({X, Y}, [&](ArrayRef<Value *> V) {
    CallInst *Power = C.Builder.CreateIntrinsic(Intrinsic::pow, X.getType(), V);
    if (C.getLanguageVersion() <= 2016)
      Power->setMetadata(MultiplyAttachment,
                         MDNode::get(Power->getContext(), {}));
    return Power;
  });
}

// A formula rounds after each operation. DXC folds a constant argument with a
// single rounding, so that `(uint)log10(1000.0f)` is 3.

static ComponentList expandExp(BuiltinCall &C) {
  if (std::optional<double> X = C[0].getAsDouble())
    return C[0].getConstant(std::exp(*X));
  return emitPerComponentOp(Op::Exp, C[0] * numbers::log2e);
}

static ComponentList emitLog(const ComponentList &X, double LogOfTwo) {
  if (std::optional<double> ConstantValue = X.getAsDouble())
    return X.getConstant(std::log2(*ConstantValue) * LogOfTwo);
  return emitPerComponentOp(Op::Log, X) * LogOfTwo;
}

static ComponentList expandAtan2(BuiltinCall &C) {
  const ComponentList &Y = C[0], &X = C[1];
  if (X.getAsDouble() && Y.getAsDouble())
    return X.getConstant(std::atan2(*Y.getAsDouble(), *X.getAsDouble()));
  ComponentList Angle = emitPerComponentOp(Op::Atan, Y / X);
  ComponentList IsYNegative = Y < 0;
  ComponentList YAxisAngle =
      emitSelect(IsYNegative, X.getConstant(-pi / 2), pi / 2);
  ComponentList NegativeXAngle =
      Angle + emitSelect(IsYNegative, X.getConstant(-pi), pi);
  Angle = emitSelect(X < 0, NegativeXAngle, Angle);
  return emitSelect(X == 0, YAxisAngle, Angle);
}

static ComponentList expandSinCos(BuiltinCall &C) {
  C.setOutput("sine", emitPerComponentOp(Op::Sin, C[0]));
  C.setOutput("cosine", emitPerComponentOp(Op::Cos, C[0]));
  return {};
}

//===-- Vectors and matrices ----------------------------------------------===//

static ComponentList emitSumOfProducts(const ComponentList &X,
                                       const ComponentList &Y) {
  ComponentList Sum = X[0] * Y[0];
  for (unsigned I = 1; I < X.size(); ++I)
    Sum = emitMultiplyAdd(X[I], Y[I], Sum);
  return Sum;
}

static ComponentList emitDot(const ComponentList &X, const ComponentList &Y) {
  constexpr Op DotOpcodes[] = {Op::Dot2, Op::Dot3, Op::Dot4};
  if (X.size() == 1 || X.size() > 4 || !hasOverload(Op::Dot2, X.getType()))
    return emitSumOfProducts(X, Y);
  return emitOp(DotOpcodes[X.size() - 2], {X, Y});
}

static ComponentList emitLength(const ComponentList &X) {
  if (X.size() == 1)
    return emitAbs(X);
  return emitPerComponentOp(Op::Sqrt, (X * X).reduce(std::plus()));
}

static ComponentList expandCross(BuiltinCall &C) {
  ComponentList FirstProduct =
      C[0].swizzle({1, 2, 0}) * C[1].swizzle({2, 0, 1});
  return FirstProduct - C[0].swizzle({2, 0, 1}) * C[1].swizzle({1, 2, 0});
}

static ComponentList expandLit(BuiltinCall &C) {
  ComponentList HasNoDiffuse = C[0] < 0;
  ComponentList HasNoSpecular = HasNoDiffuse | (C[1] < 0);
  ComponentList Diffuse = emitSelect(HasNoDiffuse, 0, C[0]);
  ComponentList Specular =
      C.getTarget().MultipliesInLit ? C[1] * C[2] : emitPow(C, C[1], C[2]);
  return ComponentList::concat(
      {1, Diffuse, emitSelect(HasNoSpecular, 0, Specular), 1});
}

static ComponentList expandRefract(BuiltinCall &C) {
  const ComponentList &Incident = C[0], &Normal = C[1], &Ratio = C[2];
  ComponentList Cosine = emitDot(Incident, Normal);
  ComponentList SineSquared = 1 - Cosine * Cosine;
  ComponentList K = 1 - SineSquared * (Ratio * Ratio);
  ComponentList SqrtK = emitPerComponentOp(Op::Sqrt, K);
  ComponentList NormalTerm = (Ratio * Cosine + SqrtK) * Normal;
  ComponentList Refracted = Incident * Ratio - NormalTerm;
  return emitSelect(K >= 0, Refracted, 0);
}

/// Emits the determinant of the submatrix of \p M that consists of \p Columns
/// and the same number of last rows, by cofactor expansion along its first row.
static ComponentList emitMinor(const ComponentList &M, unsigned Size,
                               ArrayRef<unsigned> Columns) {
  unsigned Row = Size - Columns.size();
  if (Columns.size() == 1)
    return M[Row * Size + Columns[0]];
  ComponentList Sum;
  for (auto [I, Column] : enumerate(Columns)) {
    SmallVector<unsigned, 4> RemainingColumns(Columns);
    RemainingColumns.erase(RemainingColumns.begin() + I);
    ComponentList Term =
        M[Row * Size + Column] * emitMinor(M, Size, RemainingColumns);
    if (I == 0)
      Sum = Term;
    else
      Sum = I % 2 ? Sum - Term : Sum + Term;
  }
  return Sum;
}

static ComponentList expandDeterminant(BuiltinCall &C) {
  unsigned Size = C.getArgShape(0).Rows;
  return emitMinor(C[0], Size, to_vector(seq(Size)));
}

static ComponentList expandTranspose(BuiltinCall &C) {
  TypeShape Shape = C.getArgShape(0);
  SmallVector<ComponentList, 4> Columns;
  for (unsigned Column : seq<unsigned>(Shape.Columns))
    Columns.push_back(C[0].slice(Column, Shape.Rows, Shape.Columns));
  return ComponentList::concat(Columns);
}

/// A vector is a row vector as the left operand, and a column vector as the
/// right.
static ComponentList expandMul(BuiltinCall &C) {
  TypeShape LHSShape = C.getArgShape(0), RHSShape = C.getArgShape(1);
  if (LHSShape.Kind == TypeShape::Scalar || RHSShape.Kind == TypeShape::Scalar)
    return C[0] * C[1];
  if (LHSShape.Kind == TypeShape::Vector && RHSShape.Kind == TypeShape::Vector)
    return emitDot(C[0], C[1]);
  unsigned InnerDimension = LHSShape.Columns;
  unsigned Columns = RHSShape.size() / InnerDimension;
  SmallVector<ComponentList, 16> Elements;
  for (unsigned Row : seq<unsigned>(LHSShape.Rows))
    for (unsigned Column : seq(Columns))
      Elements.push_back(
          emitSumOfProducts(C[0].slice(Row * InnerDimension, InnerDimension),
                            C[1].slice(Column, InnerDimension, Columns)));
  return ComponentList::concat(Elements);
}

static ComponentList expandSelect(BuiltinCall &C) {
  ComponentList Result = emitSelect(C[0], C[1], C[2]);
  // Sampler operands are passed by address.
  return Result.getType()->isPointerTy() ? C.loadResult(Result.getValue())
                                         : Result;
}

//===-- Bits and packed values --------------------------------------------===//

/// The op counts from the most significant bit, and the intrinsic from the
/// least significant bit.
static ComponentList expandFirstBitHigh(BuiltinCall &C) {
  ComponentList IndexFromMSB = emitPerComponentOp(
      C[0].isUnsigned() ? Op::FirstbitHi : Op::FirstbitSHi, C[0]);
  ComponentList IndexFromLSB =
      (C[0].getType()->getIntegerBitWidth() - 1) - IndexFromMSB;
  return emitSelect(IndexFromMSB == -1, -1, IndexFromLSB);
}

static ComponentList expandBitCast(BuiltinCall &C) {
  return C[0].bitCastTo(C.getResultScalarType());
}

static ComponentList expandAsUint(BuiltinCall &C) {
  if (C.getNumArgs() == 1)
    return expandBitCast(C);
  ComponentList Words = emitPerComponentOp(Op::SplitDouble, C[0]);
  C.setOutput("low", extractField(Words, 0));
  C.setOutput("high", extractField(Words, 1));
  return {};
}

static ComponentList expandAsDouble(BuiltinCall &C) {
  return ComponentList::map({C[0], C[1]}, [&](ArrayRef<Value *> Words) {
    return C.emitOp(Op::MakeDouble, Words).getValue();
  });
}

/// Compares the reference with the four windows of four bytes that start in
/// the first word of the source.
static ComponentList expandMsad4(BuiltinCall &C) {
  SmallVector<ComponentList, 4> Windows = {C[1][0]};
  for (double Shift : {8, 16, 24})
    Windows.push_back(emitPerComponentOp(
        Op::Bfi, {Shift, 32 - Shift, C[1][1], C[1][0] >> Shift}));
  return emitPerComponentOp(Op::Msad,
                            {C[0], ComponentList::concat(Windows), C[2]});
}

template <Op Opcode> static ComponentList expandDotAdd(BuiltinCall &C) {
  return emitOp(Opcode, {C[2], C[0], C[1]});
}

template <PackMode Mode> static ComponentList expandPack(BuiltinCall &C) {
  return C.makeComponents(
      createOp(C.Builder, Op::Pack4x8, C[0].getType(),
               ComponentList::concat({C.getInt8(Mode), C[0]}).values()));
}

template <UnpackMode Mode> static ComponentList expandUnpack(BuiltinCall &C) {
  return extractFields(C.makeComponents(createOp(
                           C.Builder, Op::Unpack4x8, C.getResultScalarType(),
                           {C.getInt8(Mode).getValue(), C[0].getValue()})),
                       4);
}

static constexpr Expansion ArithmeticExpansions[] = {
    {"abs", [](BuiltinCall &C) { return emitAbs(C[0]); }},
    {"clamp",
     [](BuiltinCall &C) { return emitMin(emitMax(C[0], C[1]), C[2]); }},
    {"fma",
     [](BuiltinCall &C) {
       return emitPerComponentOp(Op::Fma, {C[0], C[1], C[2]});
     }},
    {"fmod", expandFmod},
    {"lerp", [](BuiltinCall &C) { return C[0] + C[2] * (C[1] - C[0]); }},
    {"mad", [](BuiltinCall &C) { return emitMultiplyAdd(C[0], C[1], C[2]); }},
    {"max", [](BuiltinCall &C) { return emitMax(C[0], C[1]); }},
    {"min", [](BuiltinCall &C) { return emitMin(C[0], C[1]); }},
    {"rcp", [](BuiltinCall &C) { return 1 / C[0]; }},
    {"saturate", expandUnaryOp<Op::Saturate>},
    {"sign", expandSign},
    {"smoothstep", expandSmoothStep},
    {"step",
     [](BuiltinCall &C) {
       return emitSelect(C[1] < C[0], C[0].getConstant(0), 1);
     }},
    {"AddUint64", expandAddUint64},

    {"ceil", expandUnaryOp<Op::Round_pi>},
    {"floor", expandUnaryOp<Op::Round_ni>},
    {"frac", expandUnaryOp<Op::Frc>},
    {"round", expandUnaryOp<Op::Round_ne>},
    {"trunc", expandUnaryOp<Op::Round_z>},
    {"frexp", expandFrexp},
    {"ldexp",
     [](BuiltinCall &C) { return emitPerComponentOp(Op::Exp, C[1]) * C[0]; }},
    {"modf", expandModf},
    {"isfinite", expandUnaryOp<Op::IsFinite>},
    {"isinf", expandUnaryOp<Op::IsInf>},
    {"isnan", expandUnaryOp<Op::IsNaN>},
    {"isnormal", expandIsNormal},

    {"exp", expandExp},
    {"exp2", expandUnaryOp<Op::Exp>},
    {"log", [](BuiltinCall &C) { return emitLog(C[0], numbers::ln2); }},
    {"log10",
     [](BuiltinCall &C) {
       return emitLog(C[0], numbers::ln2 / numbers::ln10);
     }},
    {"log2", expandUnaryOp<Op::Log>},
    {"pow", [](BuiltinCall &C) { return emitPow(C, C[0], C[1]); }},
    {"rsqrt", expandUnaryOp<Op::Rsqrt>},
    {"sqrt", expandUnaryOp<Op::Sqrt>},

    {"acos", expandUnaryOp<Op::Acos>},
    {"asin", expandUnaryOp<Op::Asin>},
    {"atan", expandUnaryOp<Op::Atan>},
    {"atan2", expandAtan2},
    {"cos", expandUnaryOp<Op::Cos>},
    {"cosh", expandUnaryOp<Op::Hcos>},
    {"degrees", [](BuiltinCall &C) { return C[0] * (180 / pi); }},
    {"radians", [](BuiltinCall &C) { return C[0] * (pi / 180); }},
    {"sin", expandUnaryOp<Op::Sin>},
    {"sincos", expandSinCos},
    {"sinh", expandUnaryOp<Op::Hsin>},
    {"tan", expandUnaryOp<Op::Tan>},
    {"tanh", expandUnaryOp<Op::Htan>},

    {"cross", expandCross},
    {"distance", [](BuiltinCall &C) { return emitLength(C[0] - C[1]); }},
    {"dot", [](BuiltinCall &C) { return emitDot(C[0], C[1]); }},
    {"dst",
     [](BuiltinCall &C) {
       return ComponentList::concat({1, C[0][1] * C[1][1], C[0][2], C[1][3]});
     }},
    {"faceforward",
     [](BuiltinCall &C) {
       ComponentList IsFrontFacing = emitDot(C[1], C[2]) < 0;
       return emitSelect(IsFrontFacing, C[0], -C[0]);
     }},
    {"length", [](BuiltinCall &C) { return emitLength(C[0]); }},
    {"lit", expandLit},
    {"normalize",
     [](BuiltinCall &C) {
       return C[0] * emitPerComponentOp(Op::Rsqrt, emitDot(C[0], C[0]));
     }},
    {"reflect",
     [](BuiltinCall &C) { return C[0] - emitDot(C[0], C[1]) * 2 * C[1]; }},
    {"refract", expandRefract},
    {"determinant", expandDeterminant},
    {"transpose", expandTranspose},
    {"mul", expandMul},

    {"all", [](BuiltinCall &C) { return emitAndReduction(C[0]); }},
    {"any", [](BuiltinCall &C) { return emitOrReduction(C[0]); }},
    {"and", [](BuiltinCall &C) { return C[0] & C[1]; }},
    {"or", [](BuiltinCall &C) { return C[0] | C[1]; }},
    {"select", expandSelect},

    {"countbits", expandUnaryOp<Op::Countbits>},
    {"firstbithigh", expandFirstBitHigh},
    {"firstbitlow", expandUnaryOp<Op::FirstbitLo>},
    {"reversebits", expandUnaryOp<Op::Bfrev>},
    {"asfloat", expandBitCast},
    {"asint", expandBitCast},
    {"asuint", expandAsUint},
    {"asdouble", expandAsDouble},
    {"asfloat16", expandBitCast},
    {"asint16", expandBitCast},
    {"asuint16", expandBitCast},

    {"f16tof32", expandUnaryOp<Op::LegacyF16ToF32>},
    {"f32tof16", expandUnaryOp<Op::LegacyF32ToF16>},
    // The scale is a little over 255, so that n / 255 truncates to n.
    {"D3DCOLORtoUBYTE4",
     [](BuiltinCall &C) {
       return (C[0].swizzle({2, 1, 0, 3}) * 255.001953)
           .convertTo(C.getResultScalarType());
     }},
    {"dot2add", expandDotAdd<Op::Dot2AddHalf>},
    {"dot4add_i8packed", expandDotAdd<Op::Dot4AddI8Packed>},
    {"dot4add_u8packed", expandDotAdd<Op::Dot4AddU8Packed>},
    {"msad4", expandMsad4},
    {"pack_s8", expandPack<PackMode::Truncate>},
    {"pack_u8", expandPack<PackMode::Truncate>},
    {"pack_clamp_s8", expandPack<PackMode::SignedClamp>},
    {"pack_clamp_u8", expandPack<PackMode::UnsignedClamp>},
    {"unpack_s8s16", expandUnpack<UnpackMode::Signed>},
    {"unpack_s8s32", expandUnpack<UnpackMode::Signed>},
    {"unpack_u8u16", expandUnpack<UnpackMode::Unsigned>},
    {"unpack_u8u32", expandUnpack<UnpackMode::Unsigned>},
};

ArrayRef<Expansion> dxfold::getArithmeticExpansions() {
  return ArithmeticExpansions;
}
