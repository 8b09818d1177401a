//===- ExpandBuffers.cpp - Expands buffer methods and atomics -------------===//
//
// An access expands to a resource pointer and an ordinary load, store or atomic
// instruction, which the back end folds into an op.
//
//===----------------------------------------------------------------------===//

#include "CodeGen/BuiltinExpansions.h"
#include "CodeGen/ShaderInterface.h"
#include "Model/Layout.h"
#include "Model/TargetInfo.h"
#include "Support/IRNames.h"
#include "llvm/IR/IntrinsicsDirectX.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;
using clang::QualType;

static CallInst *emitElementAddress(BuiltinCall &C,
                                    const ComponentList &Index) {
  return C.Builder.CreateIntrinsic(C.Builder.getPtrTy(),
                                   Intrinsic::dx_resource_getpointer,
                                   {C.emitTypedHandle(), Index.getValue()});
}

/// An orientation applies to a matrix or an array of matrices, but not to the
/// members of a struct.
static const DataType &applyOrientation(ModuleInfo &Info, const DataType &Type,
                                        Orientation MatrixOrientation) {
  if (MatrixOrientation == Orientation::Default ||
      Type.Kind == DataType::Struct)
    return Type;
  DataType Result = Type;
  if (Type.Kind == DataType::Array)
    Result.Element = &applyOrientation(Info, *Type.Element, MatrixOrientation);
  else if (Type.Kind == DataType::Matrix)
    Result.IsRowMajor = MatrixOrientation == Orientation::RowMajor;
  return *Info.addType(std::move(Result));
}

/// Returns \p Type with all nested matrices column-major.
static const DataType &makeColumnMajor(ModuleInfo &Info, const DataType &Type) {
  DataType Result = Type;
  bool Changed = std::exchange(Result.IsRowMajor, false);
  auto ConvertMember = [&](const DataType *&MemberTy) {
    const DataType *OriginalTy =
        std::exchange(MemberTy, &makeColumnMajor(Info, *MemberTy));
    Changed |= MemberTy != OriginalTy;
  };
  if (Result.Element)
    ConvertMember(Result.Element);
  for (Field &Member : Result.Fields)
    ConvertMember(Member.Type);
  return Changed ? *Info.addType(std::move(Result)) : Type;
}

/// Emits the address of a \p Type at the byte offset in the first argument.
static Value *emitByteAddress(BuiltinCall &C, QualType Type) {
  ModuleInfo &Info = C.getInterface().getInfo();
  const DataType &DeclaredTy = C.getInterface().getDataType(Type);
  const DataType &AccessTy =
      C.getTarget().IgnoresByteAddressOrientation
          ? makeColumnMajor(Info, DeclaredTy)
          : applyOrientation(Info, DeclaredTy, C.getOrientation());
  CallInst *Address = emitElementAddress(C, C[0]);
  Address->setMetadata(TypeAttachment,
                       Info.encodeType(AccessTy, Address->getContext()));
  return Address;
}

// The validator requires the check directly after the access, wherever the
// shader calls CheckAccessFullyMapped(). The status variable therefore holds
// the result of the check.
void dxfold::storeStatus(BuiltinCall &C, const ComponentList &Status) {
  C.setOutput("status", emitPerComponentOp(Op::CheckAccessFullyMapped, Status));
}

ComponentList dxfold::emitLoadWithStatus(BuiltinCall &C, Value *Address) {
  ComponentList Result = C.loadResult(Address);
  if (C.findArgument("status")) {
    IRBuilderBase &B = C.Builder;
    FunctionCallee StatusFunction =
        B.GetInsertBlock()->getModule()->getOrInsertFunction(
            StatusFunctionName, B.getInt32Ty(), B.getPtrTy());
    auto *Declaration = cast<Function>(StatusFunction.getCallee());
    Declaration->setMemoryEffects(MemoryEffects::argMemOnly(ModRefInfo::Ref));
    Declaration->setDoesNotThrow();
    Declaration->setWillReturn();
    storeStatus(C, C.makeComponents(B.CreateCall(StatusFunction, Address)));
  }
  return Result;
}

static ComponentList expandRawLoad(BuiltinCall &C) {
  return emitLoadWithStatus(C, emitByteAddress(C, C.getResultType()));
}

static ComponentList expandRawStore(BuiltinCall &C) {
  C.storeArgument(1, emitByteAddress(C, C.getArgType(1)));
  return {};
}

