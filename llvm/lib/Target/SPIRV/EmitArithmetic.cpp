//===- EmitArithmetic.cpp - Lowers arithmetic and bitwise ops -------------===//

#include "Target/SPIRV/Emitter.h"

using namespace llvm;
using namespace dxfold;
using namespace dxfold::spirv;

static Value *getValueOperand(CallInst &Call) {
  return getOperand(Call, Operand::Value);
}

template <GLSLstd450 GLSLOp, bool IsSigned = false>
static Id lowerGLSLOp(Emitter &E, CallInst &Call) {
  WordList Operands;
  for (Value *V : getOperands(Call, Operand::Value))
    Operands.push_back(E.getExtendedValueId(V, IsSigned));
  return E.emitGLSLOp(GLSLOp, E.translateType(Call.getType()), Operands);
}

//===-- Floats ------------------------------------------------------------===//

static Id lowerSaturate(Emitter &E, CallInst &Call) {
  Type *Ty = Call.getType();
  Id ResultType = E.translateType(Ty);
  return E.emitGLSLOp(GLSLstd450NClamp, ResultType,
                      {E.getValueId(getValueOperand(Call)),
                       E.getFloatConstant(Ty, 0), E.getFloatConstant(Ty, 1)});
}

template <spv::Op TestOp>
static Id lowerFloatClassTest(Emitter &E, CallInst &Call) {
  return E.emitBoolOp(TestOp, E.getValueId(getValueOperand(Call)));
}

/// Tests the exponent bits, so that a driver's fast math cannot fold the test.
template <bool AllowZero>
static Id lowerExponentTest(Emitter &E, CallInst &Call) {
  Type *Ty = getValueOperand(Call)->getType();
  Id ExponentMask =
      E.getIntConstant(Ty, E.getBitWidth(Ty) == 16 ? 0x7C00 : 0x7F800000);
  Id Exponent = E.emitOp(spv::OpBitwiseAnd,
                         {E.emitBitcast(E.getValueId(getValueOperand(Call)),
                                        E.getValueType(ExponentMask)),
                          ExponentMask});
  Id IsFinite = E.emitBoolOp(spv::OpINotEqual, {Exponent, ExponentMask});
  if (AllowZero)
    return IsFinite;
  return E.emitOp(
      spv::OpLogicalAnd,
      {IsFinite,
       E.emitBoolOp(spv::OpINotEqual, {Exponent, E.getIntConstant(Ty, 0)})});
}

static Id lowerFloatMad(Emitter &E, CallInst &Call) {
  if (!E.isPrecise())
    return lowerGLSLOp<GLSLstd450Fma>(E, Call);
  WordList Args = E.getOperandIds(Call, Operand::Value);
  return E.emitFloatOp(
      spv::OpFAdd, {E.emitFloatOp(spv::OpFMul, {Args[0], Args[1]}), Args[2]});
}

static Id emitDot(Emitter &E, WordsRef Components) {
  size_t Count = Components.size() / 2;
  Id Result = E.emitOp(spv::OpDot, E.getValueType(Components[0]),
                       {E.emitVector(Components.take_front(Count)),
                        E.emitVector(Components.drop_front(Count))});
  if (E.isPrecise())
    E.addDecoration(Result, spv::DecorationNoContraction);
  return Result;
}

static Id lowerDot(Emitter &E, CallInst &Call) {
  return emitDot(E, E.getOperandIds(Call, Operand::Value));
}

static Id lowerDot2AddHalf(Emitter &E, CallInst &Call) {
  WordList Components = E.getOperandIds(Call, Operand::Value);
  for (Id &Component : Components)
    Component =
        E.emitWidthConversion(Component, E.getFloatType(), /*IsFloat=*/true);
  return E.emitFloatOp(spv::OpFAdd, {emitDot(E, Components),
                                     E.getValueId(Call, Operand::Accumulator)});
}

static Id lowerF32ToF16(Emitter &E, CallInst &Call) {
  Id ResultType = E.getIntType();
  return E.emitGLSLOp(GLSLstd450PackHalf2x16, ResultType,
                      E.emitVector({E.getValueId(getValueOperand(Call)),
                                    E.getNullConstant(E.getFloatType())}));
}

static Id lowerF16ToF32(Emitter &E, CallInst &Call) {
  Id PairType = E.getVectorType(E.getFloatType(), 2);
  Id Pair = E.emitGLSLOp(GLSLstd450UnpackHalf2x16, PairType,
                         E.getValueId(getValueOperand(Call)));
  return E.emitExtract(Pair, E.getFloatType(), 0);
}

