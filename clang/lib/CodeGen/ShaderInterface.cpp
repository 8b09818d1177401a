//===- ShaderInterface.cpp - A module's resources and uniforms ------------===//

#include "CodeGen/ShaderInterface.h"
#include "AST/NumericType.h"
#include "AST/ResourceTypes.h"
#include "Basic/SourceDiagnostics.h"
#include "CodeGen/HandleTypes.h"
#include "Model/Layout.h"
#include "Model/TargetInfo.h"
#include "Model/VulkanInfo.h"
#include "Sema/ShaderDecls.h"
#include "Support/IRNames.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "llvm/IR/IntrinsicsDirectX.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace clang;
using namespace dxfold;
using llvm::GlobalVariable;
using llvm::dxil::ResourceClass;
using llvm::dxil::ResourceKind;

/// Limits arrays inside structs, where each element is a separate resource.
constexpr uint32_t MaxMemberArraySize = 4096;

/// A cbuffer, a tbuffer or $Globals.
struct ShaderInterface::UniformBlock {
  /// Zero if the shader uses no member.
  uint32_t ResourceID = 0;
  bool IsGlobals = false;
  bool IsUsed = false;
  std::vector<std::pair<const VarDecl *, GlobalVariable *>> Members;
};

/// The registers of a struct variable, which are assigned to its resources in
/// order.
struct ShaderInterface::MemberRegisters {
  SmallVector<RegisterAnnotation, 1> NextRegisters;
  /// The location of the variable.
  DeclLocation VariableLoc = 0;
};

/// The names of a variable, or of a member or an element inside it.
struct ShaderInterface::SubobjectName {
  /// For Resource::Name, such as "materials.1.textures.0".
  std::string Dotted;
  /// For Resource::MemberPath, such as "materials[1].textures".
  std::string Path = Dotted;
  /// The subscripts that follow Path, such as "[0]".
  std::string Subscripts;
  bool IsNested = false;

  SubobjectName appendMember(const std::string &Member) const {
    return {Dotted + '.' + Member, Path + Subscripts + '.' + Member, "", true};
  }
  SubobjectName appendIndex(uint32_t Index) const {
    std::string Digits = std::to_string(Index);
    return {Dotted + '.' + Digits, Path, Subscripts + '[' + Digits + ']', true};
  }
};

static char getRegisterLetter(ResourceClass Class) {
  return "tubs"[static_cast<unsigned>(Class)];
}

static Resource applyRegisterAnnotations(Resource Res,
                                         ArrayRef<RegisterAnnotation> Registers,
                                         uint32_t DefaultSpace) {
  Res.Space = DefaultSpace;
  for (const RegisterAnnotation &Register : Registers) {
    if (Register.Letter && Register.Letter != getRegisterLetter(Res.Class))
      continue;
    Res.Space = Register.Space;
    if (Register.Letter)
      Res.Register = Register.Number;
    break;
  }
  return Res;
}

static void checkRegisterLetters(DiagnosticsEngine &Diags, StringRef Name,
                                 ArrayRef<RegisterAnnotation> Registers,
                                 StringRef AllowedLetters) {
  for (const RegisterAnnotation &Register : Registers)
    if (Register.Letter && !AllowedLetters.contains(Register.Letter))
      report(Diags, Register.Location, Diag::RegisterClassMismatch)
          << Name << AllowedLetters.take_front();
}

static bool containsHandles(const DataType &Type) {
  const DataType &ElementTy = Type.getInnermostType();
  return ElementTy.Kind == DataType::Handle ||
         llvm::any_of(ElementTy.Fields, [](const Field &Member) {
           return containsHandles(*Member.Type);
         });
}

/// Whether the first scalar in \p Ty is a `half` that has 32 bits.
static bool startsWithHalf(const Type &Ty) {
  const Type *Element = Ty.getBaseElementTypeUnsafe();
  if (const CXXRecordDecl *Struct = Element->getAsCXXRecordDecl())
    return Struct->hasDefinition() && !Struct->field_empty() &&
           startsWithHalf(*Struct->field_begin()->getType());
  std::optional<NumericType> NumericTy = NumericType::get(QualType(Element, 0));
  return NumericTy && NumericTy->Element == ScalarKind::WideHalf;
}

