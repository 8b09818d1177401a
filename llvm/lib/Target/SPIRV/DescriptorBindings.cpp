//===- DescriptorBindings.cpp - Assigns descriptor sets and bindings ------===//

#include "Target/SPIRV/DescriptorBindings.h"
#include "llvm/ADT/AddressRanges.h"
#include <map>

using namespace llvm;
using namespace dxfold;
using namespace dxfold::spirv;
using dxil::ResourceClass;

namespace {
class DescriptorAssigner {
public:
  explicit DescriptorAssigner(const ModuleInfo &Info)
      : Info(Info), Interface(Info.Vulkan), Options(Info.Options.Vulkan) {}
  std::vector<ResourceBindings> run();

private:
  /// The bindings of one slot, and the number that its members have consumed.
  struct SlotState {
    const DescriptorSlot *Slot = nullptr;
    ResourceBindings Bindings;
    uint32_t MemberCount = 0;
  };

  uint32_t getShift(std::optional<ResourceClass> Class, uint32_t Set) const;
  uint32_t getSet(const DescriptorSlot &Slot) const;
  uint64_t getBindingCount(const DescriptorSlot &Slot) const;
  VulkanBinding reserveBindings(VulkanBinding First, uint64_t Count = 1);
  VulkanBinding allocateBindings(uint32_t Set, uint64_t Count = 1,
                                 uint32_t MinBinding = 0);

  std::optional<VulkanBinding>
  findRegisterBinding(const DescriptorSlot &Slot) const;
  void assignExplicitBindings(const DescriptorSlot &Slot,
                              ResourceBindings &Bindings);
  void assignImplicitBindings(const DescriptorSlot &Slot,
                              ResourceBindings &Bindings);
  std::optional<VulkanBinding> findMemberBinding(const Resource &R) const;
  ResourceBindings consumeSlotBindings(const Resource &R);
  void assignHeapBindings(MutableArrayRef<ResourceBindings> Result);

  const ModuleInfo &Info;
  const VulkanInterface &Interface;
  const VulkanOptions &Options;
  DenseMap<DeclLocation, SlotState> States;
  /// Keyed by descriptor set.
  std::map<uint32_t, AddressRanges> UsedBindings;
};
} // namespace

static bool isMember(const Resource &R) {
  return R.VariableLocation && R.Location != R.VariableLocation;
}

uint32_t DescriptorAssigner::getShift(std::optional<ResourceClass> Class,
                                      uint32_t Set) const {
  for (const RegisterShift &Shift : reverse(Options.Shifts))
    if (Shift.Class == Class && Shift.Space.value_or(Set) == Set)
      return Shift.Amount;
  return 0;
}

uint32_t DescriptorAssigner::getSet(const DescriptorSlot &Slot) const {
  VulkanAttributes Attributes = Interface.getAttributes(Slot.Location);
  return (Attributes.Binding ? Attributes.Set : Slot.Space)
      .value_or(Info.Options.DefaultSpace);
}

/// If DXC flattens any resource struct, it reserves one binding for each
/// element of every array.
uint64_t DescriptorAssigner::getBindingCount(const DescriptorSlot &Slot) const {
  return Slot.IsStruct || Interface.HasResourceStruct ? Slot.ResourceCount : 1;
}

VulkanBinding DescriptorAssigner::reserveBindings(VulkanBinding First,
                                                  uint64_t Count) {
  UsedBindings[First.Set].insert({First.Binding, First.Binding + Count});
  return First;
}

/// Allocates the first \p Count consecutive free bindings at or above \p
/// MinBinding.
VulkanBinding DescriptorAssigner::allocateBindings(uint32_t Set, uint64_t Count,
                                                   uint32_t MinBinding) {
  uint64_t First = MinBinding;
  for (AddressRange UsedRange : UsedBindings[Set]) {
    if (First + Count <= UsedRange.start())
      break;
    First = std::max(First, UsedRange.end());
  }
  return reserveBindings({Set, uint32_t(First)}, Count);
}

std::optional<VulkanBinding>
DescriptorAssigner::findRegisterBinding(const DescriptorSlot &Slot) const {
  for (const RegisterBinding &Row : reverse(Options.RegisterBindings))
    if (Row.Class == Slot.RegisterClass && Row.Register == Slot.Register &&
        Row.Space == Slot.Space.value_or(Info.Options.DefaultSpace))
      return Row.Descriptor;
  return std::nullopt;
}

void DescriptorAssigner::assignExplicitBindings(const DescriptorSlot &Slot,
                                                ResourceBindings &Bindings) {
  VulkanAttributes Attributes = Interface.getAttributes(Slot.Location);
  uint32_t Set = getSet(Slot);
  if (!Options.RegisterBindings.empty()) {
    Bindings.Primary = findRegisterBinding(Slot);
  } else if (Attributes.Binding) {
    Bindings.Primary = {Set, *Attributes.Binding};
  } else if (Slot.RegisterClass) {
    // A combined sampler shares its texture's binding, so it uses the t shift.
    Bindings.Primary = {Set, Slot.Register + getShift(Attributes.IsCombined
                                                          ? ResourceClass::SRV
                                                          : Slot.RegisterClass,
                                                      Set)};
  }
  if (Bindings.Primary)
    reserveBindings(*Bindings.Primary, getBindingCount(Slot));
  if (Attributes.CounterBinding &&
      (Slot.AlwaysHasCounter || Interface.Counters.contains(Slot.Location)))
    Bindings.Counter = reserveBindings({Set, *Attributes.CounterBinding});
}

