//===- EmitDescriptors.cpp - Declares resource variables ------------------===//

#include "Model/ResourceTable.h"
#include "Target/SPIRV/Emitter.h"
#include "Target/SPIRV/ImageTypes.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace dxfold;
using namespace dxfold::spirv;
using dxil::ResourceClass;
using dxil::ResourceKind;

static constexpr StringLiteral IndexingExtension =
    "SPV_EXT_descriptor_indexing";
static constexpr unsigned IndexingCoreVersion = 5;
/// Before SPIR-V 1.4, DXC writes a storage buffer as a uniform BufferBlock.
static constexpr unsigned StorageBufferClassVersion = 4;

const Resource &Emitter::getHandleResource(const Value *Handle) const {
  return Info.getResource(getResourceID(*Handle));
}

BufferTypes &Emitter::getBufferTypes(const Resource &R) {
  bool IsUniform = R.Kind == ResourceKind::CBuffer &&
                   !Info.Vulkan.getAttributes(R.Location).IsPushConstant;
  // A tbuffer has the cbuffer layout in Direct3D, and the storage buffer layout
  // in Vulkan.
  if (R.Kind == ResourceKind::TBuffer)
    IsUniform = Options.Layout == VulkanOptions::DirectX;
  LayoutRules Rules = IsUniform ? getConstantBufferRules(Info.Options)
                                : getStructuredBufferRules(Info.Options);
  auto [Types, IsNew] = TypesByRules.try_emplace(
      Rules, *this, F.getContext(), Rules, Info.Options.Native16Bit);
  if (IsNew && Rules == LayoutRules::VulkanConstantBuffer)
    for (const Resource &Other : Info.Resources)
      if (isBlock(Other))
        Types->second.findOverlappedMatrices(*Other.ContentType);
  return Types->second;
}

static bool isStorageBuffer(const Resource &R) {
  return is_contained({ResourceKind::TBuffer, ResourceKind::RawBuffer,
                       ResourceKind::StructuredBuffer},
                      R.Kind);
}

static spv::StorageClass getStorageClass(const Emitter &E, const Resource &R) {
  if (isStorageBuffer(R))
    return E.MinorVersion < StorageBufferClassVersion
               ? spv::StorageClassUniform
               : spv::StorageClassStorageBuffer;
  if (R.Kind != ResourceKind::CBuffer)
    return spv::StorageClassUniformConstant;
  return E.Info.Vulkan.getAttributes(R.Location).IsPushConstant
             ? spv::StorageClassPushConstant
             : spv::StorageClassUniform;
}

static bool contains16BitType(const DataType &Type) {
  const DataType &InnermostType = Type.getInnermostType();
  if (InnermostType.isNumeric())
    return getComponentBitWidth(InnermostType.Component) == 16;
  return any_of(InnermostType.Fields, [](const Field &Member) {
    return contains16BitType(*Member.Type);
  });
}

static spv::Capability get16BitCapability(const Resource &R,
                                          spv::StorageClass Storage) {
  if (Storage == spv::StorageClassPushConstant)
    return spv::CapabilityStoragePushConstant16;
  return isStorageBuffer(R) ? spv::CapabilityStorageBuffer16BitAccess
                            : spv::CapabilityUniformAndStorageBuffer16BitAccess;
}

/// Returns DXC's name for the block, such as "type.StructuredBuffer.Light".
static std::string getBlockName(const Resource &R, spv::StorageClass Storage) {
  std::string Name = "type.";
  if (Storage == spv::StorageClassPushConstant)
    return Name + "PushConstant." + R.ContentType->Name;
  if (R.TypeName.empty())
    return Name + R.Name;
  Name += R.BaseTypeName;
  if (!R.ContentType)
    return Name;
  return Name + '.' +
         (R.ContentType->isNumeric() ? getNumericTypeName(*R.ContentType)
                                     : R.ContentType->Name);
}