Resource ShaderInterface::createResource(QualType Type,
                                         Modifiers ResourceModifiers,
                                         Modifiers ElementModifiers,
                                         SourceLocation Loc) {
  ResourceType ResourceTy = *ResourceType::get(Type);
  Resource Res;
  Res.Class = ResourceTy.Class;
  Res.Kind = ResourceTy.Kind;
  Res.TypeName = getHLSLTypeName(Type, Context);
  Res.BaseTypeName = Type->getAsCXXRecordDecl()->getName();
  Res.IsTemplatedBlock = ResourceTy.Kind == ResourceKind::CBuffer ||
                         ResourceTy.Kind == ResourceKind::TBuffer;
  Res.IsGloballyCoherent =
      hasAnyModifier(ResourceModifiers, Modifiers::GloballyCoherent) &&
      ResourceTy.Class == ResourceClass::UAV;
  Res.IsRasterizerOrdered = ResourceTy.IsRasterizerOrdered;
  Res.IsSubpassInput = ResourceTy.IsSubpassInput;
  Res.IsComparisonSampler = ResourceTy.IsComparisonSampler;
  Res.HasCounter = ResourceTy.HasCounter;
  Res.SampleCount = ResourceTy.SampleCount;
  Res.FeedbackType = ResourceTy.FeedbackKind;
  Res.Location = Loc.getRawEncoding();
  if (ResourceTy.Element.isNull())
    return Res;

  Res.HasHalfComponents = startsWithHalf(*ResourceTy.Element);
  const DataType *OrientedType =
      &Types.getDataType(ResourceTy.Element, ElementModifiers);
  Res.ContentType = OrientedType;
  // DXC ignores the element's orientation, and existing data depends on that.
  if (!getTargetInfo(Info.Options).HonorsElementOrientation) {
    Res.ContentType = &Types.getDataType(
        ResourceTy.Element,
        ElementModifiers & (Modifiers::SNorm | Modifiers::UNorm));
    if (hasAnyModifier(ElementModifiers, OrientationMask) &&
        OrientedType != &Types.getDataType(ResourceTy.Element))
      report(Context.getDiagnostics(), Loc, Diag::ElementOrientationIgnored);
  }
  if (!Res.IsTemplatedBlock && containsHandles(*Res.ContentType))
    report(Context.getDiagnostics(), Loc, Diag::ResourceInElementType) << Type;
  return Res;
}

Modifiers
ShaderInterface::getElementModifiers(const DeclaratorDecl &Declaration) const {
  return Annotations.getElementModifiers(
      Declaration, getTargetInfo(Info.Options).HonorsElementOrientation);
}

uint32_t ShaderInterface::addResource(Resource Res) {
  Info.Resources.push_back(std::move(Res));
  return Info.Resources.size();
}

/// Returns a copy of \p Type, a handle or an array of handles, with
/// \p ResourceID.
static const DataType *cloneWithResourceID(const DataType &Type,
                                           uint32_t ResourceID,
                                           ModuleInfo &Info) {
  DataType Copy = Type;
  if (Type.Kind == DataType::Array)
    Copy.Element = cloneWithResourceID(*Type.Element, ResourceID, Info);
  else
    Copy.ResourceID = ResourceID;
  return Info.addType(std::move(Copy));
}

uint32_t ShaderInterface::bindResource(const VarDecl &Variable,
                                       GlobalVariable *Global) {
  Resource Res =
      createResource(Context.getBaseElementType(Variable.getType()),
                     Annotations.getModifiers(Variable),
                     getElementModifiers(Variable), Variable.getLocation());
  Res.Name = Variable.getName();
  Res.VariableLocation = Res.Location;
  const DataType &Type = Types.getDataType(Variable.getType());
  uint64_t Count = 1;
  for (const DataType *Array = &Type; Array->Element; Array = Array->Element)
    Count = llvm::SaturatingMultiply<uint64_t>(Count, Array->Count);
  Res.IsArray = Type.Kind == DataType::Array;
  Res.Count =
      Count && Count < Resource::Unbounded ? Count : Resource::Unbounded;
  SmallVector<RegisterAnnotation, 1> Registers =
      Annotations.getNameAnnotations(Variable.getLocation()).Registers;
  // As in DXC, the only register of an array applies whatever its letter.
  if (Registers.size() == 1 && Registers[0].Letter)
    Registers[0].Letter = getRegisterLetter(Res.Class);
  uint32_t ResourceID = addResource(applyRegisterAnnotations(
      std::move(Res), Registers, Info.Options.DefaultSpace));

  if (!Global)
    return ResourceID;
  Global->setName(Variable.getName());
  Global->setConstant(true);
  Global->setMetadata(
      TypeAttachment,
      Info.encodeType(*cloneWithResourceID(Type, ResourceID, Info),
                      Global->getContext()));
  if (Type.Kind == DataType::Handle)
    SingleResources[Global] = ResourceID;
  return ResourceID;
}

