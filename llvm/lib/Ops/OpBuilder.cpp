//===- OpBuilder.cpp - Creates and inspects dx.op calls -------------------===//

#include "Ops/OpBuilder.h"
#include "Support/Diagnostics.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;

static constexpr StringLiteral OpPrefix = "dx.op.";

static StringRef getOverloadSuffix(const Type *Overload) {
  bool IsFloat = Overload->isFloatingPointTy();
  if (IsFloat || Overload->isIntegerTy()) {
    switch (Overload->getScalarSizeInBits()) {
    case 1:
      return "i1";
    case 16:
      return IsFloat ? "f16" : "i16";
    case 32:
      return IsFloat ? "f32" : "i32";
    case 64:
      return IsFloat ? "f64" : "i64";
    }
  }
  reportInternalError(
      "a dx.op is overloaded on a type that is not a DXIL scalar");
}

static StructType *getOrCreateNamedStruct(const Twine &Name,
                                          ArrayRef<Type *> Fields) {
  SmallString<32> FullName;
  ("dx.types." + Name).toVector(FullName);
  if (auto *Existing =
          StructType::getTypeByName(Fields.front()->getContext(), FullName))
    return Existing;
  return StructType::create(Fields, FullName);
}

Type *dxfold::getOpType(LLVMContext &Context, OpType Kind, Type *Overload) {
  Type *I32 = Type::getInt32Ty(Context);
  Type *Float = Type::getFloatTy(Context);
  switch (Kind) {
  case OpType::Void:
    return Type::getVoidTy(Context);
  case OpType::Overload:
    return Overload;
  case OpType::I1:
    return Type::getInt1Ty(Context);
  case OpType::I8:
    return Type::getInt8Ty(Context);
  case OpType::I16:
    return Type::getInt16Ty(Context);
  case OpType::I32:
    return I32;
  case OpType::I64:
    return Type::getInt64Ty(Context);
  case OpType::Half:
    return Type::getHalfTy(Context);
  case OpType::Float:
    return Float;
  case OpType::Double:
    return Type::getDoubleTy(Context);
  case OpType::Handle:
    return getOrCreateNamedStruct("Handle", PointerType::getUnqual(Context));
  case OpType::ResRet:
    return getOrCreateNamedStruct(
        "ResRet." + getOverloadSuffix(Overload),
        {Overload, Overload, Overload, Overload, I32});
  case OpType::CBufRet: {
    unsigned ComponentCount = 128 / Overload->getScalarSizeInBits();
    return getOrCreateNamedStruct(
        "CBufRet." + getOverloadSuffix(Overload) +
            (ComponentCount == 8 ? ".8" : ""),
        SmallVector<Type *, 8>(ComponentCount, Overload));
  }
  case OpType::Dimensions:
    return getOrCreateNamedStruct("Dimensions", {I32, I32, I32, I32});
  case OpType::SamplePos:
    return getOrCreateNamedStruct("SamplePos", {Float, Float});
  case OpType::TwoI32:
    return getOrCreateNamedStruct("twoi32", {I32, I32});
  case OpType::I32Carry:
    return getOrCreateNamedStruct("i32c", {I32, Type::getInt1Ty(Context)});
  case OpType::DoubleWords:
    return getOrCreateNamedStruct("splitdouble", {I32, I32});
  case OpType::FourI32:
    return getOpType(Context, OpType::FourOverloads, I32);
  case OpType::FourOverloads:
    return getOrCreateNamedStruct("four" + getOverloadSuffix(Overload),
                                  {Overload, Overload, Overload, Overload});
  case OpType::ResBind:
    return getOrCreateNamedStruct("ResBind",
                                  {I32, I32, I32, Type::getInt8Ty(Context)});
  case OpType::ResourceProperties:
    return getOrCreateNamedStruct("ResourceProperties", {I32, I32});
  }
  llvm_unreachable("covered switch");
}

StructType *dxfold::getHandleType(LLVMContext &Context) {
  return cast<StructType>(getOpType(Context, OpType::Handle));
}

static MemoryEffects getMemoryEffects(OpEffect Effect) {
  switch (Effect) {
  case OpEffect::Pure:
  case OpEffect::ReadsConstant:
    return MemoryEffects::none();
  case OpEffect::ReadsState:
    return MemoryEffects::inaccessibleMemOnly(ModRefInfo::Ref);
  // A call site can only narrow the effects of its callee, so a load is
  // declared with the effects of a coherent load.
  case OpEffect::ReadsResource:
  case OpEffect::WritesState:
    return MemoryEffects::inaccessibleMemOnly();
  case OpEffect::Fence:
    return MemoryEffects::unknown();
  }
  llvm_unreachable("covered switch");
}