Id Emitter::declareBlock(const Resource &R, ResourceView View) {
  spv::StorageClass Storage = getStorageClass(*this, R);
  bool IsReadOnly = R.Class == ResourceClass::SRV;
  if (R.ContentType && Info.Options.Native16Bit &&
      contains16BitType(*R.ContentType))
    require16BitStorage(get16BitCapability(R, Storage));
  if (isBlock(R) && R.ContentType->Kind != DataType::Struct)
    report(F.getContext(), R.Location, {Diag::VulkanBlockNotStruct, R.Name});
  if (isBlock(R))
    return getBufferTypes(R).declareBlockType(*R.ContentType, IsReadOnly);
  if (R.ContentType && View == ResourceView::Primary)
    return getBufferTypes(R).declareArrayBlockType(*R.ContentType, IsReadOnly);

  unsigned Bits = View == ResourceView::Int64 ? 64 : 32;
  Id Block =
      createStructType(View == ResourceView::Counter
                           ? getIntType(32, /*IsSigned=*/true)
                           : getArrayType(getIntType(Bits), 0, Bits / 8));
  addMemberDecoration(Block, 0, spv::DecorationOffset, 0);
  if (IsReadOnly)
    addMemberDecoration(Block, 0, spv::DecorationNonWritable);
  if (View == ResourceView::Counter)
    emitMemberName(Block, 0, "counter");
  return Block;
}

/// A subpass input without an index is the depth/stencil attachment.
static void decorateSubpassInput(Emitter &E, const Resource &R, Id Variable) {
  if (!E.Stage.HasFramebufferAccess)
    return report(E.F.getContext(), R.Location,
                  {Diag::SubpassInputRequiresPixelShader, R.Name});
  E.requireCapability(spv::CapabilityInputAttachment);
  if (auto Index = E.Info.Vulkan.getAttributes(R.Location).AttachmentIndex)
    E.addDecoration(Variable, spv::DecorationInputAttachmentIndex, *Index);
}

/// Returns DXC's name for the variable of \p R.
static std::string getVariableName(const Resource &R) {
  if (R.IsFromHeap)
    return R.Class == ResourceClass::Sampler ? "SamplerDescriptorHeap"
                                             : "ResourceDescriptorHeap";
  return R.IsStructMember ? R.MemberPath : R.Name;
}

void Emitter::declareDescriptorType(Descriptor &Desc, ResourceView View) {
  const Resource &R = *Desc.Res;
  if (Desc.Storage != spv::StorageClassUniformConstant) {
    Desc.Type = declareBlock(R, View);
    addDecoration(Desc.Type,
                  isStorageBuffer(R) && Desc.Storage == spv::StorageClassUniform
                      ? spv::DecorationBufferBlock
                      : spv::DecorationBlock);
    emitName(Desc.Type, View == ResourceView::Counter
                            ? "type.ACSBuffer.counter"
                            : getBlockName(R, Desc.Storage));
  } else if (R.Class == ResourceClass::Sampler) {
    Desc.Type = getType(spv::OpTypeSampler);
  } else if (R.Kind == ResourceKind::RTAccelerationStructure) {
    requireCapability(spv::CapabilityRayQueryKHR, "SPV_KHR_ray_query");
    Desc.Type = getType(spv::OpTypeAccelerationStructureKHR);
  } else {
    Desc.Type = declareImage(*this, R);
    if (Info.Vulkan.getAttributes(R.Location).IsCombined &&
        R.Class == ResourceClass::SRV && R.Kind != ResourceKind::TypedBuffer &&
        !R.IsSubpassInput) {
      Desc.CombinedImage = Desc.Type;
      Desc.Type = getType(spv::OpTypeSampledImage, Desc.CombinedImage);
    }
  }
}