/// Creates a resource for each handle in \p UnboundTy, as DXC does. An array
/// becomes a struct, so that each element can have its own resource ID.
const DataType &ShaderInterface::bindMemberResources(
    QualType Type, const DataType &UnboundTy, const DeclaratorDecl &Declaration,
    const SubobjectName &Name, MemberRegisters &Registers) {
  if (!containsHandles(UnboundTy))
    return UnboundTy;
  DataType BoundTy = UnboundTy;
  if (UnboundTy.Kind == DataType::Handle) {
    // As in DXC, -auto-binding-space does not apply to a member.
    Resource Res = applyRegisterAnnotations(
        createResource(Type, Annotations.getModifiers(Declaration),
                       getElementModifiers(Declaration),
                       Declaration.getLocation()),
        Registers.NextRegisters, /*DefaultSpace=*/0);
    Res.Name = Name.Dotted;
    Res.IsStructMember = Name.IsNested;
    if (Name.IsNested)
      Res.MemberPath = Name.Path;
    Res.VariableLocation = Registers.VariableLoc;
    for (RegisterAnnotation &Register : Registers.NextRegisters)
      Register.Number += Register.Letter == getRegisterLetter(Res.Class);
    BoundTy.ResourceID = addResource(std::move(Res));
  } else if (UnboundTy.Kind == DataType::Struct) {
    const CXXRecordDecl &Struct = *Type->getAsCXXRecordDecl();
    const auto *Base = Struct.bases_begin();
    auto FieldIt = Struct.field_begin();
    for (Field &Member : BoundTy.Fields) {
      if (Member.IsBase) {
        while (Base->getType()->getAsCXXRecordDecl()->isEmpty())
          ++Base;
        Member.Type =
            &bindMemberResources((Base++)->getType(), *Member.Type, Declaration,
                                 Name.appendMember(Member.Name), Registers);
        continue;
      }
      while (FieldIt->isZeroLengthBitField())
        ++FieldIt;
      Member.Type =
          &bindMemberResources(FieldIt->getType(), *Member.Type, **FieldIt,
                               Name.appendMember(Member.Name), Registers);
      ++FieldIt;
    }
  } else if (UnboundTy.Count > MaxMemberArraySize ||
             Info.Resources.size() > MaxMemberArraySize * 16) {
    if (!Context.getDiagnostics().hasErrorOccurred())
      report(Context.getDiagnostics(), Declaration.getLocation(),
             Diag::TooManyMemberResources)
          << &Declaration;
  } else {
    BoundTy = {.Kind = DataType::Struct, .SourceSize = UnboundTy.SourceSize};
    QualType Element = Context.getAsArrayType(Type)->getElementType();
    size_t FirstResourceIndex = Info.Resources.size();
    for (uint32_t I = 0; I != UnboundTy.Count; ++I)
      BoundTy.Fields.push_back(
          {.Name = std::to_string(I),
           .Type =
               &bindMemberResources(Element, *UnboundTy.Element, Declaration,
                                    Name.appendIndex(I), Registers),
           .SourceOffset = I * UnboundTy.Element->SourceSize});
    // The outermost array is processed last, and overwrites these values.
    if (UnboundTy.getInnermostType().Kind == DataType::Handle)
      for (size_t I = FirstResourceIndex; I != Info.Resources.size(); ++I) {
        Info.Resources[I].MemberArraySize =
            Info.Resources.size() - FirstResourceIndex;
        Info.Resources[I].MemberArrayIndex = I - FirstResourceIndex;
      }
  }
  return *Info.addType(std::move(BoundTy));
}

