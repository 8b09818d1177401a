//===- AssignBindings.cpp - Assigns resource records and registers --------===//

#include "Model/BindingHints.h"
#include "Model/ResourceTable.h"
#include "Ops/OpBuilder.h"
#include "Target/DXIL/Finalize/Finalize.h"
#include "llvm/Frontend/HLSL/HLSLBinding.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;
using dxil::ResourceClass;
using dxil::ResourceKind;

static void recordRowRead(Resource &R, const CallInst &Load) {
  const auto *Row = dyn_cast<ConstantInt>(getOperand(Load, Operand::Index));
  R.HasDynamicRead |= !Row;
  for (const User *U : Load.users())
    if (const auto *Extract = dyn_cast<ExtractValueInst>(U); Extract && Row)
      R.ReadOffsets.push_back(Row->getZExtValue() * RowSize +
                              Extract->getIndices().front() *
                                  Extract->getType()->getScalarSizeInBits() /
                                  8);
}

static void recordResourceUse(Resource &R, const User &Access) {
  std::optional<Op> Opcode = getOp(&Access);
  if (Opcode == Op::BufferUpdateCounter)
    R.HasCounter = true;
  else if (Opcode == Op::AtomicBinOp || Opcode == Op::AtomicCompareExchange)
    R.HasAtomic64 |= Access.getType()->isIntegerTy(64);
  else if (isBlock(R) &&
           (Opcode == Op::CBufferLoadLegacy || Opcode == Op::BufferLoad))
    recordRowRead(R, cast<CallInst>(Access));
}

/// Sorts each consecutive range of struct or cbuffer members in \p
/// UsedResources by their rank in the MemberOrderName metadata.
static void sortMembers(MutableArrayRef<Resource *> UsedResources,
                        const Module &M, const ModuleInfo &Info) {
  DenseMap<const Resource *, unsigned> Ranks;
  for (auto [ResourceID, Rank] : readResourceGroups(M, MemberOrderName))
    Ranks[&Info.getResource(ResourceID)] = Rank;
  if (Ranks.empty())
    return;
  auto IsMember = [&](const Resource *R) {
    return Ranks.contains(R) || R->IsStructMember;
  };
  for (auto *First = UsedResources.begin(), *End = First;
       First != UsedResources.end(); First = End) {
    First = std::find_if(First, UsedResources.end(), IsMember);
    End = std::find_if_not(First, UsedResources.end(), IsMember);
    std::stable_sort(First, End, [&](Resource *A, Resource *B) {
      return Ranks.lookup_or(A, ~0u) < Ranks.lookup_or(B, ~0u);
    });
  }
}

/// Sets `Entry.UsedResources`, and records how the code accesses them.
static void collectEntryResources(Module &M, ModuleInfo &Info,
                                  EntryInfo &Entry) {
  SmallVector<bool, 64> IsUsed(Info.Resources.size(),
                               Info.Options.UnusedMode == ShaderOptions::Bound);
  for (auto [ResourceID, Group] : readResourceGroups(M, RetainedResourcesName))
    IsUsed[ResourceID - 1] = true;
  for (CallInst *Handle : collectFoldedHandles(Entry.getFunction(M))) {
    if (Handle->use_empty()) {
      Handle->eraseFromParent();
      continue;
    }
    uint32_t ResourceID = getResourceID(*Handle);
    IsUsed[ResourceID - 1] = true;
    for (const User *Access : Handle->users())
      recordResourceUse(Info.getResource(ResourceID), *Access);
  }
  Entry.UsedResources.clear();
  for (auto [Index, R] : enumerate(Info.Resources))
    if (IsUsed[Index] && !R.IsFromHeap)
      Entry.UsedResources.push_back(Index + 1);
}

/// Returns the resources that need records, in DXC's record order.
static SmallVector<Resource *, 16> collectUsedResources(const Module &M,
                                                        ModuleInfo &Info) {
  SmallVector<bool, 64> IsUsed(Info.Resources.size());
  for (const EntryInfo &Entry : Info.Entries)
    for (uint32_t ResourceID : Entry.UsedResources)
      IsUsed[ResourceID - 1] = true;

  SmallVector<Resource *, 16> UsedResources;
  for (bool IsTBuffer : {false, true})
    for (auto [R, NeedsRecord] : zip(Info.Resources, IsUsed))
      if (NeedsRecord && (R.Kind == ResourceKind::TBuffer) == IsTBuffer)
        UsedResources.push_back(&R);
  if (Info.Options.UnusedMode != ShaderOptions::Bound)
    sortMembers(UsedResources, M, Info);
  return UsedResources;
}

static void diagnoseUncertainOrder(const Module &M, const ModuleInfo &Info) {
  DenseMap<uint32_t, unsigned> UncertainGroups =
      readResourceGroups(M, UncertainMembersName);
  if (UncertainGroups.empty())
    return;
  auto IsImplicit = [](const Resource &R) {
    return R.RecordID && !R.Register && R.IsStructMember;
  };
  for (auto [Index, R] : enumerate(Info.Resources)) {
    if (!UncertainGroups.contains(Index + 1) || !IsImplicit(R))
      continue;
    for (auto [OtherIndex, Other] : enumerate(Info.Resources))
      if (&Other != &R && IsImplicit(Other) && Other.Class == R.Class &&
          UncertainGroups.lookup_or(OtherIndex + 1, ~0u) ==
              UncertainGroups.at(Index + 1))
        return report(M.getContext(), R.Location,
                      {Diag::RegisterOrderMayDiffer, R.Name, Other.Name});
  }
}