static ComponentList expandBufferDimensions(BuiltinCall &C) {
  C.emitStore(extractField(C.emitOp(Op::GetDimensions, C.emitHandle()), 0),
              C[0].getValue());
  return {};
}

static ComponentList expandStructuredDimensions(BuiltinCall &C) {
  ShaderInterface &Interface = C.getInterface();
  LayoutEngine Engine(getStructuredBufferRules(Interface.getInfo().Options),
                      Interface.getInfo().Options.Native16Bit);
  C.setOutput("stride", C.getInt32(Engine.getArrayStride(
                            Interface.getDataType(C.Object.Element))));
  return expandBufferDimensions(C);
}

/// The result is the smaller of the old and the new counter value.
template <int Increment>
static ComponentList expandCounterUpdate(BuiltinCall &C) {
  return C.emitOp(Op::BufferUpdateCounter,
                  {C.emitHandle(), C.getInt8(Increment).getValue()});
}

static ComponentList expandAppend(BuiltinCall &C) {
  C.storeArgument(0, emitElementAddress(C, expandCounterUpdate<1>(C)));
  return {};
}

static ComponentList expandConsume(BuiltinCall &C) {
  return C.loadResult(emitElementAddress(C, expandCounterUpdate<-1>(C)));
}

/// llvm.dx.resource.nonuniformindex has an i32 operand, so it is applied to the
/// low 32 bits of any other type.
static ComponentList expandNonUniformIndex(BuiltinCall &C) {
  IRBuilderBase &B = C.Builder;
  ComponentList Bits =
      C[0].bitCastTo(B.getIntNTy(C[0].getType()->getScalarSizeInBits()));
  return ComponentList::map(
             Bits,
             [&](ArrayRef<Value *> V) {
               Value *Index =
                   B.CreateIntrinsic(Intrinsic::dx_resource_nonuniformindex,
                                     B.CreateZExtOrTrunc(V[0], B.getInt32Ty()));
               Index = B.CreateZExtOrTrunc(Index, Bits.getType());
               if (!Bits.getType()->isIntegerTy(64))
                 return Index;
               return B.CreateOr(B.CreateAnd(V[0], ~0ull << 32), Index);
             })
      .bitCastTo(C[0].getType());
}

//===-- Atomics -----------------------------------------------------------===//

static constexpr AtomicOrdering Ordering =
    AtomicOrdering::SequentiallyConsistent;

/// The first argument is the destination for an intrinsic, and a byte offset
/// for a method.
static Value *emitAtomicAddress(BuiltinCall &C) {
  return C.getObjectAddress() ? emitByteAddress(C, C.getArgType(1))
                              : C[0].getValue();
}

/// DXIL's atomics have only integer overloads.
static Value *emitAtomicOperand(BuiltinCall &C, unsigned I) {
  return C[I]
      .bitCastTo(C.Builder.getIntNTy(C[I].getType()->getScalarSizeInBits()))
      .getValue();
}

static ComponentList storeOriginalValue(BuiltinCall &C,
                                        const ComponentList &OriginalValue) {
  C.setOutput("original", OriginalValue.bitCastTo(C[1].getType()));
  return {};
}

template <AtomicRMWInst::BinOp SignedOp,
          AtomicRMWInst::BinOp UnsignedOp = SignedOp>
static ComponentList expandAtomicRMW(BuiltinCall &C) {
  Value *Address = emitAtomicAddress(C);
  return storeOriginalValue(
      C, C.makeComponents(C.Builder.CreateAtomicRMW(
             C[1].isUnsigned() ? UnsignedOp : SignedOp, Address,
             emitAtomicOperand(C, 1), MaybeAlign(), Ordering)));
}

static ComponentList expandCompareExchange(BuiltinCall &C) {
  Value *Address = emitAtomicAddress(C);
  Value *Comparand = emitAtomicOperand(C, 1);
  Value *CmpXchg =
      C.Builder.CreateAtomicCmpXchg(Address, Comparand, emitAtomicOperand(C, 2),
                                    MaybeAlign(), Ordering, Ordering);
  return storeOriginalValue(C, extractField(C.makeComponents(CmpXchg), 0));
}

static constexpr Expander ExpandAtomicAdd = expandAtomicRMW<AtomicRMWInst::Add>;
static constexpr Expander ExpandAtomicAnd = expandAtomicRMW<AtomicRMWInst::And>;
static constexpr Expander ExpandAtomicMax =
    expandAtomicRMW<AtomicRMWInst::Max, AtomicRMWInst::UMax>;
static constexpr Expander ExpandAtomicMin =
    expandAtomicRMW<AtomicRMWInst::Min, AtomicRMWInst::UMin>;
