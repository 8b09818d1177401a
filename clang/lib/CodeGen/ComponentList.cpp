//===- ComponentList.cpp - Scalarized values for builtin expansions -------===//

#include "CodeGen/ComponentList.h"

using namespace llvm;
using namespace dxfold;

/// Returns the first of \p Operands that is not a C++ literal.
static const ComponentList &findTypedOperand(ArrayRef<ComponentList> Operands) {
  return *find_if(Operands,
                  [](const ComponentList &X) { return X.size() != 0; });
}

static Constant *makeConstant(Type *Ty, double Value) {
  if (Ty->isFloatingPointTy())
    return ConstantFP::get(Ty, Value);
  return ConstantInt::get(Ty, static_cast<int64_t>(Value), /*IsSigned=*/true,
                          /*ImplicitTrunc=*/true);
}

ComponentList ComponentList::concat(ArrayRef<ComponentList> Lists) {
  ComponentList Result = findTypedOperand(Lists);
  Type *Ty = Result.getType();
  Result.Values.clear();
  for (const ComponentList &List : Lists) {
    if (List)
      append_range(Result.Values, List.Values);
    else
      Result.Values.push_back(makeConstant(Ty, List.Literal));
  }
  return Result;
}

ComponentList ComponentList::slice(unsigned First, unsigned Count,
                                   unsigned Stride) const {
  ComponentList Result(*Builder, {}, IsUnsigned);
  for (unsigned I = 0; I < Count; ++I)
    Result.Values.push_back(Values[First + I * Stride]);
  return Result;
}

ComponentList ComponentList::swizzle(ArrayRef<unsigned> Indices) const {
  ComponentList Result(*Builder, {}, IsUnsigned);
  for (unsigned I : Indices)
    Result.Values.push_back(Values[I]);
  return Result;
}

ComponentList ComponentList::getConstant(double Value) const {
  return {*Builder, makeConstant(getType(), Value), IsUnsigned};
}

std::optional<double> ComponentList::getAsDouble() const {
  if (const auto *FPConstant = dyn_cast<ConstantFP>(getValue());
      FPConstant && size() == 1)
    return FPConstant->getValueAPF().convertToDouble();
  return std::nullopt;
}

ComponentList ComponentList::convertTo(Type *Ty) const {
  if (Ty == getType())
    return *this;
  if (Ty->isIntegerTy(1))
    return *this != 0;
  bool IsSigned = !IsUnsigned && !getType()->isIntegerTy(1);
  Instruction::CastOps Cast =
      CastInst::getCastOpcode(getValue(), IsSigned, Ty, /*DstIsSigned=*/true);
  return map(*this, [&](ArrayRef<Value *> V) {
    return Builder->CreateCast(Cast, V[0], Ty);
  });
}

ComponentList ComponentList::bitCastTo(Type *Ty) const {
  return map(*this, [&](ArrayRef<Value *> V) {
    return Builder->CreateBitCast(V[0], Ty);
  });
}

ComponentList ComponentList::reduce(
    function_ref<ComponentList(const ComponentList &, const ComponentList &)>
        Combine) const {
  ComponentList Result = (*this)[0];
  for (unsigned I = 1; I < size(); ++I)
    Result = Combine(Result, (*this)[I]);
  return Result;
}

ComponentList ComponentList::map(ArrayRef<ComponentList> Operands,
                                 Emitter Emit) {
  const ComponentList &TypedOperand = findTypedOperand(Operands);
  unsigned Count = 0;
  for (const ComponentList &X : Operands)
    Count = std::max(Count, X.size());

  ComponentList Result(*TypedOperand.Builder, {}, TypedOperand.IsUnsigned);
  SmallVector<Value *, 8> Scalars;
  for (unsigned I = 0; I < Count; ++I) {
    Scalars.clear();
    for (const ComponentList &X : Operands)
      Scalars.push_back(X ? X.Values[X.size() == 1 ? 0 : I]
                          : makeConstant(TypedOperand.getType(), X.Literal));
    Result.Values.push_back(Emit(Scalars));
  }
  return Result;
}

namespace {
/// The opcodes of an operation for floating-point, signed and unsigned
/// operands.
template <typename OpcodeT> struct OpcodeVariants {
  OpcodeT FloatOpcode, SignedOpcode, UnsignedOpcode;

  OpcodeT getOpcode(const ComponentList &X) const {
    if (X.isFloat())
      return FloatOpcode;
    return X.isUnsigned() ? UnsignedOpcode : SignedOpcode;
  }
};
} // namespace

static ComponentList
emitBinaryOp(const ComponentList &X, const ComponentList &Y,
             OpcodeVariants<Instruction::BinaryOps> Opcodes) {
  const ComponentList &TypedOperand = X ? X : Y;
  return ComponentList::map({X, Y}, [&](ArrayRef<Value *> V) {
    return TypedOperand.getBuilder().CreateBinOp(
        Opcodes.getOpcode(TypedOperand), V[0], V[1]);
  });
}

