//===- ResourceAccess.cpp - Folds resource pointers into dx.op calls ------===//

#include "Transforms/Fold/ResourceAccess.h"
#include "Analysis/AccessPath.h"
#include "Model/ResourceTable.h"
#include "Model/TargetInfo.h"
#include "Ops/OpBuilder.h"
#include "Support/IRNames.h"
#include "Transforms/Fold/BufferAccess.h"
#include "Transforms/Fold/LogicalOffset.h"
#include "Transforms/Fold/UpstreamIR.h"
#include "Transforms/Utils/Cleanup.h"
#include "Transforms/Utils/CopyLowering.h"
#include "Transforms/Utils/HandleUtils.h"
#include "Transforms/Utils/PointerMerges.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;
using dxil::ElementType;
using dxil::ResourceKind;

namespace {
/// A pointer into a resource, or into a global that holds handles.
struct ResourcePointer {
  Address Addr;
  /// Zero for a global that holds handles.
  uint32_t ResourceID = 0;
  /// The type that the offset is relative to.
  const DataType *Type = nullptr;
};

class AccessFolder {
public:
  AccessFolder(Function &F, ModuleInfo &Info, uint32_t FirstUpstreamResourceID)
      : F(F), Info(Info), FirstUpstreamResourceID(FirstUpstreamResourceID),
        Handles(F, Info), B(F.getContext()),
        BlockLayouts(LayoutRules::ConstantBuffer, Info.Options.Native16Bit),
        ElementLayouts(getByteAddressRules(Info.Options),
                       Info.Options.Native16Bit) {}

  void foldHandleLoads();
  void run();

private:
  template <typename VisitT> void forEachInstruction(VisitT Visit);
  std::optional<ResourcePointer> resolvePointer(Value *Pointer,
                                                const Instruction *User);
  void foldHandleLoad(LoadInst &Load);
  void expandResourceCopy(MemIntrinsic &Copy);
  void foldOpHandles(CallInst &Call);
  void foldAccess(Instruction &Access, Value *Pointer);
  BufferElement resolveBufferElement(const ResourcePointer &Ptr,
                                     const Instruction &User);
  bool locateComponent(const ResourcePointer &Ptr, Type *AccessTy, unsigned Idx,
                       BufferComponent &Component, ElementType &ComponentKind);
  void foldLoad(LoadInst &Load, const ResourcePointer &Ptr,
                BufferAccess &Access);
  void foldStore(StoreInst &Store, const ResourcePointer &Ptr,
                 BufferAccess &Access);
  void foldAtomic(Instruction &Atomic, const ResourcePointer &Ptr,
                  BufferAccess &Access);
  void foldStatus(CallInst &Status, const ResourcePointer &Ptr,
                  BufferAccess &Access);

  Function &F;
  ModuleInfo &Info;
  /// From this resource ID on, source offsets are already buffer offsets.
  uint32_t FirstUpstreamResourceID;
  HandleResolver Handles;
  IRBuilder<> B;
  LayoutEngine BlockLayouts, ElementLayouts;
  LogicalOffsetEmitter OffsetEmitter;
  uint64_t CopiedScalarCount = 0;
  bool HasBoolLoads = false;
  /// The latest operation that read through each origin.
  DenseMap<Value *, CallInst *> LastLoads;
};
} // namespace

static void reportInvalidIndex(const Instruction &Access,
                               const ResourcePointer &Ptr) {
  report(Access, Ptr.Addr.IsOutOfBounds || Ptr.Addr.Offset.isConstant()
                     ? Diag::ConstantIndexOutOfBounds
                     : Diag::MemberResourceIndexNotConstant);
}

static bool usesLogicalOffsets(const Resource &R, const ModuleInfo &Info) {
  return getTargetInfo(Info.Options).UsesAccessChains &&
         (isBlock(R) || R.Kind == ResourceKind::StructuredBuffer);
}

/// Whether \p Pointer points into a resource or a global that holds handles.
static bool isFoldable(Value *Pointer) {
  Value *Origin = getPointerOrigin(Pointer);
  if (const auto *Global = dyn_cast<GlobalVariable>(Origin))
    return Global->hasMetadata(TypeAttachment) && Global->isDeclaration();
  return findOriginHandle(Origin);
}