static constexpr Expander ExpandAtomicOr = expandAtomicRMW<AtomicRMWInst::Or>;
static constexpr Expander ExpandAtomicXor = expandAtomicRMW<AtomicRMWInst::Xor>;
static constexpr Expander ExpandAtomicExchange =
    expandAtomicRMW<AtomicRMWInst::Xchg>;

static constexpr Expansion BufferExpansions[] = {
    {"BufferElements.operator[]",
     [](BuiltinCall &C) {
       return C.makeComponents(emitElementAddress(C, C[0]));
     }},
    {"BufferElements.Load",
     [](BuiltinCall &C) {
       return emitLoadWithStatus(C, emitElementAddress(C, C[0]));
     }},
    {"Block.__contents",
     [](BuiltinCall &C) {
       return C.makeComponents(emitElementAddress(C, C.getInt32(0)));
     }},
    {"BufferSize.GetDimensions", expandBufferDimensions},
    {"StructuredSize.GetDimensions", expandStructuredDimensions},
    {"Counter.IncrementCounter", expandCounterUpdate<1>},
    {"Counter.DecrementCounter", expandCounterUpdate<-1>},
    {"Appending.Append", expandAppend},
    {"Consuming.Consume", expandConsume},

    {"ByteLoads.Load", expandRawLoad},
    {"ByteLoads.Load2", expandRawLoad},
    {"ByteLoads.Load3", expandRawLoad},
    {"ByteLoads.Load4", expandRawLoad},
    {"ByteStores.Store", expandRawStore},
    {"ByteStores.Store2", expandRawStore},
    {"ByteStores.Store3", expandRawStore},
    {"ByteStores.Store4", expandRawStore},

    {"CheckAccessFullyMapped", [](BuiltinCall &C) { return C[0] != 0; }},
    {"NonUniformResourceIndex", expandNonUniformIndex},

    {"InterlockedAdd", ExpandAtomicAdd},
    {"InterlockedAnd", ExpandAtomicAnd},
    {"InterlockedMax", ExpandAtomicMax},
    {"InterlockedMin", ExpandAtomicMin},
    {"InterlockedOr", ExpandAtomicOr},
    {"InterlockedXor", ExpandAtomicXor},
    {"InterlockedExchange", ExpandAtomicExchange},
    {"InterlockedCompareStore", expandCompareExchange},
    {"InterlockedCompareExchange", expandCompareExchange},
    {"InterlockedCompareStoreFloatBitwise", expandCompareExchange},
    {"InterlockedCompareExchangeFloatBitwise", expandCompareExchange},

    {"ByteAtomics.InterlockedAdd", ExpandAtomicAdd},
    {"ByteAtomics.InterlockedAnd", ExpandAtomicAnd},
    {"ByteAtomics.InterlockedMax", ExpandAtomicMax},
    {"ByteAtomics.InterlockedMin", ExpandAtomicMin},
    {"ByteAtomics.InterlockedOr", ExpandAtomicOr},
    {"ByteAtomics.InterlockedXor", ExpandAtomicXor},
    {"ByteAtomics.InterlockedExchange", ExpandAtomicExchange},
    {"ByteAtomics.InterlockedCompareStore", expandCompareExchange},
    {"ByteAtomics.InterlockedCompareExchange", expandCompareExchange},
    {"ByteAtomics.InterlockedAdd64", ExpandAtomicAdd},
    {"ByteAtomics.InterlockedAnd64", ExpandAtomicAnd},
    {"ByteAtomics.InterlockedMax64", ExpandAtomicMax},
    {"ByteAtomics.InterlockedMin64", ExpandAtomicMin},
    {"ByteAtomics.InterlockedOr64", ExpandAtomicOr},
    {"ByteAtomics.InterlockedXor64", ExpandAtomicXor},
    {"ByteAtomics.InterlockedExchange64", ExpandAtomicExchange},
    {"ByteAtomics.InterlockedCompareStore64", expandCompareExchange},
    {"ByteAtomics.InterlockedCompareExchange64", expandCompareExchange},
    {"ByteAtomics.InterlockedExchangeFloat", ExpandAtomicExchange},
    {"ByteAtomics.InterlockedCompareStoreFloatBitwise", expandCompareExchange},
    {"ByteAtomics.InterlockedCompareExchangeFloatBitwise",
     expandCompareExchange},
};

ArrayRef<Expansion> dxfold::getBufferExpansions() { return BufferExpansions; }