static AttrBuilder getOpAttributes(LLVMContext &Context, const OpInfo &Info) {
  AttrBuilder Attributes(Context);
  Attributes.addAttribute(Attribute::NoUnwind).addAttribute(Attribute::NoMerge);
  // A wave op lacks `willreturn` so that LLVM's utilities do not erase it when
  // unused. RemoveDeadCode erases it, and records the resources that it depends
  // on.
  if (!Info.IsConvergent || Info.Effect != OpEffect::ReadsState)
    Attributes.addAttribute(Attribute::WillReturn);
  if (Info.Effect != OpEffect::Fence)
    Attributes.addMemoryAttr(getMemoryEffects(Info.Effect));
  if (Info.Effect == OpEffect::Pure)
    Attributes.addAttribute(Attribute::Speculatable);
  if (Info.IsConvergent)
    Attributes.addAttribute(Attribute::Convergent);
  return Attributes;
}

static Function *getOrInsertOpDeclaration(Module &M, const OpInfo &Info,
                                          StringRef Class, Type *Overload) {
  SmallString<64> Name({OpPrefix, Class});
  if (Overload)
    Name.append({".", getOverloadSuffix(Overload)});
  if (Function *Existing = M.getFunction(Name))
    return Existing;

  LLVMContext &Context = M.getContext();
  SmallVector<Type *, 20> Parameters = {Type::getInt32Ty(Context)};
  for (OpOperand Parameter : Info.Operands)
    Parameters.push_back(getOpType(Context, Parameter.Type, Overload));
  auto *Signature = FunctionType::get(getOpType(Context, Info.Result, Overload),
                                      Parameters, /*isVarArg=*/false);
  auto *F = Function::Create(Signature, Function::ExternalLinkage, Name, M);
  F->addFnAttrs(getOpAttributes(Context, Info));
  return F;
}

CallInst *dxfold::createOp(IRBuilderBase &B, Op Opcode, Type *Overload,
                           ArrayRef<Value *> Operands) {
  const OpInfo &Info = getOpInfo(Opcode);
  if (Info.Overloads.size() == 0)
    Overload = nullptr;
  else if (!Overload && Info.Overloads.size() == 1)
    Overload = getOpType(B.getContext(), *Info.Overloads.begin());
  else if (!Overload)
    reportInternalError(Twine(Info.Name) + " needs an overload");
  if (Operands.size() > Info.Operands.size())
    reportInternalError(Twine(Info.Name) + " has too many operands");

  Function *Callee = getOrInsertOpDeclaration(
      *B.GetInsertBlock()->getModule(), Info, Info.DeclarationClass, Overload);
  SmallVector<Value *, 20> Arguments = {B.getInt32(Opcode)};
  for (auto [I, Ty] :
       enumerate(Callee->getFunctionType()->params().drop_front())) {
    Value *V = I < Operands.size() ? Operands[I] : nullptr;
    if (V && V->getType() != Ty)
      reportInternalError("operand " + Twine(I) + " of " + Info.Name +
                              " has the wrong type",
                          V);
    Arguments.push_back(V ? V : UndefValue::get(Ty));
  }
  CallInst *Call = B.CreateCall(Callee, Arguments);
  if (Info.Effect == OpEffect::ReadsResource)
    setLoadMemoryKind(*Call, LoadMemoryKind::Writable);
  return Call;
}

void dxfold::setLoadMemoryKind(CallInst &Load, LoadMemoryKind Memory) {
  if (Memory == LoadMemoryKind::Coherent)
    Load.removeFnAttr(Attribute::Memory);
  else
    Load.setMemoryEffects(getMemoryEffects(Memory == LoadMemoryKind::Constant
                                               ? OpEffect::ReadsConstant
                                               : OpEffect::ReadsState));
}

bool dxfold::isOpDeclaration(const Function &F) {
  return F.getName().starts_with(OpPrefix);
}