/// Errors are reported at \p User unless it is null.
std::optional<ResourcePointer>
AccessFolder::resolvePointer(Value *Pointer, const Instruction *User) {
  ResourcePointer Ptr{evaluateAddress(Pointer, F.getDataLayout())};
  if (const auto *Global = dyn_cast<GlobalVariable>(Ptr.Addr.Origin)) {
    Ptr.Type = Info.decodeType(*Global->getMetadata(TypeAttachment));
    return Ptr;
  }
  auto &Origin = *cast<CallInst>(Ptr.Addr.Origin);
  Ptr.ResourceID = Handles.resolveResourceID(findOriginHandle(&Origin), User);
  if (!Ptr.ResourceID)
    return std::nullopt;
  const Resource &R = Info.getResource(Ptr.ResourceID);
  const MDNode *TypeMD = Origin.getMetadata(TypeAttachment);
  Ptr.Type = TypeMD ? Info.decodeType(*TypeMD) : R.ContentType;
  if (isBlock(R))
    Ptr.Addr.Offset.add(Origin.getArgOperand(1));
  return Ptr;
}

void AccessFolder::foldHandleLoad(LoadInst &Load) {
  if (!Load.getType()->isIntOrIntVectorTy(32) ||
      getComponentCount(Load.getType()) > 2 ||
      !isFoldable(Load.getPointerOperand()))
    return;
  std::optional<ResourcePointer> Ptr =
      resolvePointer(Load.getPointerOperand(), nullptr);
  if (!Ptr || (Ptr->ResourceID && !isBlock(Info.getResource(Ptr->ResourceID))))
    return;
  B.SetInsertPoint(&Load);
  std::optional<AccessPath> Path =
      findAccessPath(*Ptr->Type, Ptr->Addr.Offset, B);
  if (!Path || Path->getLeaf().Kind != DataType::Handle)
    return;
  Value *HandleComponents[] = {B.getInt32(Path->getLeaf().ResourceID),
                               Path->computeFlatIndex().emit(B)};
  replaceWithComponents(
      Load,
      ArrayRef(HandleComponents).drop_front(Path->Steps.back().Index.Constant));
  Load.eraseFromParent();
}

void AccessFolder::expandResourceCopy(MemIntrinsic &Copy) {
  auto *Transfer = dyn_cast<MemTransferInst>(&Copy);
  Value *Pointer = Transfer && isFoldable(Transfer->getRawSource())
                       ? Transfer->getRawSource()
                       : Copy.getRawDest();
  if (!isFoldable(Pointer))
    return;
  std::optional<ResourcePointer> Ptr = resolvePointer(Pointer, &Copy);
  if (!Ptr)
    return;
  if (!Ptr->Type)
    return report(Copy, Diag::UntypedResourceCopy);
  expandCopy(Copy, *Ptr->Type, Ptr->Addr.Offset.Constant, CopiedScalarCount);
}

void AccessFolder::foldOpHandles(CallInst &Call) {
  Type *HandleTy = getHandleType(F.getContext());
  for (Use &Argument : Call.args()) {
    if (Argument->getType() != HandleTy || isa<Constant>(Argument) ||
        getOp(Argument))
      continue;
    uint32_t ResourceID = Handles.resolveResourceID(Argument, &Call);
    if (!ResourceID)
      return;
    if (getOpInfo(*getOp(&Call)).Effect == OpEffect::ReadsResource &&
        Argument == getOperand(Call, Operand::Handle))
      setLoadMemoryEffects(Call, Info.getResource(ResourceID));
    Argument.set(Handles.getOrCreateHandle(Argument, ResourceID, Call));
  }
}

