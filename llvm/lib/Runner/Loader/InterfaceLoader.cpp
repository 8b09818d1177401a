//===- InterfaceLoader.cpp - Reads a shader's interface from metadata -----===//

#include "Runner/Loader/InterfaceLoader.h"
#include "Runner/Support/RunnerErrors.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace dxfold::run {
namespace {

/// A metadata tuple whose missing or mistyped fields read as empty or zero.
class MetadataTuple {
public:
  MetadataTuple(const Metadata *MD) : Node(dyn_cast_or_null<MDNode>(MD)) {}
  MetadataTuple(const Module &M, StringRef Name) {
    const NamedMDNode *NamedNode = M.getNamedMetadata(Name);
    if (NamedNode && NamedNode->getNumOperands())
      Node = NamedNode->getOperand(0);
  }

  unsigned size() const { return Node ? Node->getNumOperands() : 0; }
  MetadataTuple operator[](unsigned Index) const { return getField(Index); }

  template <typename T> T *getConstant(unsigned Index) const {
    return mdconst::dyn_extract_or_null<T>(getField(Index));
  }
  uint64_t getInteger(unsigned Index) const {
    auto *Value = getConstant<ConstantInt>(Index);
    return Value ? Value->getLimitedValue() : 0;
  }
  StringRef getString(unsigned Index) const {
    auto *String = dyn_cast_or_null<MDString>(getField(Index));
    return String ? String->getString() : "";
  }
  /// In a list of tags and values, the index of the value of \p Tag.
  unsigned findTagValue(unsigned Tag) const {
    unsigned Index = 0;
    while (Index < size() && getInteger(Index) != Tag)
      Index += 2;
    return Index + 1;
  }

private:
  Metadata *getField(unsigned Index) const {
    return Index < size() ? Node->getOperand(Index).get() : nullptr;
  }

  const MDNode *Node = nullptr;
};

} // namespace

TexelFormat getTexelFormat(unsigned ComponentType, unsigned Count,
                           bool HasNative16Bit) {
  enum { I16 = 2, U16, I32, U32, I64, U64, F16, F32, F64, SNormF16, UNormF16 };
  enum { SNormF32 = 13, UNormF32 };
  auto IsOneOf = [&](std::initializer_list<unsigned> Types) {
    return is_contained(Types, ComponentType);
  };
  bool IsHalf = IsOneOf({F16, SNormF16, UNormF16});
  TexelFormat Format;
  Format.Component.IsFloat = IsHalf || IsOneOf({F32, SNormF32, UNormF32});
  if (HasNative16Bit && (IsHalf || IsOneOf({I16, U16})))
    Format.Component.Width = 16;
  Format.IsSigned = IsOneOf({I16, I32});
  Format.ChannelCount =
      std::clamp(IsOneOf({I64, U64, F64}) ? 2 * Count : Count, 1u, 4u);
  return Format;
}

/// The channel count of the element type in \p Symbol. A 64-bit component
/// counts as two channels.
static unsigned countChannels(const Constant *Symbol) {
  Type *Ty = Symbol ? Symbol->getType() : nullptr;
  for (unsigned Depth = 0; Ty && Depth < 16; ++Depth) {
    if (!Ty->isAggregateType())
      return divideCeil(Ty->getScalarSizeInBits(), 32) *
             (Ty->isVectorTy() ? cast<FixedVectorType>(Ty)->getNumElements()
                               : 1);
    Ty = Ty->getNumContainedTypes() ? Ty->getContainedType(0) : nullptr;
  }
  return 4;
}

static ResourceDecl readDeclaration(MetadataTuple Fields, ResourceClass Class,
                                    bool HasNative16Bit) {
  ResourceDecl Decl;
  Decl.ID = Fields.getInteger(0);
  Decl.Name = Fields.getString(2);
  Decl.BaseSlot = {Class, false, uint32_t(Fields.getInteger(3)),
                   uint32_t(Fields.getInteger(4))};
  Decl.Count = Fields.getInteger(5);
  Decl.IsWritable = Class == ResourceClass::UAV;
  if (Class == ResourceClass::Sampler) {
    Decl.Kind = ResourceKind::Sampler;
    return Decl;
  }
  if (Class == ResourceClass::CBV) {
    Decl.Kind = ResourceKind::CBuffer;
    Decl.Stride = Fields.getInteger(6);
    return Decl;
  }
  enum { ComponentTypeTag, StrideTag };
  MetadataTuple Tags = Fields[Decl.IsWritable ? 10 : 8];
  Decl.Kind = ResourceKind(Fields.getInteger(6));
  Decl.Stride = Tags.getInteger(Tags.findTagValue(StrideTag));
  if (Decl.isTexture() || Decl.Kind == ResourceKind::TypedBuffer) {
    Decl.Format =
        getTexelFormat(Tags.getInteger(Tags.findTagValue(ComponentTypeTag)), 1,
                       HasNative16Bit);
    Decl.Format.ChannelCount =
        std::clamp(countChannels(Fields.getConstant<Constant>(1)), 1u, 4u);
  }
  return Decl;
}