static ComponentList
emitCompare(const ComponentList &X, const ComponentList &Y,
            OpcodeVariants<CmpInst::Predicate> Predicates) {
  const ComponentList &TypedOperand = X ? X : Y;
  return ComponentList::map({X, Y}, [&](ArrayRef<Value *> V) {
    return TypedOperand.getBuilder().CreateCmp(
        Predicates.getOpcode(TypedOperand), V[0], V[1]);
  });
}

ComponentList dxfold::operator+(const ComponentList &X,
                                const ComponentList &Y) {
  return emitBinaryOp(X, Y,
                      {Instruction::FAdd, Instruction::Add, Instruction::Add});
}
ComponentList dxfold::operator-(const ComponentList &X,
                                const ComponentList &Y) {
  return emitBinaryOp(X, Y,
                      {Instruction::FSub, Instruction::Sub, Instruction::Sub});
}
ComponentList dxfold::operator*(const ComponentList &X,
                                const ComponentList &Y) {
  return emitBinaryOp(X, Y,
                      {Instruction::FMul, Instruction::Mul, Instruction::Mul});
}
ComponentList dxfold::operator/(const ComponentList &X,
                                const ComponentList &Y) {
  return emitBinaryOp(
      X, Y, {Instruction::FDiv, Instruction::SDiv, Instruction::UDiv});
}
ComponentList dxfold::operator&(const ComponentList &X,
                                const ComponentList &Y) {
  return emitBinaryOp(X, Y, {{}, Instruction::And, Instruction::And});
}
ComponentList dxfold::operator|(const ComponentList &X,
                                const ComponentList &Y) {
  return emitBinaryOp(X, Y, {{}, Instruction::Or, Instruction::Or});
}
ComponentList dxfold::operator>>(const ComponentList &X,
                                 const ComponentList &Y) {
  return emitBinaryOp(X, Y, {{}, Instruction::AShr, Instruction::LShr});
}
ComponentList dxfold::operator-(const ComponentList &X) {
  return ComponentList::map(X, [&](ArrayRef<Value *> V) {
    return X.isFloat() ? X.getBuilder().CreateFNeg(V[0])
                       : X.getBuilder().CreateNeg(V[0]);
  });
}

ComponentList dxfold::operator<(const ComponentList &X,
                                const ComponentList &Y) {
  return emitCompare(X, Y,
                     {CmpInst::FCMP_OLT, CmpInst::ICMP_SLT, CmpInst::ICMP_ULT});
}
ComponentList dxfold::operator>=(const ComponentList &X,
                                 const ComponentList &Y) {
  return emitCompare(X, Y,
                     {CmpInst::FCMP_OGE, CmpInst::ICMP_SGE, CmpInst::ICMP_UGE});
}
ComponentList dxfold::operator==(const ComponentList &X,
                                 const ComponentList &Y) {
  return emitCompare(X, Y,
                     {CmpInst::FCMP_OEQ, CmpInst::ICMP_EQ, CmpInst::ICMP_EQ});
}
ComponentList dxfold::operator!=(const ComponentList &X,
                                 const ComponentList &Y) {
  return emitCompare(X, Y,
                     {CmpInst::FCMP_UNE, CmpInst::ICMP_NE, CmpInst::ICMP_NE});
}

ComponentList dxfold::emitSelect(const ComponentList &Condition,
                                 const ComponentList &X,
                                 const ComponentList &Y) {
  return ComponentList::map({X, Y, Condition}, [&](ArrayRef<Value *> V) {
    return Condition.getBuilder().CreateSelect(V[2], V[0], V[1]);
  });
}

ComponentList dxfold::emitPerComponentOp(Op Opcode,
                                         ArrayRef<ComponentList> Operands) {
  const ComponentList &TypedOperand = findTypedOperand(Operands);
  return ComponentList::map(Operands, [&](ArrayRef<Value *> V) {
    return createOp(TypedOperand.getBuilder(), Opcode, TypedOperand.getType(),
                    V);
  });
}

ComponentList dxfold::emitOp(Op Opcode, ArrayRef<ComponentList> Operands) {
  ComponentList Components = ComponentList::concat(Operands);
  return {Components.getBuilder(),
          createOp(Components.getBuilder(), Opcode, Components.getType(),
                   Components.values()),
          Components.isUnsigned()};
}

ComponentList dxfold::extractField(const ComponentList &Structs,
                                   unsigned Index) {
  return ComponentList::map(Structs, [&](ArrayRef<Value *> V) {
    return Structs.getBuilder().CreateExtractValue(V[0], Index);
  });
}

ComponentList dxfold::extractFields(const ComponentList &Struct,
                                    unsigned Count) {
  SmallVector<Value *, 4> Values;
  for (unsigned I = 0; I < Count; ++I)
    Values.push_back(
        Struct.getBuilder().CreateExtractValue(Struct.getValue(), I));
  return {Struct.getBuilder(), Values, Struct.isUnsigned()};
}
