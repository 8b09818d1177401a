//===- UpstreamIR.cpp - Imports the IR of upstream Clang ------------------===//

#include "Transforms/Fold/UpstreamIR.h"
#include "Analysis/AccessPath.h"
#include "Ops/OpBuilder.h"
#include "Support/IRNames.h"
#include "Transforms/Utils/HandleUtils.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Frontend/HLSL/CBuffer.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsDirectX.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include <map>

using namespace llvm;
using namespace dxfold;
using dxil::ResourceClass;
using dxil::ResourceKind;

static SmallVector<CallInst *>
collectIntrinsicCalls(Module &M, ArrayRef<Intrinsic::ID> IDs) {
  SmallVector<CallInst *> Calls;
  for (Function &F : M)
    if (is_contained(IDs, F.getIntrinsicID()))
      for (User *Call : F.users())
        Calls.push_back(cast<CallInst>(Call));
  std::reverse(Calls.begin(), Calls.end());
  return Calls;
}

static uint32_t getBindingOperand(const CallInst &Binding, BindingOperand Idx) {
  const auto *CI = dyn_cast<ConstantInt>(Binding.getArgOperand(Idx));
  if (!CI)
    report(Binding, {Diag::BindingOperandNotConstant, std::to_underlying(Idx)});
  return CI ? CI->getZExtValue() : 0;
}

static const DataType *importType(const DataType &Type, ModuleInfo &Info) {
  DataType Copy = Type;
  if (Copy.Element)
    Copy.Element = importType(*Copy.Element, Info);
  for (Field &Member : Copy.Fields)
    Member.Type = importType(*Member.Type, Info);
  return Info.addType(std::move(Copy));
}

static Resource importResource(const CallInst &Binding, ModuleInfo &Info) {
  Resource R;
  StringRef Spelling;
  getConstantStringInfo(Binding.getArgOperand(BindingName), Spelling);
  R.Name = Spelling;
  bool IsExplicit =
      Binding.getIntrinsicID() == Intrinsic::dx_resource_handlefrombinding;
  R.Space =
      getBindingOperand(Binding, IsExplicit ? BindingFirst : BindingSecond);
  if (IsExplicit)
    R.Register = getBindingOperand(Binding, BindingSecond);
  R.Count = getBindingOperand(Binding, BindingCount);
  R.IsArray = R.Count != 1;

  const auto *HandleTy = cast<TargetExtType>(Binding.getType());
  Type *ContentsTy = HandleTy->getTypeParameter(0);
  if (HandleTy->getName() == "dx.CBuffer") {
    R.Class = ResourceClass::CBuffer;
    R.Kind = ResourceKind::CBuffer;
  } else {
    R.Class =
        HandleTy->getIntParameter(0) ? ResourceClass::UAV : ResourceClass::SRV;
    R.IsRasterizerOrdered = HandleTy->getIntParameter(1);
    R.Kind = ContentsTy->isIntegerTy(8) ? ResourceKind::RawBuffer
                                        : ResourceKind::StructuredBuffer;
    if (HandleTy->getName() == "dx.TypedBuffer")
      R.Kind = ResourceKind::TypedBuffer;
  }
  if (R.Kind != ResourceKind::RawBuffer)
    R.ContentType = importType(
        DataTypeCache(Binding.getDataLayout()).getDataType(ContentsTy), Info);
  return R;
}

/// Replaces each load of a global handle with a clone of the binding call, if
/// that call is the only value stored to it.
static void forwardBindingsThroughGlobals(Module &M) {
  struct SlotAccesses {
    SmallVector<StoreInst *, 1> Stores;
    SmallVector<LoadInst *> Loads;
  };
  MapVector<std::pair<Value *, int64_t>, SlotAccesses> Slots;
  for (Function &F : M) {
    for (Instruction &I : instructions(F)) {
      if (!isa<LoadInst, StoreInst>(I) || !getAccessedType(I)->isTargetExtTy())
        continue;
      Address Addr = evaluateAddress(*getAccessedPointer(I), M.getDataLayout());
      if (!isa<GlobalVariable>(Addr.Origin) || !Addr.Offset.isConstant())
        continue;
      SlotAccesses &Slot = Slots[{Addr.Origin, Addr.Offset.Constant}];
      if (auto *Load = dyn_cast<LoadInst>(&I))
        Slot.Loads.push_back(Load);
      else
        Slot.Stores.push_back(cast<StoreInst>(&I));
    }
  }
  for (SlotAccesses &Slot : make_second_range(Slots)) {
    auto *Binding = Slot.Stores.size() == 1
                        ? dyn_cast<CallInst>(Slot.Stores[0]->getValueOperand())
                        : nullptr;
    if (!Binding || !all_of(Binding->args(), IsaPred<Constant>))
      continue;
    for (LoadInst *Load : Slot.Loads)
      ReplaceInstWithInst(Load, Binding->clone());
    Slot.Stores[0]->eraseFromParent();
  }
}