std::vector<ResourceDecl> readDeclarations(const Module &M,
                                           bool HasNative16Bit) {
  std::vector<ResourceDecl> Decls;
  MetadataTuple ListsByClass(M, "dx.resources");
  for (unsigned Class = 0; Class < 4; ++Class)
    for (unsigned Index = 0; Index < ListsByClass[Class].size(); ++Index)
      Decls.push_back(readDeclaration(ListsByClass[Class][Index],
                                      ResourceClass(Class), HasNative16Bit));
  return Decls;
}

static std::vector<ResourceDecl>
readSignature(MetadataTuple Elements, bool IsOutput, bool HasNative16Bit) {
  // Elements are packed into rows of four, apart from some system values that
  // occupy no register.
  constexpr uint32_t MaxRowCount = 32, MaxUnpackedCount = 16;
  std::vector<ResourceDecl> Decls(
      std::min(Elements.size(), 4 * MaxRowCount + MaxUnpackedCount));
  for (auto [Index, Decl] : enumerate(Decls)) {
    MetadataTuple Fields = Elements[Index];
    Decl.Name = formatv("{0}.{1}{2}", IsOutput ? "out" : "in",
                        Fields.getString(1).upper(), Fields[4].getInteger(0));
    Decl.BaseSlot.Class =
        IsOutput ? ResourceClass::Output : ResourceClass::Input;
    Decl.Count = std::min<uint64_t>(Fields.getInteger(6), MaxRowCount);
    Decl.Kind = ResourceKind::TypedBuffer;
    Decl.Format = getTexelFormat(Fields.getInteger(2), Fields.getInteger(7),
                                 HasNative16Bit);
    Decl.IsWritable = IsOutput;
  }
  // Two builds of a shader may list the elements in different orders, so assign
  // registers in name order.
  for (ResourceDecl &Decl : Decls)
    Decl.BaseSlot.Register =
        MaxRowCount * count_if(Decls, [&](const ResourceDecl &Other) {
          return Other.Name < Decl.Name;
        });
  return Decls;
}

static Error readGroupAndWaveSize(MetadataTuple Tags,
                                  ShaderInterface &Interface) {
  enum { GroupTag = 4, WaveTag = 11, WaveRangeTag = 23 };
  uint64_t ThreadCount = 1;
  for (unsigned Axis = 0; Axis < 3; ++Axis) {
    Interface.GroupSize[Axis] =
        Tags[Tags.findTagValue(GroupTag)].getInteger(Axis);
    ThreadCount =
        SaturatingMultiply<uint64_t>(ThreadCount, Interface.GroupSize[Axis]);
  }
  if (ThreadCount < 1 || ThreadCount > 1024)
    return createError("a thread group must have 1 to 1024 threads");
  for (unsigned Tag : {WaveTag, WaveRangeTag})
    if (MetadataTuple Sizes = Tags[Tags.findTagValue(Tag)]; Sizes.size()) {
      Interface.MinWaveSize = Sizes.getInteger(0);
      Interface.MaxWaveSize =
          std::max(Sizes.getInteger(0), Sizes.getInteger(1));
    }
  return Error::success();
}

Expected<Function *> readEntryPoint(const Module &M,
                                    ShaderInterface &Interface) {
  MetadataTuple Model(M, "dx.shaderModel");
  static constexpr StringLiteral StagePrefixes[] = {"cs", "vs", "ps"};
  if (!is_contained(StagePrefixes, Model.getString(0)))
    return createError("unsupported shader stage '{0}'", Model.getString(0));
  MetadataTuple Entry(M, "dx.entryPoints");
  auto *F = Entry.getConstant<Function>(0);
  if (!F || F->isDeclaration())
    return createError("the module has no entry point");

  constexpr unsigned FlagsTag = 0;
  constexpr uint64_t Native16BitFlag = 1 << 23;
  MetadataTuple Tags = Entry[4];
  Interface.Stage =
      ShaderStage(find(StagePrefixes, Model.getString(0)) - StagePrefixes);
  Interface.ShaderModelMinor = Model.getInteger(2);
  Interface.HasNative16Bit =
      Tags.getInteger(Tags.findTagValue(FlagsTag)) & Native16BitFlag;
  Interface.PreservesDenormals =
      F->getFnAttribute("fp32-denorm-mode").getValueAsString() == "preserve";
  if (Interface.Stage != ShaderStage::Compute) {
    Interface.Inputs = readSignature(Entry[2][0], /*IsOutput=*/false,
                                     Interface.HasNative16Bit);
    Interface.Outputs =
        readSignature(Entry[2][1], /*IsOutput=*/true, Interface.HasNative16Bit);
  } else if (Error E = readGroupAndWaveSize(Tags, Interface)) {
    return E;
  }
  return F;
}

} // namespace dxfold::run