BufferElement AccessFolder::resolveBufferElement(const ResourcePointer &Ptr,
                                                 const Instruction &User) {
  auto &Origin = *cast<CallInst>(Ptr.Addr.Origin);
  BufferElement Element;
  Element.Buffer = &Info.getResource(Ptr.ResourceID);
  Element.Handle = Handles.getOrCreateHandle(findOriginHandle(&Origin),
                                             Ptr.ResourceID, User);
  Element.Coordinates[0] = Origin.getArgOperand(1);
  Element.IsLogical = usesLogicalOffsets(*Element.Buffer, Info);
  if (isa<UndefValue>(Element.Coordinates[0]) || isBlock(*Element.Buffer))
    Element.Coordinates[0] = B.getInt32(0);
  if (Origin.arg_size() > 2) {
    Element.Coordinates[1] = Origin.getArgOperand(2);
    Element.Coordinates[2] = Origin.getArgOperand(3);
    Element.Level = Origin.getArgOperand(4);
  }
  if (isTyped(*Element.Buffer))
    Element.Size = ElementLayouts.getLayout(*Ptr.Type).Size;
  return Element;
}

/// Computes the offset and type of component \p Idx of an access in the
/// resource. Returns false if it is out of bounds.
bool AccessFolder::locateComponent(const ResourcePointer &Ptr, Type *AccessTy,
                                   unsigned Idx, BufferComponent &Component,
                                   ElementType &ComponentKind) {
  Resource &R = Info.getResource(Ptr.ResourceID);
  Component.StorageTy = AccessTy->getScalarType();
  Component.Size = Component.StorageTy->getScalarSizeInBits() / 8;
  Component.Offset = Ptr.Addr.Offset;
  Component.Offset.Constant += Idx * Component.Size;
  ComponentKind = ElementType::Invalid;
  if (Ptr.ResourceID >= FirstUpstreamResourceID || !Ptr.Type)
    return true;

  std::optional<AccessPath> Path =
      findAccessPath(*Ptr.Type, std::move(Component.Offset), B);
  if (!Path)
    return false;
  Component.StorageTy = getLeafComponentType(Path->getLeaf(), F.getContext());
  if (Component.StorageTy->getScalarSizeInBits() !=
      AccessTy->getScalarSizeInBits())
    reportInternalError(
        "access type and resource component type differ in bit width",
        Ptr.Addr.Origin);
  Component.Offset =
      Path->computeByteOffset(isBlock(R) ? BlockLayouts : ElementLayouts);
  if (isBlock(R) && !Component.Offset.isConstant() &&
      Path->Steps[0].Kind == PathStep::Member) {
    R.IndexedMembers.resize(Ptr.Type->Fields.size());
    R.IndexedMembers.set(Path->Steps[0].Index.Constant);
  }
  ComponentKind = Path->getLeaf().Component;
  if (Component.Size == 2 && !Info.Options.Native16Bit) {
    Component.Size = 4;
    if (!isTyped(R))
      Component.StorageTy =
          Component.StorageTy->isHalfTy() ? B.getFloatTy() : B.getInt32Ty();
  }
  if (usesLogicalOffsets(R, Info))
    Component.Offset =
        OffsetEmitter.emitOffset(std::move(*Path), Component.Size, B);
  return true;
}

/// Converts between a component's types in source memory and in a resource.
static Value *convertComponent(IRBuilderBase &B, Value *V, Type *DestTy,
                               ElementType ComponentKind) {
  if (V->getType()->getScalarSizeInBits() == DestTy->getScalarSizeInBits())
    return B.CreateBitCast(V, DestTy);
  return DestTy->isFloatingPointTy()
             ? B.CreateFPCast(V, DestTy)
             : B.CreateIntCast(V, DestTy, ComponentKind == ElementType::I16);
}

void AccessFolder::foldLoad(LoadInst &Load, const ResourcePointer &Ptr,
                            BufferAccess &Access) {
  Type *Ty = Load.getType();
  SmallVector<BufferComponent, 4> Components;
  SmallVector<unsigned, 4> Indices;
  ElementType ComponentKind = ElementType::Invalid;
  for (unsigned I = 0; I < getComponentCount(Ty); ++I) {
    if (!isComponentUsed(Load, I))
      continue;
    Indices.push_back(I);
    if (!locateComponent(Ptr, Ty, I, Components.emplace_back(), ComponentKind))
      return reportInvalidIndex(Load, Ptr);
  }
  if (!Components.empty())
    LastLoads[Ptr.Addr.Origin] = Access.emitLoad(Components);
  SmallVector<Value *, 4> Values(getComponentCount(Ty));
  for (auto [Component, Idx] : zip_equal(Components, Indices))
    Values[Idx] =
        convertComponent(B, Component.Data, Ty->getScalarType(), ComponentKind);
  HasBoolLoads |= ComponentKind == ElementType::I1;
  replaceWithComponents(Load, Values);
  Load.eraseFromParent();
}