//===-- Bits --------------------------------------------------------------===//

/// Returns the words of \p Value, low word first, because Vulkan's bit count
/// and bit reverse only accept 32-bit integers.
static WordList splitIntoWords(Emitter &E, Id Value, const Type *Ty) {
  if (E.getBitWidth(Ty) != 64)
    return {E.emitWidthConversion(Value, E.getIntType(), /*IsFloat=*/false)};
  Id Pair = E.emitBitcast(Value, E.getVectorType(E.getIntType(), 2));
  return {E.emitExtract(Pair, E.getIntType(), 0),
          E.emitExtract(Pair, E.getIntType(), 1)};
}

static WordList splitIntoWords(Emitter &E, CallInst &Call) {
  return splitIntoWords(
      E, E.getExtendedValueId(getValueOperand(Call), /*IsSigned=*/false),
      getValueOperand(Call)->getType());
}

static Id lowerCountBits(Emitter &E, CallInst &Call) {
  WordList ValueWords = splitIntoWords(E, Call);
  for (Id &Word : ValueWords)
    Word = E.emitOp(spv::OpBitCount, Word);
  return ValueWords.size() == 1 ? ValueWords[0]
                                : E.emitOp(spv::OpIAdd, ValueWords);
}

static Id lowerReverseBits(Emitter &E, CallInst &Call) {
  WordList ValueWords = splitIntoWords(E, Call);
  for (Id &Word : ValueWords)
    Word = E.emitOp(spv::OpBitReverse, Word);
  Id Type = E.translateType(Call.getType());
  if (ValueWords.size() == 2)
    return E.emitBitcast(E.emitVector({ValueWords[1], ValueWords[0]}), Type);
  if (Call.getType()->isIntegerTy(32))
    return ValueWords[0];
  return E.emitWidthConversion(
      E.emitOp(spv::OpShiftRightLogical, {ValueWords[0], E.getUInt32(16)}),
      Type,
      /*IsFloat=*/false);
}

/// Returns the bit position that \p FindOp finds, or ~0 if there is none. \p
/// CombineOp combines the results of two words.
static Id emitFindBit(Emitter &E, WordsRef ValueWords, GLSLstd450 FindOp,
                      GLSLstd450 CombineOp) {
  Id Low = E.emitGLSLOp(FindOp, E.getIntType(), ValueWords[0]);
  if (ValueWords.size() == 1)
    return Low;
  Id High = E.emitGLSLOp(FindOp, E.getIntType(), ValueWords[1]);
  High = E.emitOp(spv::OpBitwiseOr, {High, E.getUInt32(32)});
  return E.emitGLSLOp(CombineOp, E.getIntType(), {Low, High});
}

static Id lowerFirstBitLow(Emitter &E, CallInst &Call) {
  return emitFindBit(E, splitIntoWords(E, Call), GLSLstd450FindILsb,
                     GLSLstd450UMin);
}

/// The DXIL op counts from the most significant bit.
template <bool IsSigned>
static Id lowerFirstBitHigh(Emitter &E, CallInst &Call) {
  Type *Ty = getValueOperand(Call)->getType();
  Id Value = E.getExtendedValueId(getValueOperand(Call), IsSigned);
  if (IsSigned)
    Value = E.emitOp(
        spv::OpBitwiseXor,
        {Value, E.emitOp(spv::OpShiftRightArithmetic,
                         {Value, E.getUInt32(E.getBitWidth(Ty) - 1)})});
  Id Position = emitFindBit(E, splitIntoWords(E, Value, Ty), GLSLstd450FindUMsb,
                            GLSLstd450SMax);
  Id HasNoBit = E.emitBoolOp(spv::OpIEqual, {Position, E.getUInt32(~0u)});
  return E.emitSelect(
      HasNoBit, Position,
      E.emitOp(spv::OpISub,
               {E.getUInt32(Ty->getIntegerBitWidth() - 1), Position}));
}

/// Only msad4 generates this op, and its bit field is always within the word.
static Id lowerBitFieldInsert(Emitter &E, CallInst &Call) {
  WordList Args = E.getOperandIds(Call, Operand::Value);
  return E.emitOp(spv::OpBitFieldInsert, {Args[3], Args[2], Args[1], Args[0]});
}