Descriptor Emitter::declareDescriptor(uint32_t ResourceID, ResourceView View) {
  const Resource &R = Info.getResource(ResourceID);
  bool IsCounter = View == ResourceView::Counter;
  Descriptor Desc{.Res = &R, .Storage = getStorageClass(*this, R)};
  declareDescriptorType(Desc, View);

  Id VariableType = Desc.Type;
  if (R.IsFromHeap || R.Count == Resource::Unbounded) {
    requireCapability(spv::CapabilityRuntimeDescriptorArray, IndexingExtension,
                      IndexingCoreVersion);
    VariableType = getArrayType(VariableType, 0);
  } else if (R.IsArray || R.MemberArraySize) {
    VariableType =
        getArrayType(VariableType, R.IsArray ? R.Count : R.MemberArraySize);
  }
  Desc.Variable = createVariable(Desc.Storage, VariableType);
  emitName(Desc.Variable,
           (IsCounter ? "counter.var." : "") + getVariableName(R));
  if (Desc.Storage == spv::StorageClassPushConstant) {
    for (const Descriptor &Other : make_second_range(DeclaredDescriptors))
      if (Other.Storage == Desc.Storage)
        report(F.getContext(), R.Location, Diag::MultiplePushConstantBlocks);
    return Desc;
  }

  const ResourceBindings &AssignedBindings = Bindings[ResourceID - 1];
  std::optional<VulkanBinding> Binding =
      IsCounter ? AssignedBindings.Counter : AssignedBindings.Primary;
  if (!Binding) {
    if (R.VariableLocation)
      report(F.getContext(), R.Location,
             {Diag::VulkanRegisterNotBound, R.Name});
    else
      report(F.getContext(), R.Location, {Diag::VulkanGlobalsNotBound, R.Name});
    return Desc;
  }
  addDecoration(Desc.Variable, spv::DecorationDescriptorSet, Binding->Set);
  addDecoration(Desc.Variable, spv::DecorationBinding, Binding->Binding);
  if (R.IsGloballyCoherent || R.IsRasterizerOrdered)
    addDecoration(Desc.Variable, spv::DecorationCoherent);
  if (isTyped(R) && !Info.Options.Native16Bit &&
      getComponentBitWidth(getTexelComponent(R)) == 16)
    addDecoration(Desc.Variable, spv::DecorationRelaxedPrecision);
  if (R.IsSubpassInput)
    decorateSubpassInput(*this, R, Desc.Variable);
  return Desc;
}

const Descriptor &Emitter::getOrDeclareDescriptor(uint32_t ResourceID,
                                                  ResourceView View) {
  ResourceID -= Info.getResource(ResourceID).MemberArrayIndex;
  Descriptor &Cached = DeclaredDescriptors[{ResourceID, View}];
  if (Cached.Variable)
    return Cached;
  // The CounterBuffer decoration requires the counter to be declared first.
  if (View == ResourceView::Primary && Options.EmitReflection &&
      Bindings[ResourceID - 1].Counter &&
      (Info.getResource(ResourceID).HasCounter || isPreserved(ResourceID)))
    getOrDeclareDescriptor(ResourceID, ResourceView::Counter);
  return Cached = declareDescriptor(ResourceID, View);
}

bool Emitter::isPreserved(uint32_t ResourceID) const {
  const Resource &R = Info.getResource(ResourceID);
  return Info.Options.UnusedMode == ShaderOptions::Bound &&
         Bindings[ResourceID - 1].IsDeclared && !isFeedback(R) &&
         (!R.IsSubpassInput || Stage.HasFramebufferAccess);
}

void Emitter::declareUnusedResources() {
  // A combined sampler is part of the variable of its texture.
  DenseSet<std::pair<uint32_t, uint32_t>> CombinedImages;
  for (bool IsSampler : {false, true})
    for (auto [Index, R] : enumerate(Info.Resources)) {
      if (!isPreserved(Index + 1) ||
          (R.Class == ResourceClass::Sampler) != IsSampler)
        continue;
      VulkanBinding Binding = Bindings[Index].Primary.value_or(VulkanBinding());
      if (IsSampler && CombinedImages.contains({Binding.Set, Binding.Binding}))
        continue;
      if (getOrDeclareDescriptor(Index + 1, ResourceView::Primary)
              .CombinedImage)
        CombinedImages.insert({Binding.Set, Binding.Binding});
      if (Bindings[Index].Counter)
        getOrDeclareDescriptor(Index + 1, ResourceView::Counter);
    }
}