std::optional<Op> dxfold::getOp(const Value *V) {
  const auto *Call = dyn_cast<CallInst>(V);
  if (!Call || Call->arg_empty())
    return std::nullopt;
  const auto *Opcode = dyn_cast<ConstantInt>(Call->getArgOperand(0));
  const Function *Callee = Call->getCalledFunction();
  if (!Opcode || !Callee || !isOpDeclaration(*Callee))
    return std::nullopt;
  if (const OpInfo *Info = lookupOp(Opcode->getZExtValue()))
    return Info->Opcode;
  return std::nullopt;
}

/// \p Call must be a dx.op call.
static const OpInfo &getCallOpInfo(const CallInst &Call) {
  return *lookupOp(cast<ConstantInt>(Call.getArgOperand(0))->getZExtValue());
}

Type *dxfold::getOverload(const CallInst &Call) {
  const OpInfo &Info = getCallOpInfo(Call);
  if (Info.Overloads.size() == 0)
    return nullptr;
  if (Info.Result == OpType::Overload)
    return Call.getType();
  for (auto [I, Parameter] : enumerate(Info.Operands))
    if (Parameter.Type == OpType::Overload)
      return Call.getArgOperand(I + 1)->getType();
  return Call.getType()->isStructTy() ? Call.getType()->getStructElementType(0)
                                      : Call.getType();
}

bool dxfold::hasOverload(Op Opcode, const Type *Overload) {
  const OpInfo &Info = getOpInfo(Opcode);
  if (!Overload)
    return Info.Overloads.size() == 0;
  return any_of(Info.Overloads, [&](OpType Kind) {
    return getOpType(Overload->getContext(), Kind) == Overload;
  });
}

ArrayRef<Use> dxfold::getOperands(const CallInst &Call, Operand Name) {
  ArrayRef<OpOperand> AllOperands = getCallOpInfo(Call).Operands;
  auto IsNamed = [&](OpOperand O) { return O.Name == Name; };
  ArrayRef<OpOperand> NamedOperands =
      AllOperands.drop_until(IsNamed).take_while(IsNamed);
  return {Call.arg_begin() + 1 + (NamedOperands.data() - AllOperands.data()),
          NamedOperands.size()};
}

MutableArrayRef<Use> dxfold::getOperands(CallInst &Call, Operand Name) {
  ArrayRef<Use> NamedOperands = getOperands(std::as_const(Call), Name);
  return {const_cast<Use *>(NamedOperands.data()), NamedOperands.size()};
}

Value *dxfold::getOperand(const CallInst &Call, Operand Name) {
  ArrayRef<Use> NamedOperands = getOperands(Call, Name);
  return NamedOperands.empty() ? nullptr : NamedOperands.front().get();
}

uint64_t dxfold::getConstantOperand(const CallInst &Call, Operand Name) {
  const auto *Constant = dyn_cast_or_null<ConstantInt>(getOperand(Call, Name));
  if (!Constant)
    reportInternalError("expected an integer constant operand in a dx.op call",
                        &Call);
  return Constant->getZExtValue();
}

void dxfold::setOperand(CallInst &Call, Operand Name, Value *V) {
  getOperands(Call, Name).front().set(V);
}

static AttributeList getFinalAttributes(LLVMContext &Context,
                                        const OpInfo &Info) {
  AttrBuilder Attributes(Context);
  Attributes.addAttribute(Attribute::NoUnwind);
  if (Info.Attribute == OpAttribute::ReadNone)
    Attributes.addMemoryAttr(MemoryEffects::none());
  else if (Info.Attribute == OpAttribute::ReadOnly)
    Attributes.addMemoryAttr(MemoryEffects::readOnly());
  else if (Info.Attribute == OpAttribute::NoDuplicate)
    Attributes.addAttribute(Attribute::NoDuplicate);
  return AttributeList::get(Context, AttributeList::FunctionIndex, Attributes);
}

void dxfold::finalizeOpDeclarations(Module &M) {
  for (Function &F : make_early_inc_range(M)) {
    if (!F.use_empty() && isOpDeclaration(F)) {
      const auto &Call = *cast<CallInst>(F.user_back());
      const OpInfo &Info = getCallOpInfo(Call);
      Function *FinalDecl =
          getOrInsertOpDeclaration(M, Info, Info.Class, getOverload(Call));
      FinalDecl->setAttributes(getFinalAttributes(M.getContext(), Info));
      if (FinalDecl != &F)
        F.replaceAllUsesWith(FinalDecl);
    }
    if (F.isDeclaration() && F.use_empty())
      F.eraseFromParent();
  }
}