static Id lowerMakeDouble(Emitter &E, CallInst &Call) {
  Id Bits = E.emitVector(E.getOperandIds(Call, Operand::Value));
  return E.emitBitcast(Bits, E.getFloatType(64));
}

static Id lowerSplitDouble(Emitter &E, CallInst &Call) {
  return E.setResultFields(splitIntoWords(E, Call));
}

//===-- Integers and packed bytes -----------------------------------------===//

static Id lowerIntegerMad(Emitter &E, CallInst &Call) {
  WordList Args = E.getOperandIds(Call, Operand::Value);
  return E.emitOp(spv::OpIAdd,
                  {E.emitOp(spv::OpIMul, {Args[0], Args[1]}), Args[2]});
}

static Id lowerAddWithCarry(Emitter &E, CallInst &Call) {
  WordList Args = E.getOperandIds(Call, Operand::Value);
  Id Sum = E.emitOp(spv::OpIAdd, Args);
  return E.setResultFields(
      {Sum, E.emitBoolOp(spv::OpULessThan, {Sum, Args[0]})});
}

static Id emitExtractByte(Emitter &E, Id Word, unsigned Index, bool IsSigned) {
  return E.emitOp(IsSigned ? spv::OpBitFieldSExtract : spv::OpBitFieldUExtract,
                  {Word, E.getUInt32(Index * 8), E.getUInt32(8)});
}

template <bool IsSigned>
static Id lowerDot4AddPacked(Emitter &E, CallInst &Call) {
  WordList Args = E.getOperandIds(Call, Operand::Value);
  Id Sum = E.getValueId(Call, Operand::Accumulator);
  for (unsigned I : seq(4u))
    Sum = E.emitOp(spv::OpIAdd,
                   {Sum, E.emitOp(spv::OpIMul,
                                  {emitExtractByte(E, Args[0], I, IsSigned),
                                   emitExtractByte(E, Args[1], I, IsSigned)})});
  return Sum;
}

/// A reference byte of zero does not contribute to the sum.
static Id lowerMsad(Emitter &E, CallInst &Call) {
  WordList Args = E.getOperandIds(Call, Operand::Value);
  Id Sum = Args[2];
  for (unsigned I : seq(4u)) {
    Id Reference = emitExtractByte(E, Args[0], I, /*IsSigned=*/false);
    Id Difference = E.emitOp(
        spv::OpISub,
        {Reference, emitExtractByte(E, Args[1], I, /*IsSigned=*/false)});
    Difference = E.emitGLSLOp(GLSLstd450SAbs, E.getIntType(), Difference);
    Id IsMasked = E.emitBoolOp(spv::OpIEqual, {Reference, E.getUInt32(0)});
    Sum = E.emitOp(spv::OpIAdd,
                   {Sum, E.emitSelect(IsMasked, E.getUInt32(0), Difference)});
  }
  return Sum;
}

static Id lowerUnpack4x8(Emitter &E, CallInst &Call) {
  bool IsSigned =
      UnpackMode(getConstantOperand(Call, Operand::Kind)) == UnpackMode::Signed;
  WordList Bytes;
  for (unsigned I : seq(4u)) {
    Id Byte =
        emitExtractByte(E, E.getValueId(getValueOperand(Call)), I, IsSigned);
    Bytes.push_back(E.emitWidthConversion(
        Byte, E.translateType(getOverload(Call)), /*IsFloat=*/false));
  }
  return E.setResultFields(Bytes);
}

static Id lowerPack4x8(Emitter &E, CallInst &Call) {
  auto Mode = PackMode(getConstantOperand(Call, Operand::Kind));
  bool IsSigned = Mode == PackMode::SignedClamp;
  Id WordType = E.getIntType();
  Id Word = E.getUInt32(0);
  for (auto [I, V] : enumerate(getOperands(Call, Operand::Value))) {
    Id Byte = E.emitWidthConversion(E.getExtendedValueId(V, /*IsSigned=*/true),
                                    WordType,
                                    /*IsFloat=*/false, /*IsSigned=*/true);
    if (Mode != PackMode::Truncate)
      Byte = E.emitGLSLOp(GLSLstd450SClamp, WordType,
                          {Byte, E.getUInt32(IsSigned ? INT8_MIN : 0),
                           E.getUInt32(IsSigned ? INT8_MAX : UINT8_MAX)});
    Word = E.emitOp(spv::OpBitFieldInsert,
                    {Word, Byte, E.getUInt32(I * 8), E.getUInt32(8)});
  }
  return Word;
}