/// Variables that may write the same memory require the Aliased decoration.
void Emitter::decorateAliasedVariables() {
  SmallDenseMap<const Resource *, unsigned> ViewCounts;
  for (const auto &[Key, Desc] : DeclaredDescriptors)
    ViewCounts[Desc.Res] += Key.second != ResourceView::Counter;
  for (const auto &[Key, Desc] : DeclaredDescriptors)
    if (Desc.Res->Class == ResourceClass::UAV &&
        (ViewCounts[Desc.Res] > 1 || Info.Options.ResourcesMayAlias))
      addDecoration(Desc.Variable, spv::DecorationAliased);
}

/// Returns DXC's UserTypeGOOGLE string, such as "texture2dms:<float4,8>".
static std::string getUserTypeName(const Resource &R) {
  if (R.TypeName.empty())
    return R.Kind == ResourceKind::CBuffer ? "cbuffer" : "tbuffer";
  std::string Name = StringRef(R.BaseTypeName).lower();
  if (R.TypeName != R.BaseTypeName)
    Name += ':' + R.TypeName.substr(R.BaseTypeName.size());
  llvm::erase(Name, ' ');
  return Name;
}

void Emitter::emitResourceReflection() {
  for (const auto &[Key, Desc] : DeclaredDescriptors) {
    auto [ResourceID, Kind] = Key;
    auto Buffer = DeclaredDescriptors.find({ResourceID, ResourceView::Primary});
    // Before SPIR-V 1.4, this extension also enables OpDecorateString.
    requireExtension(ReflectionExtension);
    if (Kind == ResourceView::Counter && Buffer != DeclaredDescriptors.end()) {
      emitInstruction(Decorations, spv::OpDecorateId,
                      {Buffer->second.Variable, spv::DecorationCounterBuffer,
                       Desc.Variable});
    } else if (Kind != ResourceView::Counter &&
               Desc.Res->Class != ResourceClass::Sampler &&
               Desc.Storage != spv::StorageClassPushConstant &&
               !(isBlock(*Desc.Res) && Desc.Res->ContentType->IsGlobals)) {
      requireExtension("SPV_GOOGLE_user_type");
      addDecoration(Desc.Variable, spv::DecorationUserTypeGOOGLE,
                    getUserTypeName(*Desc.Res));
    }
  }
}

void Emitter::requireNonUniform(const Descriptor &Desc) {
  using namespace spv;
  const Resource &R = *Desc.Res;
  bool IsWritable = R.Class == ResourceClass::UAV;
  requireCapability(CapabilityShaderNonUniform, IndexingExtension,
                    IndexingCoreVersion);
  if (R.Kind == ResourceKind::CBuffer)
    requireCapability(CapabilityUniformBufferArrayNonUniformIndexing);
  else if (isStorageBuffer(R))
    requireCapability(CapabilityStorageBufferArrayNonUniformIndexing);
  else if (R.IsSubpassInput)
    requireCapability(CapabilityInputAttachmentArrayNonUniformIndexing);
  else if (R.Kind == ResourceKind::TypedBuffer)
    requireCapability(
        IsWritable ? CapabilityStorageTexelBufferArrayNonUniformIndexing
                   : CapabilityUniformTexelBufferArrayNonUniformIndexing);
  else if (R.Kind != ResourceKind::RTAccelerationStructure)
    requireCapability(IsWritable
                          ? CapabilityStorageImageArrayNonUniformIndexing
                          : CapabilitySampledImageArrayNonUniformIndexing);
}