void DescriptorAssigner::assignImplicitBindings(const DescriptorSlot &Slot,
                                                ResourceBindings &Bindings) {
  auto GetShift = [&](uint32_t Set) {
    return Options.ShiftImplicitBindings ? getShift(Slot.Class, Set) : 0;
  };
  uint32_t Set = getSet(Slot);
  // DXC does not reserve this binding, so a later declaration may share it.
  if (auto Globals = Options.GlobalsBinding; Globals && !Slot.Location)
    Bindings.Primary = {Globals->Set,
                        Globals->Binding + GetShift(Globals->Set)};
  if (!Bindings.Primary && Options.RegisterBindings.empty())
    Bindings.Primary =
        allocateBindings(Set, getBindingCount(Slot), GetShift(Set));
  if (Slot.AlwaysHasCounter && !Bindings.Counter)
    Bindings.Counter = allocateBindings(Set);
}

/// Returns the binding of a member whose struct has a register but no slot.
std::optional<VulkanBinding>
DescriptorAssigner::findMemberBinding(const Resource &R) const {
  if (!isMember(R) || !R.Register || States.contains(R.VariableLocation))
    return std::nullopt;
  return VulkanBinding{R.Space, *R.Register + getShift(R.Class, R.Space)};
}

/// Must be called for the members of a struct in order, because each consumes
/// the struct's next binding.
ResourceBindings DescriptorAssigner::consumeSlotBindings(const Resource &R) {
  auto It = States.find(R.VariableLocation);
  if (R.IsFromHeap || It == States.end())
    return {};
  SlotState &State = It->second;
  if (!State.Slot->IsStruct)
    return isMember(R) ? ResourceBindings() : State.Bindings;
  ResourceBindings Member{.Primary = State.Bindings.Primary,
                          .IsDeclared = true};
  if (Member.Primary)
    Member.Primary->Binding += State.MemberCount++;
  return Member;
}

void DescriptorAssigner::assignHeapBindings(
    MutableArrayRef<ResourceBindings> Result) {
  auto Heaps = Options.HeapBindings;
  auto GetHeap = [&](VulkanOptions::HeapKind Heap) {
    if (!Heaps[Heap])
      Heaps[Heap] = allocateBindings(/*Set=*/0);
    return Heaps[Heap];
  };
  if (Interface.UsesResourceHeap)
    GetHeap(VulkanOptions::ResourceHeap);
  if (Interface.UsesSamplerHeap)
    GetHeap(VulkanOptions::SamplerHeap);
  for (auto [R, Bindings] : zip_equal(Info.Resources, Result)) {
    if (!R.IsFromHeap)
      continue;
    Bindings.Primary =
        Heaps[R.Class == ResourceClass::Sampler ? VulkanOptions::SamplerHeap
                                                : VulkanOptions::ResourceHeap];
    if (R.HasCounter)
      Bindings.Counter = GetHeap(VulkanOptions::CounterHeap);
  }
}

std::vector<ResourceBindings> DescriptorAssigner::run() {
  for (const std::optional<VulkanBinding> &Heap : Options.HeapBindings)
    if (Heap)
      reserveBindings(*Heap);
  for (const DescriptorSlot &Slot : Interface.Slots) {
    SlotState &State = States[Slot.Location] = {&Slot, {.IsDeclared = true}};
    assignExplicitBindings(Slot, State.Bindings);
  }
  for (const Resource &R : Info.Resources)
    if (std::optional<VulkanBinding> Binding = findMemberBinding(R))
      reserveBindings(*Binding);
  for (const DescriptorSlot &Slot : Interface.Slots)
    assignImplicitBindings(Slot, States[Slot.Location].Bindings);
  for (DeclLocation Buffer : Interface.Counters)
    if (SlotState &State = States[Buffer]; !State.Bindings.Counter)
      State.Bindings.Counter = allocateBindings(getSet(*State.Slot));

  std::vector<ResourceBindings> Result;
  Result.reserve(Info.Resources.size());
  for (const Resource &R : Info.Resources) {
    ResourceBindings &Bindings = Result.emplace_back(consumeSlotBindings(R));
    if (R.IsFromHeap)
      continue;
    // The elements of a member array share one binding.
    if (R.MemberArrayIndex) {
      Bindings = *(&Bindings - 1);
      continue;
    }
    // DXC rejects a member without a slot and a counter that it cannot trace,
    // so their bindings are allocated after all the bindings that DXC assigns.
    if (!Bindings.IsDeclared && isMember(R)) {
      Bindings = {.Primary = findMemberBinding(R), .IsDeclared = true};
      if (!Bindings.Primary)
        Bindings.Primary = allocateBindings(Info.Options.DefaultSpace);
    }
    if (R.HasCounter && Bindings.Primary && !Bindings.Counter) {
      std::optional<uint32_t> Binding =
          Interface.getAttributes(R.Location).CounterBinding;
      Bindings.Counter =
          Binding ? reserveBindings({Bindings.Primary->Set, *Binding})
                  : allocateBindings(Bindings.Primary->Set);
    }
  }
  assignHeapBindings(Result);
  return Result;
}

std::vector<ResourceBindings> spirv::assignDescriptors(const ModuleInfo &Info) {
  return DescriptorAssigner(Info).run();
}