/// Returns the offset in $Globals that \p Registers specify. A `c` register
/// takes precedence on targets where other classes also specify a row.
static std::optional<uint32_t>
getGlobalsOffset(ArrayRef<RegisterAnnotation> Registers,
                 const ShaderOptions &Options) {
  std::optional<uint32_t> Offset;
  for (const RegisterAnnotation &Register : Registers)
    if (Register.Letter == 'c' ||
        (Register.Letter && !Offset &&
         getTargetInfo(Options).HonorsAnyRegisterInGlobals))
      Offset = llvm::SaturatingMultiply(Register.Number, RowSize);
  return Offset;
}

void ShaderInterface::bindBlock(UniformBlock &Block) {
  DataType Contents{.Kind = DataType::Struct};
  Contents.Name = Info.getResource(Block.ResourceID).Name;
  Contents.IsBlock = true;
  Contents.IsGlobals = Block.IsGlobals;
  uint64_t Size = 0;
  for (auto [Variable, Global] : Block.Members) {
    const NameAnnotations &NameAnnots =
        Annotations.getNameAnnotations(Variable->getLocation());
    MemberRegisters Registers{NameAnnots.Registers,
                              Variable->getLocation().getRawEncoding()};
    const DataType &Type =
        bindMemberResources(Variable->getType(), Types.getDataType(*Variable),
                            *Variable, {Variable->getName().str()}, Registers);
    Contents.Fields.push_back(
        {.Name = Block.IsGlobals ? Variable->getQualifiedNameAsString()
                                 : Variable->getName().str(),
         .Type = &Type,
         .SourceOffset = uint32_t(Size),
         .PackOffset = Block.IsGlobals ? getGlobalsOffset(NameAnnots.Registers,
                                                          Info.Options)
                                       : NameAnnots.PackOffset,
         .Location = Variable->getLocation().getRawEncoding()});
    if (std::optional<uint32_t> Offset =
            Info.Vulkan.getAttributes(Registers.VariableLoc).Offset)
      Contents.Fields.back().PackOffset = Offset;
    Size += Type.SourceSize;
  }
  Contents.SourceSize = Size;
  const DataType *ContentType = Info.addType(std::move(Contents));
  Info.getResource(Block.ResourceID).ContentType = ContentType;

  for (auto [Member, MemberField] :
       llvm::zip(Block.Members, ContentType->Fields)) {
    GlobalVariable *Global = Member.second;
    if (!Global)
      continue;
    llvm::convertUsersOfConstantsToInstructions(Global);
    llvm::SmallDenseMap<llvm::Function *, llvm::Value *> Pointers;
    for (llvm::Use &Use : llvm::make_early_inc_range(Global->uses())) {
      llvm::Function *F = cast<llvm::Instruction>(Use.getUser())->getFunction();
      llvm::Value *&Pointer = Pointers[F];
      if (!Pointer) {
        llvm::BasicBlock &Entry = F->getEntryBlock();
        llvm::IRBuilder<> Builder(&Entry, Entry.getFirstNonPHIOrDbgOrAlloca());
        Pointer = Builder.CreateIntrinsic(
            Builder.getPtrTy(), llvm::Intrinsic::dx_resource_getpointer,
            {emitNamedHandle(Builder, Block.ResourceID),
             Builder.getInt32(MemberField.SourceOffset)},
            nullptr, MemberField.Name);
      }
      Use.set(Pointer);
    }
    Global->eraseFromParent();
  }
}

/// Binds a push constant or a specialization constant as a block whose content
/// type is the variable's type. Returns false for any other \p Variable.
bool ShaderInterface::bindVulkanConstant(const VarDecl &Variable,
                                         GlobalVariable *Global) {
  DeclLocation Location = Variable.getLocation().getRawEncoding();
  if (!Info.Vulkan.getAttributes(Location).isConstant() ||
      ResourceType::get(Variable.getType()))
    return false;
  if (!Global)
    return true;
  UniformBlock Block{.ResourceID =
                         addResource({.Name = Variable.getName().str(),
                                      .Class = ResourceClass::CBuffer,
                                      .Kind = ResourceKind::CBuffer,
                                      .Location = Location,
                                      .VariableLocation = Location}),
                     .Members = {{&Variable, Global}}};
  bindBlock(Block);
  const DataType *&Contents = Info.getResource(Block.ResourceID).ContentType;
  Contents = Contents->Fields.front().Type;
  return true;
}