Descriptor Emitter::getDescriptor(const Value *Handle, ResourceView View) {
  uint32_t ResourceID = getResourceID(*Handle);
  const Resource &R = Info.getResource(ResourceID);
  if (R.IsRasterizerOrdered && !Stage.HasFramebufferAccess &&
      !DeclaredDescriptors.contains({ResourceID, View}))
    report(F.getContext(), R.Location, {Diag::ROVRequiresPixelShader, R.Name});
  Descriptor Desc = getOrDeclareDescriptor(ResourceID, View);
  if (R.MemberArraySize)
    Desc.Index = getUInt32(R.MemberArrayIndex);
  if (!R.IsArray && !R.IsFromHeap)
    return Desc;
  const auto &HandleCall = *llvm::cast<CallInst>(Handle);
  Desc.Index = getValueId(HandleCall, Operand::Index);
  Desc.IsNonUniform = getConstantOperand(HandleCall, Operand::NonUniform);
  if (R.IsSubpassInput && !Desc.IsNonUniform &&
      !isa<Constant>(getOperand(HandleCall, Operand::Index)))
    requireCapability(spv::CapabilityInputAttachmentArrayDynamicIndexing,
                      IndexingExtension, IndexingCoreVersion);
  if (Desc.IsNonUniform) {
    requireNonUniform(Desc);
    Desc.Index = emitOp(spv::OpCopyObject, Desc.Index);
    addDecoration(Desc.Index, spv::DecorationNonUniform);
  }
  return Desc;
}

Id Emitter::emitAccessChain(const Descriptor &Desc, Id Pointee,
                            WordsRef Indices) {
  WordList Chain = {Desc.Variable};
  if (Desc.Index)
    Chain.push_back(Desc.Index);
  append_range(Chain, Indices);
  if (Chain.size() == 1)
    return Desc.Variable;
  Id Result =
      emitOp(spv::OpAccessChain, getPointerType(Desc.Storage, Pointee), Chain);
  if (Desc.IsNonUniform)
    addDecoration(Result, spv::DecorationNonUniform);
  return Result;
}

Id Emitter::emitDescriptorLoad(const Descriptor &Desc) {
  Id Result = emitOp(spv::OpLoad, Desc.Type, emitAccessChain(Desc, Desc.Type));
  if (Desc.IsNonUniform)
    addDecoration(Result, spv::DecorationNonUniform);
  return Result;
}

Id Emitter::emitResourceLoad(const Descriptor &Desc) {
  Id Result = emitDescriptorLoad(Desc);
  if (!Desc.CombinedImage)
    return Result;
  Result = emitOp(spv::OpImage, Desc.CombinedImage, Result);
  if (Desc.IsNonUniform)
    addDecoration(Result, spv::DecorationNonUniform);
  return Result;
}

bool Emitter::isCombinedImageSampler(const Value *Image, const Value *Sampler) {
  auto GetKey = [&](const Value *Handle) {
    uint32_t ResourceID = getResourceID(*Handle);
    VulkanBinding Binding =
        Bindings[ResourceID - 1].Primary.value_or(VulkanBinding());
    return std::tuple(
        Binding.Set, Binding.Binding,
        Info.getResource(ResourceID).MemberArrayIndex,
        getOperand(*llvm::cast<CallInst>(Handle), Operand::Index));
  };
  return getOrDeclareDescriptor(getResourceID(*Image), ResourceView::Primary)
             .CombinedImage &&
         GetKey(Image) == GetKey(Sampler);
}

/// Returns the value of \p R in the type in which a buffer would store it.
Id Emitter::emitSpecializationConstant(const Resource &R) {
  VulkanAttributes Attributes = Info.Vulkan.getAttributes(R.Location);
  dxil::ElementType Component = R.ContentType->Component;
  bool IsBool = Component == dxil::ElementType::I1;
  Id &ConstantId = SpecializationConstants[R.Location];
  if (!ConstantId) {
    Id Type = IsBool
                  ? getBoolType()
                  : getStorageType(*this, Component, Info.Options.Native16Bit);
    ConstantId = createId(Type);
    WordList Operands = {Type, ConstantId};
    if (!IsBool)
      Operands.push_back(Lo_32(Attributes.DefaultValue));
    if (getComponentBitWidth(Component) == 64)
      Operands.push_back(Hi_32(Attributes.DefaultValue));
    emitInstruction(Globals,
                    !IsBool                   ? spv::OpSpecConstant
                    : Attributes.DefaultValue ? spv::OpSpecConstantTrue
                                              : spv::OpSpecConstantFalse,
                    Operands);
    emitName(ConstantId, R.Name);
    addDecoration(ConstantId, spv::DecorationSpecId, *Attributes.ConstantID);
  }
  return IsBool ? convertBoolToInt(ConstantId) : ConstantId;
}
