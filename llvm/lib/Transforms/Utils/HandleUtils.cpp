//===- HandleUtils.cpp - Resolves and creates resource handles ------------===//

#include "Transforms/Utils/HandleUtils.h"
#include "Analysis/Address.h"
#include "Ops/OpBuilder.h"
#include "Support/IRNames.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsDirectX.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;

static Intrinsic::ID getCalledIntrinsicID(const Value *V) {
  const auto *Call = dyn_cast<CallInst>(V);
  return Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic;
}

bool dxfold::isBinding(const Value *V) {
  return is_contained({Intrinsic::dx_resource_handlefrombinding,
                       Intrinsic::dx_resource_handlefromimplicitbinding},
                      getCalledIntrinsicID(V));
}

bool dxfold::isHandleCast(const Value *V) {
  return getCalledIntrinsicID(V) == Intrinsic::dx_resource_casthandle;
}

void dxfold::makeHandleCastsPure(Module &M) {
  for (Function &F : M) {
    if (F.getIntrinsicID() == Intrinsic::dx_resource_casthandle) {
      F.setDoesNotAccessMemory();
      F.setDoesNotThrow();
      F.setWillReturn();
    }
  }
}

Value *dxfold::findOriginHandle(Value *Origin) {
  auto *Call = dyn_cast<CallInst>(Origin);
  if (Call && (Call->getIntrinsicID() == Intrinsic::dx_resource_getpointer ||
               Call->getCalledOperand()->getName() == TexelFunctionName))
    return Call->getArgOperand(0);
  return nullptr;
}

/// Returns the binding call or the pair of integers that \p Handle is cast
/// from.
static Value *stripHandleCasts(Value *Handle) {
  while (isHandleCast(Handle))
    Handle = cast<CallInst>(Handle)->getArgOperand(0);
  return Handle;
}

static uint32_t getAttachedResourceID(const Value *Source) {
  const auto *Call = dyn_cast<CallInst>(Source);
  const MDNode *Node = Call ? Call->getMetadata(ResourceAttachment) : nullptr;
  return Node ? mdconst::extract<ConstantInt>(Node->getOperand(0))
                    ->getZExtValue()
              : 0;
}

/// The type of the handle that \p Origin is derived from, or null.
static const TargetExtType *findOriginHandleType(Value *Origin) {
  Value *Handle = findOriginHandle(Origin);
  return Handle ? dyn_cast<TargetExtType>(Handle->getType()) : nullptr;
}

bool dxfold::isConstantMemory(Value *Origin) {
  if (const auto *Global = dyn_cast<GlobalVariable>(Origin))
    return Global->isConstant();
  const TargetExtType *HandleTy = findOriginHandleType(Origin);
  return HandleTy && HandleTy->getName() == "dx.CBuffer";
}

bool dxfold::isReadOnlyBuffer(Value *Origin) {
  const TargetExtType *HandleTy = findOriginHandleType(Origin);
  return HandleTy && HandleTy->getNumIntParameters() &&
         !HandleTy->getIntParameter(0);
}

HandleResolver::HandleResolver(Function &F, ModuleInfo &Info)
    : F(F), Info(Info) {}

void HandleResolver::addStoredValues(Value *Variable,
                                     SmallVectorImpl<Value *> &Values) {
  if (!Stores) {
    Stores.emplace();
    for (Instruction &I : instructions(F))
      if (isa<StoreInst>(I) && isVariable(getPointerOrigin(I.getOperand(1))))
        (*Stores)[getPointerOrigin(I.getOperand(1))].push_back(
            &I.getOperandUse(0));
  }
  for (Use *StoredUse : (*Stores)[Variable])
    Values.push_back(*StoredUse);
  if (auto *Global = dyn_cast<GlobalVariable>(Variable))
    for (unsigned I = 0;
         Constant *Element = Global->getInitializer()->getAggregateElement(I);
         ++I)
      Values.push_back(Element);
}

/// Returns the unique resource ID that reaches \p IDValue through phis, selects
/// and arrays, zero if there is none, or nullopt if there are several.
std::optional<uint32_t> HandleResolver::traceResourceID(Value *IDValue) {
  SmallVector<Value *, 8> Worklist = {IDValue};
  SmallPtrSet<Value *, 8> Visited;
  uint32_t ResourceID = 0;
  while (!Worklist.empty()) {
    Value *V = Worklist.pop_back_val();
    if (isa<UndefValue>(V) || !Visited.insert(V).second)
      continue;
    auto *CI = dyn_cast<ConstantInt>(V);
    if (uint32_t CandidateID =
            CI ? CI->getZExtValue() : ResourceIDs.lookup(V)) {
      if (ResourceID && ResourceID != CandidateID)
        return std::nullopt;
      ResourceID = CandidateID;
    } else if (isa<PHINode, SelectInst>(V)) {
      append_range(Worklist, drop_begin(cast<User>(V)->operand_values(),
                                        isa<SelectInst>(V)));
    } else if (auto *Load = dyn_cast<LoadInst>(V)) {
      Worklist.push_back(getPointerOrigin(Load->getPointerOperand()));
    } else if (isVariable(V)) {
      addStoredValues(V, Worklist);
    } else if (!CI) {
      return std::nullopt;
    }
  }
  return ResourceIDs[IDValue] = ResourceID;
}