void AccessFolder::foldStore(StoreInst &Store, const ResourcePointer &Ptr,
                             BufferAccess &Access) {
  Value *StoredValue = Store.getValueOperand();
  SmallVector<BufferComponent, 4> Components(
      getComponentCount(StoredValue->getType()));
  for (auto [I, Component] : enumerate(Components)) {
    ElementType ComponentKind;
    if (!locateComponent(Ptr, StoredValue->getType(), I, Component,
                         ComponentKind))
      return reportInvalidIndex(Store, Ptr);
    Value *V = extractComponent(B, StoredValue, I);
    Component.Data =
        isa<UndefValue>(V)
            ? Constant::getNullValue(Component.StorageTy)
            : convertComponent(B, V, Component.StorageTy, ComponentKind);
  }
  Access.emitStore(Components);
  Store.eraseFromParent();
}

void AccessFolder::foldAtomic(Instruction &Atomic, const ResourcePointer &Ptr,
                              BufferAccess &Access) {
  BufferComponent Component;
  ElementType ComponentKind;
  if (!locateComponent(Ptr, getAccessedType(Atomic), 0, Component,
                       ComponentKind))
    return reportInvalidIndex(Atomic, Ptr);
  const Resource &R = Info.getResource(Ptr.ResourceID);
  if (isTyped(R) && ElementLayouts.getLayout(*Ptr.Type).Size != Component.Size)
    return report(Atomic, {Diag::AtomicOnNonScalarElement, R.Name});
  Value *OldValue = Access.emitAtomic(Atomic, Component);
  if (isa<AtomicRMWInst>(Atomic))
    Atomic.replaceAllUsesWith(OldValue);
  for (User *U : make_early_inc_range(Atomic.users())) {
    auto *Extract = cast<ExtractValueInst>(U);
    Extract->replaceAllUsesWith(
        Extract->getIndices().front()
            ? B.CreateICmpEQ(OldValue, Atomic.getOperand(1))
            : OldValue);
    Extract->eraseFromParent();
  }
  Atomic.eraseFromParent();
}

static const DataType *findFirstLeaf(const DataType &Type) {
  const DataType &InnermostTy = Type.getInnermostType();
  for (const Field &Member : InnermostTy.Fields)
    if (const DataType *Leaf = findFirstLeaf(*Member.Type))
      return Leaf;
  return InnermostTy.isNumeric() ? &InnermostTy : nullptr;
}

void AccessFolder::foldStatus(CallInst &Status, const ResourcePointer &Ptr,
                              BufferAccess &Access) {
  CallInst *Load = LastLoads.lookup(Ptr.Addr.Origin);
  if (!Load || Load->getParent() != Status.getParent()) {
    const DataType *Leaf = Ptr.Type ? findFirstLeaf(*Ptr.Type) : nullptr;
    BufferComponent Component;
    ElementType ComponentKind;
    if (!Leaf ||
        !locateComponent(Ptr, getLeafComponentType(*Leaf, F.getContext()), 0,
                         Component, ComponentKind))
      return report(Status, {Diag::StatusOfEmptyLoad,
                             Info.getResource(Ptr.ResourceID).Name});
    Load = Access.emitLoad(Component);
  }
  Status.replaceAllUsesWith(B.CreateExtractValue(Load, StatusFieldIndex));
  Status.eraseFromParent();
}