/// Checks the registers of a uniform, whether it is used or not.
static void checkRegisters(const VarDecl &Variable,
                           const AnnotationTable &Annotations) {
  ASTContext &Context = Variable.getASTContext();
  const NameAnnotations &NameAnnots =
      Annotations.getNameAnnotations(Variable.getLocation());
  QualType Element = Context.getBaseElementType(Variable.getType());
  std::optional<ResourceType> ResourceTy = ResourceType::get(Element);
  if (ResourceTy &&
      (!Variable.getType()->isArrayType() || NameAnnots.BlockIndex))
    checkRegisterLetters(Context.getDiagnostics(), Variable.getName(),
                         NameAnnots.Registers,
                         std::string(1, getRegisterLetter(ResourceTy->Class)));
  else if (!Element->isRecordType())
    checkRegisterLetters(Context.getDiagnostics(), Variable.getName(),
                         NameAnnots.Registers, "cbi");

  // For a resource inside a block, DXC ignores the space, confuses the
  // registers of different blocks, and does not bind a ConstantBuffer at all.
  if (ResourceTy && NameAnnots.BlockIndex && Variable.isReferenced() &&
      (ResourceTy->Class == ResourceClass::CBuffer ||
       llvm::any_of(NameAnnots.Registers,
                    [&](const RegisterAnnotation &Register) {
                      return Register.Space || Annotations.Blocks.size() > 1;
                    })))
    report(Context.getDiagnostics(), Variable.getLocation(),
           Diag::ResourceInCBuffer)
        << &Variable;
}

/// Adds a resource for block \p Index and for each block nested in it, if they
/// are used. As in DXC, an inner block precedes the outer block.
void ShaderInterface::addNestedBlocks(MutableArrayRef<UniformBlock> Blocks,
                                      unsigned Index) {
  for (unsigned NestedIndex = Index + 1;
       NestedIndex != Blocks.size() &&
       Annotations.Blocks[NestedIndex].ParentIndex >= Index;
       ++NestedIndex)
    if (Annotations.Blocks[NestedIndex].ParentIndex == Index)
      addNestedBlocks(Blocks, NestedIndex);
  if (!Blocks[Index].IsUsed)
    return;
  const BufferBlock &BlockDecl = Annotations.Blocks[Index];
  bool IsTexture = BlockDecl.IsTextureBuffer;
  ArrayRef Registers =
      Annotations.getNameAnnotations(BlockDecl.Location).Registers;
  if (!getTargetInfo(Info.Options).HasDescriptorSets)
    checkRegisterLetters(Context.getDiagnostics(), BlockDecl.Name, Registers,
                         IsTexture ? "t" : "b");
  Blocks[Index].ResourceID = addResource(applyRegisterAnnotations(
      {.Name = BlockDecl.Name.str(),
       .Class = IsTexture ? ResourceClass::SRV : ResourceClass::CBuffer,
       .Kind = IsTexture ? ResourceKind::TBuffer : ResourceKind::CBuffer,
       .Location = BlockDecl.Location.getRawEncoding(),
       .VariableLocation = BlockDecl.Location.getRawEncoding()},
      Registers, Info.Options.DefaultSpace));
}