static constexpr Lowering ArithmeticLowerings[] = {
    {Op::Acos, lowerGLSLOp<GLSLstd450Acos>},
    {Op::Asin, lowerGLSLOp<GLSLstd450Asin>},
    {Op::Atan, lowerGLSLOp<GLSLstd450Atan>},
    {Op::Cos, lowerGLSLOp<GLSLstd450Cos>},
    {Op::Exp, lowerGLSLOp<GLSLstd450Exp2>},
    {Op::FAbs, lowerGLSLOp<GLSLstd450FAbs>},
    {Op::Fma, lowerGLSLOp<GLSLstd450Fma>},
    {Op::FMax, lowerGLSLOp<GLSLstd450NMax>},
    {Op::FMin, lowerGLSLOp<GLSLstd450NMin>},
    {Op::Frc, lowerGLSLOp<GLSLstd450Fract>},
    {Op::Hcos, lowerGLSLOp<GLSLstd450Cosh>},
    {Op::Hsin, lowerGLSLOp<GLSLstd450Sinh>},
    {Op::Htan, lowerGLSLOp<GLSLstd450Tanh>},
    {Op::IMax, lowerGLSLOp<GLSLstd450SMax, /*IsSigned=*/true>},
    {Op::IMin, lowerGLSLOp<GLSLstd450SMin, /*IsSigned=*/true>},
    {Op::Log, lowerGLSLOp<GLSLstd450Log2>},
    {Op::Round_ne, lowerGLSLOp<GLSLstd450RoundEven>},
    {Op::Round_ni, lowerGLSLOp<GLSLstd450Floor>},
    {Op::Round_pi, lowerGLSLOp<GLSLstd450Ceil>},
    {Op::Round_z, lowerGLSLOp<GLSLstd450Trunc>},
    {Op::Rsqrt, lowerGLSLOp<GLSLstd450InverseSqrt>},
    {Op::Sin, lowerGLSLOp<GLSLstd450Sin>},
    {Op::Sqrt, lowerGLSLOp<GLSLstd450Sqrt>},
    {Op::Tan, lowerGLSLOp<GLSLstd450Tan>},
    {Op::UMax, lowerGLSLOp<GLSLstd450UMax>},
    {Op::UMin, lowerGLSLOp<GLSLstd450UMin>},

    {Op::Dot2, lowerDot},
    {Op::Dot3, lowerDot},
    {Op::Dot4, lowerDot},
    {Op::Dot2AddHalf, lowerDot2AddHalf},
    {Op::FMad, lowerFloatMad},
    {Op::IsFinite, lowerExponentTest</*AllowZero=*/true>},
    {Op::IsInf, lowerFloatClassTest<spv::OpIsInf>},
    {Op::IsNaN, lowerFloatClassTest<spv::OpIsNan>},
    {Op::IsNormal, lowerExponentTest</*AllowZero=*/false>},
    {Op::LegacyF16ToF32, lowerF16ToF32},
    {Op::LegacyF32ToF16, lowerF32ToF16},
    {Op::Saturate, lowerSaturate},

    {Op::Bfi, lowerBitFieldInsert},
    {Op::Bfrev, lowerReverseBits},
    {Op::Countbits, lowerCountBits},
    {Op::FirstbitHi, lowerFirstBitHigh</*IsSigned=*/false>},
    {Op::FirstbitSHi, lowerFirstBitHigh</*IsSigned=*/true>},
    {Op::FirstbitLo, lowerFirstBitLow},
    {Op::MakeDouble, lowerMakeDouble},
    {Op::SplitDouble, lowerSplitDouble},

    {Op::Dot4AddI8Packed, lowerDot4AddPacked</*IsSigned=*/true>},
    {Op::Dot4AddU8Packed, lowerDot4AddPacked</*IsSigned=*/false>},
    {Op::IMad, lowerIntegerMad},
    {Op::UMad, lowerIntegerMad},
    {Op::Msad, lowerMsad},
    {Op::Pack4x8, lowerPack4x8},
    {Op::UAddc, lowerAddWithCarry},
    {Op::Unpack4x8, lowerUnpack4x8},
};

ArrayRef<Lowering> spirv::getArithmeticLowerings() {
  return ArithmeticLowerings;
}