/// Replaces each use of a cbuffer member with a getpointer call on the
/// cbuffer's handle.
static void importBlockMembers(Module &M) {
  auto Blocks = hlsl::CBufferMetadata::get(M, [](Type *Ty) {
    return Ty->isTargetExtTy() && Ty->getTargetExtName() == "dx.Padding";
  });
  if (!Blocks)
    return;
  for (const hlsl::CBufferMapping &Block : *Blocks) {
    for (const auto &[Member, Offset] : Block.Members) {
      convertUsersOfConstantsToInstructions({Member});
      for (Use &U : make_early_inc_range(Member->uses())) {
        auto *InsertPt = cast<Instruction>(U.getUser());
        if (auto *Phi = dyn_cast<PHINode>(InsertPt))
          InsertPt = Phi->getIncomingBlock(U)->getTerminator();
        IRBuilder<> B(InsertPt);
        Value *Handle =
            B.CreateLoad(Block.Handle->getValueType(), Block.Handle);
        U.set(B.CreateIntrinsic(Member->getType(),
                                Intrinsic::dx_resource_getpointer,
                                {Handle, B.getInt32(Offset)}));
      }
    }
  }
  Blocks->eraseFromModule();
}

static void importQuery(CallInst &Call) {
  IRBuilder<> B(&Call);
  Value *Handle = B.CreateIntrinsic(getHandleType(Call.getContext()),
                                    Intrinsic::dx_resource_casthandle,
                                    Call.getArgOperand(0));
  Call.replaceAllUsesWith(
      Call.getIntrinsicID() == Intrinsic::dx_resource_updatecounter
          ? createOp(B, Op::BufferUpdateCounter, nullptr,
                     {Handle, Call.getArgOperand(1)})
          : B.CreateExtractValue(
                createOp(B, Op::GetDimensions, nullptr, Handle), 0));
  Call.eraseFromParent();
}

void dxfold::importUpstreamIR(Module &M, ModuleInfo &Info) {
  SmallVector<CallInst *> Bindings = collectIntrinsicCalls(
      M, {Intrinsic::dx_resource_handlefrombinding,
          Intrinsic::dx_resource_handlefromimplicitbinding});
  erase_if(Bindings, [](CallInst *Call) {
    return Call->hasMetadata(ResourceAttachment);
  });
  if (Bindings.empty())
    return;

  importBlockMembers(M);
  std::map<std::tuple<Value *, Value *, Value *>, uint32_t> ResourceIDs;
  for (CallInst *Binding : Bindings) {
    uint32_t &ResourceID = ResourceIDs[{Binding->getCalledOperand(),
                                        Binding->getArgOperand(BindingFirst),
                                        Binding->getArgOperand(BindingSecond)}];
    if (!ResourceID) {
      Info.Resources.push_back(importResource(*Binding, Info));
      ResourceID = Info.Resources.size();
    }
    IRBuilder<> B(Binding);
    Binding->setMetadata(
        ResourceAttachment,
        MDNode::get(M.getContext(),
                    ConstantAsMetadata::get(B.getInt32(ResourceID))));
  }
  forwardBindingsThroughGlobals(M);
  for (CallInst *Call :
       collectIntrinsicCalls(M, {Intrinsic::dx_resource_updatecounter,
                                 Intrinsic::dx_resource_getdimensions_x}))
    importQuery(*Call);
  Info.updateMetadata(M);
}