uint32_t HandleResolver::resolveResourceID(Value *Handle,
                                           const Instruction *User) {
  Value *Source = stripHandleCasts(Handle);
  std::optional<uint32_t> ResourceID;
  if (Source->getType()->isVectorTy()) {
    IRBuilder<> B(cast<Instruction>(Handle));
    ResourceID = traceResourceID(extractComponent(B, Source, 0));
  } else if (uint32_t AttachedID = getAttachedResourceID(Source)) {
    ResourceID = AttachedID;
  }
  if (ResourceID && *ResourceID && *ResourceID <= Info.Resources.size())
    return *ResourceID;
  if (User)
    report(*User, ResourceID == 0u ? Diag::ResourceUsedBeforeAssignment
                                   : Diag::ResourceNotUnique);
  return 0;
}

Value *HandleResolver::getOrCreateHandle(Value *Handle, uint32_t ResourceID,
                                         const Instruction &User) {
  Value *&Result = CreatedHandles[Handle];
  if (Result)
    return Result;
  const Resource &R = Info.getResource(ResourceID);
  IRBuilder<> B(cast<Instruction>(Handle));
  Value *Source = stripHandleCasts(Handle);
  Value *Index = B.getInt32(0);
  if (R.IsArray || R.IsFromHeap || R.Count != 1)
    Index = Source->getType()->isVectorTy()
                ? extractComponent(B, Source, 1)
                : cast<CallInst>(Source)->getArgOperand(BindingIndex);
  if (isa<UndefValue>(Index))
    Index = B.getInt32(0);
  auto EmitCreateHandle = [&] {
    return createOp(B, Op::CreateHandle, nullptr,
                    {B.getInt8(to_underlying(R.Class)), B.getInt32(ResourceID),
                     Index, B.getFalse()});
  };
  // A heap index may be valid only under the conditions that guard the access,
  // so the handle is not hoisted.
  auto *CI = dyn_cast<ConstantInt>(Index);
  if (!CI || R.IsFromHeap)
    return Result = EmitCreateHandle();
  // An unrolled loop may have an out-of-bounds index in code that never runs.
  if (CI->getZExtValue() >= R.Count)
    Index = B.getInt32(0);
  Value *&EntryHandle = EntryBlockHandles[{ResourceID, Index}];
  if (!EntryHandle) {
    B.SetInsertPoint(F.getEntryBlock().begin());
    B.SetCurrentDebugLocation(User.getDebugLoc());
    EntryHandle = EmitCreateHandle();
  }
  return Result = EntryHandle;
}

/// Adds the users of \p V, and the variables that it is stored to, to
/// \p NonUniformValues. Marks a user that creates a handle as non-uniform.
static void markDependents(Value *V, SetVector<Value *> &NonUniformValues) {
  if (!V->hasUseList())
    return;
  for (User *U : V->users()) {
    std::optional<Op> Opcode = getOp(U);
    if (Opcode == Op::CreateHandle)
      setOperand(*cast<CallInst>(U), Operand::NonUniform,
                 ConstantInt::getTrue(V->getContext()));
    else if (auto *Store = dyn_cast<StoreInst>(U))
      NonUniformValues.insert(getPointerOrigin(Store->getPointerOperand()));
    else if (!Opcode || getOpInfo(*Opcode).Effect == OpEffect::Pure)
      NonUniformValues.insert(U);
  }
}

void dxfold::applyNonUniformIndices(Function &F) {
  Function *Marker = Intrinsic::getDeclarationIfExists(
      F.getParent(), Intrinsic::dx_resource_nonuniformindex);
  if (!Marker)
    return;
  SetVector<Value *> NonUniformValues;
  for (User *Call : Marker->users())
    if (cast<CallInst>(Call)->getFunction() == &F)
      NonUniformValues.insert(Call);
  size_t MarkerCount = NonUniformValues.size();
  for (size_t I = 0; I < NonUniformValues.size(); ++I)
    markDependents(NonUniformValues[I], NonUniformValues);
  for (Value *V : NonUniformValues.getArrayRef().take_front(MarkerCount)) {
    auto *Call = cast<CallInst>(V);
    Call->replaceAllUsesWith(Call->getArgOperand(0));
    Call->eraseFromParent();
  }
}