void AccessFolder::foldAccess(Instruction &I, Value *Pointer) {
  std::optional<ResourcePointer> Ptr = resolvePointer(Pointer, &I);
  if (!Ptr)
    return;
  if (!Ptr->ResourceID)
    return isa<LoadInst>(I) ? reportInvalidIndex(I, *Ptr)
                            : report(I, Diag::StoreToGlobalResource);
  BufferElement Element = resolveBufferElement(*Ptr, I);
  if (!isa<LoadInst, CallInst>(I) &&
      Element.Buffer->Class != dxil::ResourceClass::UAV)
    return report(I, {Diag::StoreToReadOnlyResource, Element.Buffer->Name});
  if (Element.Size > RowSize)
    return report(F.getContext(), Element.Buffer->Location,
                  {Diag::TypedAccessTooLarge, Element.Buffer->Name,
                   Element.Size, RowSize});
  B.SetInsertPoint(&I);
  OffsetEmitter = {};
  BufferAccess Access(B, Element);
  if (auto *Load = dyn_cast<LoadInst>(&I))
    foldLoad(*Load, *Ptr, Access);
  else if (auto *Store = dyn_cast<StoreInst>(&I))
    foldStore(*Store, *Ptr, Access);
  else if (auto *Status = dyn_cast<CallInst>(&I))
    foldStatus(*Status, *Ptr, Access);
  else
    foldAtomic(I, *Ptr, Access);
}

/// Visits the existing accesses and calls in reverse post-order.
template <typename VisitT> void AccessFolder::forEachInstruction(VisitT Visit) {
  SmallVector<Instruction *> Worklist;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *Block)
      if (isa<CallInst>(I) || getAccessedPointer(I))
        Worklist.push_back(&I);
  for (Instruction *I : Worklist)
    if (!hasErrors(F.getContext()))
      Visit(*I);
}

void AccessFolder::foldHandleLoads() {
  forEachInstruction([&](Instruction &I) {
    if (auto *Load = dyn_cast<LoadInst>(&I))
      foldHandleLoad(*Load);
  });
}

void dxfold::foldHandleLoads(Function &F, ModuleInfo &Info) {
  AccessFolder(F, Info, Info.Resources.size() + 1).foldHandleLoads();
}

/// A bool from a buffer is true if any bit is set, and a copy preserves all its
/// bits, but CodeGen tests only the lowest bit.
static void replaceBoolTruncsWithCompares(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (!isa<TruncInst>(I) || !I.getType()->isIntOrIntVectorTy(1))
      continue;
    I.replaceAllUsesWith(IRBuilder<>(&I).CreateIsNotNull(I.getOperand(0)));
    I.eraseFromParent();
  }
}

void AccessFolder::run() {
  resolvePointerMerges(F);
  foldHandleLoads();
  forEachInstruction([&](Instruction &I) {
    if (auto *Store = dyn_cast<StoreInst>(&I))
      narrowComponentStore(*Store);
    else if (auto *Copy = dyn_cast<MemIntrinsic>(&I))
      expandResourceCopy(*Copy);
  });
  if (CopiedScalarCount > MaxCopiedScalars)
    return;
  const Function *StatusFn = F.getParent()->getFunction(StatusFunctionName);
  forEachInstruction([&](Instruction &I) {
    auto *Call = dyn_cast<CallInst>(&I);
    if (!Call && isFoldable(*getAccessedPointer(I)))
      foldAccess(I, *getAccessedPointer(I));
    else if (Call && Call->getCalledOperand() == StatusFn)
      foldAccess(I, Call->getArgOperand(0));
    else if (getOp(&I))
      foldOpHandles(*Call);
  });
  if (HasBoolLoads)
    replaceBoolTruncsWithCompares(F);
  eraseDeadInstructions(F);
  applyNonUniformIndices(F);
}

PreservedAnalyses ResourceAccessPass::run(Module &M,
                                          ModuleAnalysisManager &MAM) {
  ModuleInfo &Info = MAM.getResult<ModuleInfoAnalysis>(M);
  uint32_t FirstUpstreamResourceID = Info.Resources.size() + 1;
  importUpstreamIR(M, Info);
  makeHandleCastsPure(M);

  for (Function &F : M)
    if (!F.isDeclaration())
      AccessFolder(F, Info, FirstUpstreamResourceID).run();

  for (Function &F : make_early_inc_range(M))
    if (F.isDeclaration() && F.use_empty())
      F.eraseFromParent();
  for (GlobalVariable &Global : make_early_inc_range(M.globals())) {
    Global.removeDeadConstantUsers();
    if (Global.use_empty() &&
        (Global.isDeclaration() || Global.isDiscardableIfUnused()))
      Global.eraseFromParent();
  }
  Info.updateMetadata(M);
  return PreservedAnalyses::none();
}