static void reportOverlap(LLVMContext &Context, const hlsl::Binding &A,
                          const hlsl::Binding &B) {
  const auto *Earlier = static_cast<const Resource *>(A.Cookie);
  const auto *Later = static_cast<const Resource *>(B.Cookie);
  if (Earlier->RecordID > Later->RecordID)
    std::swap(Earlier, Later);
  report(Context, Later->Location,
         {Diag::ResourceOverlap, Later->Name, getRegisterName(*Later),
          Earlier->Name, getRegisterName(*Earlier)});
}

static hlsl::BindingInfo reserveRegisters(LLVMContext &Context,
                                          ArrayRef<Resource *> UsedResources) {
  hlsl::BindingInfoBuilder Builder;
  for (const Resource *R : UsedResources) {
    if (!R->Register)
      continue;
    if (R->getLastRegister() < *R->Register)
      report(Context, R->Location, {Diag::RegisterRangeOverflow, R->Name});
    else
      Builder.trackBinding(R->Class, R->Space, *R->Register,
                           R->getLastRegister(), R);
  }
  return Builder.calculateBindingInfo(
      [&](const hlsl::BindingInfoBuilder &AllBindings,
          const hlsl::Binding &Binding) {
        reportOverlap(Context, AllBindings.findOverlapping(Binding), Binding);
      });
}

/// Also reserves the registers of unused resources, which may overlap.
static hlsl::BindingInfo reserveDeclaredRegisters(const ModuleInfo &Info) {
  hlsl::BindingInfoBuilder Builder;
  // DXC does not treat an unused struct member as a resource.
  for (const Resource &R : Info.Resources)
    if (R.Register && R.getLastRegister() >= *R.Register &&
        (R.RecordID || !R.IsStructMember))
      Builder.trackBinding(R.Class, R.Space, *R.Register, R.getLastRegister(),
                           &R);
  bool HasOverlap = false;
  return Builder.calculateBindingInfo(HasOverlap);
}

static void assignRegisters(LLVMContext &Context, const ModuleInfo &Info,
                            ArrayRef<Resource *> UsedResources) {
  hlsl::BindingInfo FreeRegisters = reserveRegisters(Context, UsedResources);
  if (Info.Options.UnusedMode == ShaderOptions::Reserved)
    FreeRegisters = reserveDeclaredRegisters(Info);
  for (Resource *R : UsedResources) {
    if (R->Register)
      continue;
    R->Register =
        FreeRegisters.findAvailableBinding(R->Class, R->Space, R->Count);
    if (!R->Register)
      report(Context, R->Location, {Diag::NoFreeRegisters, R->Name, R->Space});
  }
}

static void checkRootBinding(LLVMContext &Context, const RootBinding &Binding,
                             const Resource &R) {
  if (Binding.Kind != RootBinding::Descriptor ||
      R.Class == ResourceClass::CBuffer)
    return;
  if (R.HasCounter)
    report(Context, R.Location,
           {Diag::RootDescriptorWithCounter, R.Name, getRegisterName(R)});
  else if (R.Kind != ResourceKind::RawBuffer &&
           R.Kind != ResourceKind::StructuredBuffer &&
           R.Kind != ResourceKind::RTAccelerationStructure)
    report(Context, R.Location,
           {Diag::RootDescriptorInvalidKind, R.Name, getRegisterName(R)});
}

static void checkRootSignature(LLVMContext &Context, const ModuleInfo &Info,
                               const EntryInfo &Entry) {
  hlsl::BindingInfoBuilder Builder;
  for (const RootBinding &B : Entry.RootSig->Bindings)
    Builder.trackBinding(B.Class, B.Space, B.FirstRegister, B.LastRegister, &B);
  bool HasOverlap = false;
  Builder.calculateBindingInfo(HasOverlap);
  hlsl::BoundRegs RootRegisters = Builder.takeBoundRegs();

  for (uint32_t ResourceID : Entry.UsedResources) {
    const Resource *R = &Info.getResource(ResourceID);
    // Only the first register of an unbounded array must be covered.
    uint32_t LastRegister =
        R->Count == Resource::Unbounded ? *R->Register : R->getLastRegister();
    const hlsl::Binding *Covering = RootRegisters.findBoundReg(
        R->Class, R->Space, *R->Register, LastRegister);
    if (Covering)
      checkRootBinding(Context,
                       *static_cast<const RootBinding *>(Covering->Cookie), *R);
    else
      report(Context, R->Location,
             {Diag::ResourceNotInRootSignature, R->Name, getRegisterName(*R)});
  }
}

PreservedAnalyses AssignBindingsPass::run(Module &M,
                                          ModuleAnalysisManager &MAM) {
  ModuleInfo &Info = MAM.getResult<ModuleInfoAnalysis>(M);
  for (EntryInfo &Entry : Info.Entries)
    collectEntryResources(M, Info, Entry);
  SmallVector<Resource *, 16> UsedResources = collectUsedResources(M, Info);
  std::array<uint32_t, 4> NextID = {};
  for (Resource *R : UsedResources) {
    R->RecordID = NextID[to_underlying(R->Class)]++;
    sort(R->ReadOffsets);
  }

  diagnoseUncertainOrder(M, Info);
  assignRegisters(M.getContext(), Info, UsedResources);
  for (const EntryInfo &Entry : Info.Entries)
    if (Entry.RootSig && !hasErrors(M.getContext()))
      checkRootSignature(M.getContext(), Info, Entry);
  Info.updateMetadata(M);
  return PreservedAnalyses::none();
}
