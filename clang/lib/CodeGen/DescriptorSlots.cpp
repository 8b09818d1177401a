//===- DescriptorSlots.cpp - Collects declarations for bindings -----------===//

#include "CodeGen/DescriptorSlots.h"
#include "AST/ResourceTypes.h"
#include "Model/ModuleInfo.h"
#include "Model/VulkanInfo.h"
#include "Sema/Checker.h"

using namespace clang;
using namespace dxfold;
using llvm::dxil::ResourceClass;
using llvm::dxil::ResourceKind;

namespace {
struct TypeContents {
  uint32_t ResourceCount = 0;
  bool HasData = false;
  /// Whether the type contains a resource that Vulkan declares as a block.
  bool HasBuffer = false;
};

class SlotCollector {
public:
  SlotCollector(Checker &C, ModuleInfo &Info)
      : C(C), Info(Info), Interface(Info.Vulkan) {}
  void run();

private:
  TypeContents getContents(QualType Type);
  DescriptorSlot &addSlot(SourceLocation Loc);
  void addResource(const VarDecl &Variable, const ResourceType &Type);
  void addDataVariable(const VarDecl &Variable, bool IsInBlock);
  void addBlock(const BufferBlock &Block);

  Checker &C;
  const ModuleInfo &Info;
  VulkanInterface &Interface;
  llvm::DenseMap<const CXXRecordDecl *, TypeContents> StructContents;
  bool HasGlobals = false;
};
} // namespace

TypeContents SlotCollector::getContents(QualType Type) {
  if (const ArrayType *Array = C.Context.getAsArrayType(Type)) {
    TypeContents Contents = getContents(Array->getElementType());
    if (const auto *ConstantArrayTy = dyn_cast<ConstantArrayType>(Array))
      Contents.ResourceCount = llvm::SaturatingMultiply<uint32_t>(
          Contents.ResourceCount, ConstantArrayTy->getZExtSize());
    return Contents;
  }
  const CXXRecordDecl *Struct = Type->getAsCXXRecordDecl();
  if (!Struct)
    return {.HasData = true};
  if (std::optional<ResourceType> Resource = ResourceType::get(Type))
    return {.ResourceCount = 1,
            .HasBuffer = llvm::is_contained(
                {ResourceKind::CBuffer, ResourceKind::TBuffer,
                 ResourceKind::RawBuffer, ResourceKind::StructuredBuffer},
                Resource->Kind)};
  if (auto It = StructContents.find(Struct); It != StructContents.end())
    return It->second;
  TypeContents Sum;
  auto AddMember = [&](QualType Member) {
    TypeContents MemberContents = getContents(Member);
    Sum = {llvm::SaturatingAdd(Sum.ResourceCount, MemberContents.ResourceCount),
           Sum.HasData || MemberContents.HasData,
           Sum.HasBuffer || MemberContents.HasBuffer};
  };
  for (const CXXBaseSpecifier &Base : Struct->bases())
    AddMember(Base.getType());
  for (const FieldDecl *Member : Struct->fields())
    AddMember(Member->getType());
  return StructContents[Struct] = Sum;
}

/// Only the first `register` annotation applies, regardless of its class.
DescriptorSlot &SlotCollector::addSlot(SourceLocation Loc) {
  DescriptorSlot &Slot = Interface.Slots.emplace_back();
  Slot.Location = Loc.getRawEncoding();
  if (ArrayRef Registers = C.Annotations.getNameAnnotations(Loc).Registers;
      !Registers.empty()) {
    Slot.RegisterClass = getRegisterClass(Registers.front().Letter);
    Slot.Register = Registers.front().Number;
    if (Registers.front().HasSpace)
      Slot.Space = Registers.front().Space;
  }
  return Slot;
}

void SlotCollector::addResource(const VarDecl &Variable,
                                const ResourceType &Type) {
  DeclLocation Loc = Variable.getLocation().getRawEncoding();
  // DXC does not declare an attachment for a stage that cannot read it.
  if (Interface.getAttributes(Loc).AttachmentIndex &&
      !Info.hasStageWith(&StageInfo::HasFramebufferAccess))
    return;
  DescriptorSlot &Slot = addSlot(Variable.getLocation());
  Slot.ResourceCount = getContents(Variable.getType()).ResourceCount;
  Slot.AlwaysHasCounter = Type.HasCounter;
  // DXC has no implicit register class for these three kinds of resource.
  if (!Type.IsSubpassInput && Type.Kind != ResourceKind::TBuffer &&
      Type.Kind != ResourceKind::RTAccelerationStructure)
    Slot.Class = Type.Class;
}

void SlotCollector::addDataVariable(const VarDecl &Variable, bool IsInBlock) {
  TypeContents Contents = getContents(Variable.getType());
  // DXC rejects any other struct, so its members use their own registers.
  bool IsFlattened = !Contents.HasData && !Contents.HasBuffer;
  bool UsesMemberRegisters =
      !IsFlattened &&
      !Interface.getAttributes(Variable.getLocation().getRawEncoding())
           .Binding &&
      llvm::any_of(
          C.Annotations.getNameAnnotations(Variable.getLocation()).Registers,
          [](const RegisterAnnotation &Register) {
            return getRegisterClass(Register.Letter).has_value();
          });
  if (Contents.ResourceCount && !UsesMemberRegisters) {
    DescriptorSlot &Slot = addSlot(Variable.getLocation());
    Slot.IsStruct = true;
    Slot.ResourceCount = Contents.ResourceCount;
  }
  if (IsInBlock)
    return;
  Interface.HasResourceStruct |= IsFlattened;
  if (Contents.HasData && !std::exchange(HasGlobals, true))
    Interface.Slots.push_back({.Class = ResourceClass::CBuffer});
}

void SlotCollector::addBlock(const BufferBlock &Block) {
  if (!Interface.getAttributes(Block.Location.getRawEncoding()).isConstant())
    addSlot(Block.Location).Class =
        Block.IsTextureBuffer ? ResourceClass::SRV : ResourceClass::CBuffer;
}

void SlotCollector::run() {
  auto GetBlock = [&](const VarDecl *Variable) {
    return C.Annotations.getNameAnnotations(Variable->getLocation()).BlockIndex;
  };
  std::vector<const VarDecl *> LastMembers(C.Annotations.Blocks.size());
  for (const VarDecl *Variable : C.Decls.Uniforms)
    if (std::optional<unsigned> Block = GetBlock(Variable))
      LastMembers[*Block] = Variable;

  // A block that contains only resources has no binding of its own.
  llvm::BitVector BlockHasData(LastMembers.size());
  for (const VarDecl *Variable : C.Decls.Uniforms) {
    std::optional<unsigned> Block = GetBlock(Variable);
    if (!Interface.getAttributes(Variable->getLocation().getRawEncoding())
             .isConstant()) {
      std::optional<ResourceType> Type =
          ResourceType::get(C.Context.getBaseElementType(Variable->getType()));
      if (Type)
        addResource(*Variable, *Type);
      else
        addDataVariable(*Variable, Block.has_value());
      if (Block && !Type)
        BlockHasData.set(*Block);
    }
    if (Block && LastMembers[*Block] == Variable && BlockHasData[*Block])
      addBlock(C.Annotations.Blocks[*Block]);
  }
}

void dxfold::collectDescriptorSlots(Checker &C, ModuleInfo &Info) {
  SlotCollector(C, Info).run();
}