void ShaderInterface::bindGlobals(const ShaderDecls &Decls,
                                  GlobalFinder FindGlobal) {
  for (const HeapView &View : Decls.HeapViews) {
    Resource Res = createResource(View.Type, View.ResourceModifiers,
                                  View.ElementModifiers, View.Location);
    Res.IsFromHeap = true;
    addResource(std::move(Res));
  }

  // Implicit registers follow the order of the resources: $Globals, then the
  // declarations, then the resources inside structs.
  UniformBlock Globals{.IsGlobals = true};
  std::vector<UniformBlock> Blocks(Annotations.Blocks.size());
  std::vector<std::pair<const VarDecl *, GlobalVariable *>> UsedUniforms;
  auto FindBlock = [&](const VarDecl &Variable) -> UniformBlock * {
    std::optional<unsigned> Index =
        Annotations.getNameAnnotations(Variable.getLocation()).BlockIndex;
    // A resource declared in a block is bound as if in a struct.
    if (ResourceType::get(Context.getBaseElementType(Variable.getType())) &&
        (!Index || Variable.getType()->isIncompleteArrayType()))
      return nullptr;
    return Index ? &Blocks[*Index] : &Globals;
  };
  for (const VarDecl *Variable : Decls.Uniforms) {
    const NameAnnotations &NameAnnots =
        Annotations.getNameAnnotations(Variable->getLocation());
    // A Vulkan binding uses a register's number and ignores its class.
    if (!getTargetInfo(Info.Options).HasDescriptorSets)
      checkRegisters(*Variable, Annotations);
    if (NameAnnots.PackOffset && !NameAnnots.BlockIndex)
      report(Context.getDiagnostics(), Variable->getLocation(),
             Diag::PackOffsetOutsideBlock);
    GlobalVariable *Global = FindGlobal(*Variable);
    if (bindVulkanConstant(*Variable, Global))
      continue;
    UniformBlock *Owner = FindBlock(*Variable);
    if (Owner)
      Owner->Members.emplace_back(Variable, Global);
    if (!Global && Info.Options.UnusedMode == ShaderOptions::Dropped)
      continue;
    UsedUniforms.emplace_back(Variable, Global);
    if (Owner)
      Owner->IsUsed = true;
    if (Owner == &Globals && !Globals.ResourceID)
      Globals.ResourceID =
          addResource({.Name = "$Globals",
                       .Class = ResourceClass::CBuffer,
                       .Kind = ResourceKind::CBuffer,
                       .Location = Variable->getLocation().getRawEncoding()});
  }

  SmallVector<std::pair<const VarDecl *, uint32_t>> GlobalResources;
  for (auto [Variable, Global] : UsedUniforms) {
    UniformBlock *Owner = FindBlock(*Variable);
    if (!Owner)
      GlobalResources.emplace_back(Variable, bindResource(*Variable, Global));
    else if (!Owner->ResourceID)
      addNestedBlocks(Blocks,
                      Annotations.getOutermostBlock(Owner - Blocks.data()));
  }

  if (Globals.ResourceID)
    bindBlock(Globals);
  for (UniformBlock &Block : Blocks)
    if (Block.ResourceID)
      bindBlock(Block);
  for (auto [Variable, ResourceID] : GlobalResources)
    if (Resource &R = Info.getResource(ResourceID);
        R.IsTemplatedBlock && !R.IsArray) {
      MemberRegisters NoRegisters{.VariableLoc = R.VariableLocation};
      R.ContentType = &bindMemberResources(
          ResourceType::get(Variable->getType())->Element, *R.ContentType,
          *Variable, {R.Name}, NoRegisters);
    }
}

llvm::Value *ShaderInterface::emitNamedHandle(llvm::IRBuilderBase &Builder,
                                              uint32_t ResourceID) {
  const Resource &Res = Info.getResource(ResourceID);
  llvm::LLVMContext &Ctx = Builder.getContext();
  // The operands are (space, register) for an explicit binding, and (order ID,
  // space) for an implicit binding.
  llvm::CallInst *Handle = Builder.CreateIntrinsic(
      getTargetHandleType(Res, Ctx),
      Res.Register ? llvm::Intrinsic::dx_resource_handlefrombinding
                   : llvm::Intrinsic::dx_resource_handlefromimplicitbinding,
      {Builder.getInt32(Res.Register ? Res.Space : ResourceID),
       Builder.getInt32(Res.Register.value_or(Res.Space)), Builder.getInt32(1),
       Builder.getInt32(0), llvm::ConstantPointerNull::get(Builder.getPtrTy())},
      nullptr, Res.Name);
  Handle->setMetadata(
      ResourceAttachment,
      llvm::MDNode::get(
          Ctx, llvm::ConstantAsMetadata::get(Builder.getInt32(ResourceID))));
  return Handle;
}

llvm::Value *ShaderInterface::emitHandle(llvm::IRBuilderBase &Builder,
                                         llvm::Value *Object, QualType Type) {
  if (uint32_t ResourceID = SingleResources.lookup(Object))
    return emitNamedHandle(Builder, ResourceID);
  llvm::TargetExtType *&HandleType =
      HandleTypes[Type.getCanonicalType().getTypePtr()];
  if (!HandleType)
    HandleType = getTargetHandleType(
        createResource(Type, Modifiers::None, Modifiers::None, {}),
        Builder.getContext());
  return Builder.CreateIntrinsic(
      HandleType, llvm::Intrinsic::dx_resource_casthandle,
      Builder.CreateAlignedLoad(
          llvm::FixedVectorType::get(Builder.getInt32Ty(), 2), Object,
          llvm::Align(4)));
}
