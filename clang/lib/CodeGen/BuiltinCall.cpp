//===- BuiltinCall.cpp - A builtin call that is being expanded ------------===//

#include "CodeGen/BuiltinCall.h"
#include "CodeGen/ShaderInterface.h"
#include "clang/AST/Decl.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicsDirectX.h"

using namespace llvm;
using namespace dxfold;
using clang::QualType;

BuiltinCall::BuiltinCall(CallInst &Inst, const BuiltinInstance &Callee,
                         ShaderInterface &Interface)
    : Builder(&Inst), Object(Callee.Object), Inst(Inst), Callee(Callee),
      Interface(Interface) {
  ArrayRef<clang::ParmVarDecl *> Parameters = Callee.Function->parameters();
  // The address for an aggregate result comes before the parameters.
  const Use *Operand = Inst.arg_end() - Parameters.size();
  if (!Object.Type.isNull()) {
    ObjectAddress = *Operand++;
    Parameters = Parameters.drop_front();
  }
  for (const clang::ParmVarDecl *Parameter : Parameters) {
    Value *Argument = *Operand++;
    std::optional<NumericType> Type = NumericType::get(Parameter->getType());
    Arguments.push_back(Type ? splitValue(Argument, *Type)
                             : makeComponents(Argument));
  }
}

void BuiltinCall::expand(Expander Expand) {
  ComponentList Result =
      Expand ? Expand(*this)
             : reportFailure({Diag::BuiltinOfUnsupportedStage, getName()});
  if (!Inst.getType()->isVoidTy())
    Inst.replaceAllUsesWith(Result ? mergeComponents(Result, Inst.getType())
                                   : PoisonValue::get(Inst.getType()));
  Inst.eraseFromParent();
}

StringRef BuiltinCall::getName() const { return Callee.Function->getName(); }

ComponentList BuiltinCall::findArgument(StringRef Name) const {
  ComponentList Result;
  for (auto [Parameter, Argument] : zip(Callee.Parameters, Arguments))
    if (Parameter->Name == Name)
      Result = Result ? ComponentList::concat({Result, Argument}) : Argument;
  return Result;
}

QualType BuiltinCall::getArgType(unsigned I) const {
  return Callee.Function->getParamDecl(I + !Object.Type.isNull())
      ->getType()
      .getNonReferenceType();
}

QualType BuiltinCall::getResultType() const {
  return Callee.Function->getReturnType().getNonReferenceType();
}

ShaderModel BuiltinCall::getShaderModel() const {
  return Interface.getInfo().Options.Model;
}

const dxfold::TargetInfo &BuiltinCall::getTarget() const {
  return getTargetInfo(Interface.getInfo().Options);
}

ComponentList BuiltinCall::reportFailure(const DiagMessage &Message) {
  report(Inst, Message);
  return {};
}

//===-- Values ------------------------------------------------------------===//

ComponentList BuiltinCall::splitValue(Value *V, NumericType Type) {
  SmallVector<Value *, 16> Values;
  if (!V->getType()->isVectorTy())
    Values.push_back(V);
  else
    for (unsigned I = 0; I < Type.size(); ++I) {
      Value *Scalar = findScalarElement(V, I);
      Values.push_back(Scalar ? Scalar : Builder.CreateExtractElement(V, I));
    }
  ComponentList Result(Builder, Values, isUnsigned(Type.Element));
  return Type.Element == ScalarKind::Bool
             ? Result.convertTo(Builder.getInt1Ty())
             : Result;
}

Value *BuiltinCall::mergeComponents(const ComponentList &Components, Type *Ty) {
  ComponentList Converted = Components.convertTo(Ty->getScalarType());
  if (!Ty->isVectorTy())
    return Converted.getValue();
  Value *V = PoisonValue::get(Ty);
  for (auto [I, Component] : enumerate(Converted.values()))
    V = Builder.CreateInsertElement(V, Component, I);
  return V;
}

//===-- Memory ------------------------------------------------------------===//

static Type *getMemoryType(ScalarKind Kind, IRBuilderBase &B) {
  unsigned Bits = getBitWidth(Kind);
  if (!isFloat(Kind))
    return B.getIntNTy(Bits);
  if (Bits == 16)
    return B.getHalfTy();
  return Bits == 32 ? B.getFloatTy() : B.getDoubleTy();
}

static Type *getVectorOrScalarType(Type *ScalarTy, unsigned Size) {
  return Size == 1 ? ScalarTy : FixedVectorType::get(ScalarTy, Size);
}

static Align getScalarAlignment(const Type *ScalarTy) {
  return Align(ScalarTy->getScalarSizeInBits() / 8);
}

ComponentList BuiltinCall::emitLoad(QualType Type, Value *Address) {
  NumericType NumericTy = *NumericType::get(Type);
  llvm::Type *ScalarTy = getMemoryType(NumericTy.Element, Builder);
  return splitValue(Builder.CreateAlignedLoad(
                        getVectorOrScalarType(ScalarTy, NumericTy.size()),
                        Address, getScalarAlignment(ScalarTy)),
                    NumericTy);
}

void BuiltinCall::emitStore(const ComponentList &Components, Value *Address) {
  Type *ScalarTy = Components.getType()->isIntegerTy(1) ? Builder.getInt32Ty()
                                                        : Components.getType();
  Builder.CreateAlignedStore(
      mergeComponents(Components,
                      getVectorOrScalarType(ScalarTy, Components.size())),
      Address, getScalarAlignment(ScalarTy));
}

void BuiltinCall::emitCopy(QualType Type, Value *Dest, Value *Source) {
  Builder.CreateMemCpy(
      Dest, MaybeAlign(), Source, MaybeAlign(),
      Builder.getInt32(Interface.getDataType(Type).SourceSize));
}

ComponentList BuiltinCall::loadResult(Value *Address) {
  if (NumericType::get(getResultType()))
    return emitLoad(getResultType(), Address);
  emitCopy(getResultType(), getResultAddress(), Address);
  return {};
}

void BuiltinCall::storeArgument(unsigned I, Value *Address) {
  if (NumericType::get(getArgType(I)))
    emitStore(Arguments[I], Address);
  else
    emitCopy(getArgType(I), Address, Arguments[I].getValue());
}

void BuiltinCall::setOutput(StringRef Name, const ComponentList &Components) {
  if (ComponentList Address = findArgument(Name))
    emitStore(Components, Address.getValue());
}

//===-- Handles -----------------------------------------------------------===//

Value *BuiltinCall::emitTypedHandle() {
  return Interface.emitHandle(Builder, ObjectAddress, Object.Owner);
}

Value *BuiltinCall::emitHandleCast(Value *TypedHandle) {
  return Builder.CreateIntrinsic(getHandleType(Builder.getContext()),
                                 Intrinsic::dx_resource_casthandle,
                                 TypedHandle);
}

Value *BuiltinCall::emitHandle() { return emitHandleCast(emitTypedHandle()); }

Value *BuiltinCall::emitHandle(unsigned I) {
  return emitHandleCast(
      Interface.emitHandle(Builder, Arguments[I].getValue(), getArgType(I)));
}
