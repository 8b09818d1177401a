//===- Serialization.cpp - ModuleInfo as metadata -------------------------===//
//
// A node is a list of keys. Each key is followed by its value, unless the field
// is a bool. An omitted key has the field's default value. The mapFields()
// functions define the keys.
//
//   !dxfold.options = !{!0}
//   !dxfold.entries = !{!1}
//   !dxfold.resources = !{!2}
//   !0 = !{!"model", !"6.6", !"native-16bit"}
//   !1 = !{!"name", !"main", !"threads", !{i32 8, i32 8, i32 1}}
//   !2 = !{!"name", !"Out", !"class", !"UAV", !"kind", !"StructuredBuffer",
//          !"register", i32 0, !"contents", !3}
//
// `!dxfold.vulkan` has the `vk::` attributes and the descriptor slots. They
// refer to a resource or a signature element by its "declaration", an opaque
// number. Source locations that only diagnostics use are left out.
//
// A list is a node of its elements, in which `null` is an absent value.
//
// A type starts with its HLSL name, or with "array", "struct" or "handle".
// "size" is needed only where source memory has padding.
//
//   !3 = !{!"struct", !"name", !"S", !"fields", !{!4, !5}}
//   !4 = !{!"name", !"a", !"type", !{!"float3x4", !"row-major"}}
//   !5 = !{!"name", !"b", !"offset", i32 48, !"type", !6}
//   !6 = !{!"array", !"count", i32 3, !"element", !{!"unorm float2"}}
//
//===----------------------------------------------------------------------===//

#include "Model/ModuleInfo.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include <ranges>

using namespace llvm;
using namespace dxfold;
using dxil::ElementType;

static constexpr StringLiteral OptionsName = "dxfold.options";
static constexpr StringLiteral EntriesName = "dxfold.entries";
static constexpr StringLiteral VulkanName = "dxfold.vulkan";
static constexpr StringLiteral ResourcesName = "dxfold.resources";

// Each array is indexed by the corresponding enumeration.
static constexpr StringLiteral ClassNames[] = {"SRV", "UAV", "CBuffer",
                                               "Sampler"};
static constexpr StringLiteral KindNames[] = {"Invalid",
                                              "Texture1D",
                                              "Texture2D",
                                              "Texture2DMS",
                                              "Texture3D",
                                              "TextureCube",
                                              "Texture1DArray",
                                              "Texture2DArray",
                                              "Texture2DMSArray",
                                              "TextureCubeArray",
                                              "TypedBuffer",
                                              "RawBuffer",
                                              "StructuredBuffer",
                                              "CBuffer",
                                              "Sampler",
                                              "TBuffer",
                                              "RTAccelerationStructure",
                                              "FeedbackTexture2D",
                                              "FeedbackTexture2DArray"};
static constexpr StringLiteral CompoundNames[] = {"array", "struct", "handle"};

static constexpr StringLiteral TargetNames[] = {"dxil", "spirv"};

static ArrayRef<StringLiteral> getEnumNames(TargetKind) { return TargetNames; }
static ArrayRef<StringLiteral> getEnumNames(dxil::ResourceClass) {
  return ClassNames;
}
static ArrayRef<StringLiteral> getEnumNames(dxil::ResourceKind) {
  return KindNames;
}

static void mapFields(auto &MapField, VulkanBinding *) {
  MapField("set", &VulkanBinding::Set);
  MapField("binding", &VulkanBinding::Binding);
}

static void mapFields(auto &MapField, RegisterShift *) {
  MapField("class", &RegisterShift::Class);
  MapField("space", &RegisterShift::Space);
  MapField("amount", &RegisterShift::Amount);
}

static void mapFields(auto &MapField, RegisterBinding *) {
  MapField("class", &RegisterBinding::Class);
  MapField("register", &RegisterBinding::Register);
  MapField("space", &RegisterBinding::Space);
  MapField("descriptor", &RegisterBinding::Descriptor);
}

static void mapFields(auto &MapField, VulkanOptions *) {
  MapField("minor-version", &VulkanOptions::MinorVersion);
  MapField("has-target-environment", &VulkanOptions::HasTargetEnvironment);
  MapField("layout", &VulkanOptions::Layout);
  MapField("extensions", &VulkanOptions::Extensions);
  MapField("shifts", &VulkanOptions::Shifts);
  MapField("shift-implicit-bindings", &VulkanOptions::ShiftImplicitBindings);
  MapField("register-bindings", &VulkanOptions::RegisterBindings);
  MapField("globals-binding", &VulkanOptions::GlobalsBinding);
  MapField("heap-bindings", &VulkanOptions::HeapBindings);
  MapField("entry-name", &VulkanOptions::EntryName);
  MapField("reflect", &VulkanOptions::EmitReflection);
  MapField("preserve-interface", &VulkanOptions::PreserveInterface);
  MapField("sort-locations", &VulkanOptions::SortLocations);
  MapField("unknown-image-formats", &VulkanOptions::UnknownImageFormats);
  MapField("maximal-reconvergence", &VulkanOptions::MaximalReconvergence);
  MapField("raw-matrices-by-row", &VulkanOptions::RawMatricesByRow);
  MapField("invert-y", &VulkanOptions::InvertY);
  MapField("reciprocal-position-w", &VulkanOptions::ReciprocalPositionW);
  MapField("subtract-base-vertex", &VulkanOptions::SubtractBaseVertex);
  MapField("subtract-base-instance", &VulkanOptions::SubtractBaseInstance);
}

static void mapFields(auto &MapField, VulkanAttributes *) {
  MapField("binding", &VulkanAttributes::Binding);
  MapField("set", &VulkanAttributes::Set);
  MapField("counter-binding", &VulkanAttributes::CounterBinding);
  MapField("offset", &VulkanAttributes::Offset);
  MapField("location", &VulkanAttributes::Location);
  MapField("index", &VulkanAttributes::Index);
  MapField("attachment-index", &VulkanAttributes::AttachmentIndex);
  MapField("constant-id", &VulkanAttributes::ConstantID);
  MapField("default-value", &VulkanAttributes::DefaultValue);
  MapField("push-constant", &VulkanAttributes::IsPushConstant);
  MapField("combined", &VulkanAttributes::IsCombined);
  MapField("image-format", &VulkanAttributes::ImageFormat);
  MapField("builtin", &VulkanAttributes::BuiltIn);
}

static void mapFields(auto &MapField, DescriptorSlot *) {
  MapField("declaration", &DescriptorSlot::Location);
  MapField("class", &DescriptorSlot::Class);
  MapField("register-class", &DescriptorSlot::RegisterClass);
  MapField("register", &DescriptorSlot::Register);
  MapField("space", &DescriptorSlot::Space);
  MapField("resource-count", &DescriptorSlot::ResourceCount);
  MapField("struct", &DescriptorSlot::IsStruct);
  MapField("always-has-counter", &DescriptorSlot::AlwaysHasCounter);
}

static void mapFields(auto &MapField, VulkanInterface *) {
  MapField("attributes", &VulkanInterface::Attributes);
  MapField("slots", &VulkanInterface::Slots);
  MapField("counters", &VulkanInterface::Counters);
  MapField("has-resource-struct", &VulkanInterface::HasResourceStruct);
  MapField("uses-resource-heap", &VulkanInterface::UsesResourceHeap);
  MapField("uses-sampler-heap", &VulkanInterface::UsesSamplerHeap);
}

static void mapFields(auto &MapField, ShaderOptions *) {
  MapField("target", &ShaderOptions::Target);
  MapField("model", &ShaderOptions::Model);
  MapField("opt-level", &ShaderOptions::OptLevel);
  MapField("unused-resources", &ShaderOptions::UnusedMode);
  MapField("native-16bit", &ShaderOptions::Native16Bit);
  MapField("strict-math", &ShaderOptions::StrictMath);
  MapField("allow-unroll-failure", &ShaderOptions::AllowUnrollFailure);
  MapField("all-resources-bound", &ShaderOptions::AllResourcesBound);
  MapField("resources-may-alias", &ShaderOptions::ResourcesMayAlias);
  MapField("default-space", &ShaderOptions::DefaultSpace);
  MapField("pack-optimized", &ShaderOptions::PackOptimized);
  MapField("strip-reflection", &ShaderOptions::StripReflection);
  MapField("strip-root-signature", &ShaderOptions::StripRootSignature);
  MapField("vulkan", &ShaderOptions::Vulkan);
}

static void mapFields(auto &MapField, SignatureElement *) {
  MapField("name", &SignatureElement::Name);
  MapField("spelling", &SignatureElement::Spelling);
  MapField("kind", &SignatureElement::Kind);
  MapField("indices", &SignatureElement::SemanticIndices);
  MapField("columns", &SignatureElement::Columns);
  MapField("component", &SignatureElement::Component);
  MapField("interpolation", &SignatureElement::Interpolation);
  MapField("ignored-interpolation", &SignatureElement::IgnoredInterpolation);
  MapField("array-bounds", &SignatureElement::ArrayBounds);
  MapField("matrix-rows", &SignatureElement::MatrixRows);
  MapField("stream", &SignatureElement::Stream);
  MapField("start-row", &SignatureElement::StartRow);
  MapField("start-column", &SignatureElement::StartColumn);
  MapField("used-columns", &SignatureElement::UsedColumns);
  MapField("read-at-vertices", &SignatureElement::IsReadAtVertices);
  MapField("declaration", &SignatureElement::Location);
}

static void mapFields(auto &MapField, RootBinding *) {
  MapField("kind", &RootBinding::Kind);
  MapField("class", &RootBinding::Class);
  MapField("space", &RootBinding::Space);
  MapField("first-register", &RootBinding::FirstRegister);
  MapField("last-register", &RootBinding::LastRegister);
}

static void mapFields(auto &MapField, RootSignature *) {
  MapField("bytes", &RootSignature::Bytes);
  MapField("bindings", &RootSignature::Bindings);
}

static void mapFields(auto &MapField, EntryInfo *) {
  MapField("name", &EntryInfo::Name);
  MapField("stage", &EntryInfo::Stage);
  MapField("threads", &EntryInfo::NumThreads);
  MapField("wave-size", &EntryInfo::WaveSize);
  MapField("early-depth-stencil", &EntryInfo::EarlyDepthStencil);
  MapField("root-signature", &EntryInfo::RootSig);
  MapField("signatures", &EntryInfo::Signatures);
  MapField("output-dependencies", &EntryInfo::OutputDependencies);
  MapField("flags", &EntryInfo::Flags);
  MapField("used-resources", &EntryInfo::UsedResources);
}

static void mapFields(auto &MapField, Resource *) {
  MapField("name", &Resource::Name);
  MapField("class", &Resource::Class);
  MapField("kind", &Resource::Kind);
  MapField("type-name", &Resource::TypeName);
  MapField("base-type-name", &Resource::BaseTypeName);
  MapField("register", &Resource::Register);
  MapField("space", &Resource::Space);
  MapField("count", &Resource::Count);
  MapField("array", &Resource::IsArray);
  MapField("heap", &Resource::IsFromHeap);
  MapField("templated", &Resource::IsTemplatedBlock);
  MapField("coherent", &Resource::IsGloballyCoherent);
  MapField("ordered", &Resource::IsRasterizerOrdered);
  MapField("subpass-input", &Resource::IsSubpassInput);
  MapField("comparison", &Resource::IsComparisonSampler);
  MapField("counter", &Resource::HasCounter);
  MapField("samples", &Resource::SampleCount);
  MapField("feedback", &Resource::FeedbackType);
  MapField("half-components", &Resource::HasHalfComponents);
  MapField("declaration", &Resource::Location);
  MapField("variable", &Resource::VariableLocation);
  MapField("struct-member", &Resource::IsStructMember);
  MapField("member-path", &Resource::MemberPath);
  MapField("member-array-size", &Resource::MemberArraySize);
  MapField("member-array-index", &Resource::MemberArrayIndex);
  MapField("record", &Resource::RecordID);
  MapField("atomic64", &Resource::HasAtomic64);
  MapField("dynamic-read", &Resource::HasDynamicRead);
  MapField("read-offsets", &Resource::ReadOffsets);
  MapField("indexed-members", &Resource::IndexedMembers);
  MapField("contents", &Resource::ContentType);
}

static void mapFields(auto &MapField, Field *) {
  MapField("name", &Field::Name);
  MapField("base", &Field::IsBase);
  MapField("offset", &Field::SourceOffset);
  MapField("packoffset", &Field::PackOffset);
  MapField("bit-width", &Field::BitWidth);
  MapField("bit-offset", &Field::BitOffset);
  MapField("semantic", &Field::Semantic);
  MapField("interpolation", &Field::Interpolation);
  MapField("type", &Field::Type);
}

static void mapFields(auto &MapField, DataType *) {
  MapField("name", &DataType::Name);
  MapField("reflected-name", &DataType::ReflectedName);
  MapField("block", &DataType::IsBlock);
  MapField("globals", &DataType::IsGlobals);
  MapField("size", &DataType::SourceSize);
  MapField("row-major", &DataType::IsRowMajor);
  MapField("count", &DataType::Count);
  MapField("element", &DataType::Element);
  MapField("resource", &DataType::ResourceID);
  MapField("fields", &DataType::Fields);
}

static uint32_t getUnpaddedSize(const DataType &Type) {
  if (Type.isNumeric())
    return Type.Rows * Type.Columns * getComponentBitWidth(Type.Component) / 8;
  if (Type.Kind == DataType::Array)
    return Type.Count * Type.Element->SourceSize;
  if (Type.Kind == DataType::Handle)
    return 2 * sizeof(uint32_t);
  uint32_t Size = 0;
  for (const Field &Member : Type.Fields)
    Size = std::max(Size, Member.SourceOffset + Member.Type->SourceSize);
  return Size;
}

namespace {
template <typename T>
concept IsNumber = std::is_integral_v<T> || std::is_enum_v<T>;
template <typename T>
concept HasNames = IsNumber<T> && requires(T Value) { getEnumNames(Value); };
template <typename T>
concept IsList = requires(T &List) { List.emplace_back(); };
template <typename T>
concept IsArray = requires { std::tuple_size<T>::value; };
template <typename T>
concept IsBitSet = is_one_of<T, InputSet, SmallBitVector>::value;
/// A struct that has a mapFields().
template <typename T>
concept IsNode =
    is_one_of<T, DescriptorSlot, Field, RegisterBinding, RegisterShift,
              RootBinding, RootSignature, SignatureElement, VulkanAttributes,
              VulkanBinding, VulkanOptions>::value;

struct Encoder {
  ModuleInfo &Info;
  LLVMContext &Context;

  template <typename T>
  MDNode *encodeNode(const T &Object, const T &Default = {},
                     StringRef Tag = {}) {
    SmallVector<Metadata *, 16> Operands;
    if (!Tag.empty())
      Operands.push_back(encode(Tag));
    auto MapField = [&]<typename V>(StringRef Name, V T::*Member) {
      if (isDefault(Object.*Member, Default.*Member))
        return;
      Operands.push_back(encode(Name));
      if constexpr (!std::is_same_v<V, bool>)
        Operands.push_back(encode(Object.*Member));
    };
    mapFields(MapField, static_cast<T *>(nullptr));
    return MDNode::get(Context, Operands);
  }

  /// Metadata is uniqued, so equal values have one encoding.
  template <typename T> bool isDefault(const T &Value, const T &Default) {
    if constexpr (IsNumber<T> || std::is_pointer_v<T> ||
                  std::is_same_v<T, std::string>)
      return Value == Default;
    else if constexpr (IsList<T>)
      return Value.empty();
    else
      return encode(Value) == encode(Default);
  }

  Metadata *encode(StringRef Text) { return MDString::get(Context, Text); }
  template <IsNumber T> Metadata *encode(T Number) {
    return ConstantAsMetadata::get(
        ConstantInt::get(Type::getIntNTy(Context, sizeof(T) > 4 ? 64 : 32),
                         static_cast<uint64_t>(Number)));
  }
  template <typename T> Metadata *encode(const std::optional<T> &Value) {
    return Value ? encode(*Value) : nullptr;
  }
  Metadata *encode(ShaderStage Stage) {
    return encode(getStageInfo(Stage).Name);
  }
  Metadata *encode(ShaderModel Model) { return encode(Model.getName()); }
  template <HasNames EnumT> Metadata *encode(EnumT Value) {
    return encode(getEnumNames(Value)[std::to_underlying(Value)]);
  }
  Metadata *encode(const DataType *Type) {
    return Info.encodeType(*Type, Context);
  }

  template <IsNode T> Metadata *encode(const T &Object) {
    return encodeNode(Object);
  }
  template <typename K, typename V>
  Metadata *encode(const std::pair<K, V> &Pair) {
    return MDNode::get(Context, {encode(Pair.first), encode(Pair.second)});
  }
  template <std::ranges::range T>
    requires(!std::is_convertible_v<T, StringRef>)
  Metadata *encode(const T &List) {
    SmallVector<Metadata *, 16> Operands;
    for (const auto &Element : List)
      Operands.push_back(encode(Element));
    return MDNode::get(Context, Operands);
  }
  /// Encodes the size, followed by the index of each set bit.
  template <IsBitSet T> Metadata *encode(const T &Bits) {
    SmallVector<uint32_t> List = {static_cast<uint32_t>(Bits.size())};
    for (uint32_t I = 0; I < Bits.size(); ++I)
      if (Bits[I])
        List.push_back(I);
    return encode(List);
  }
};

/// Malformed metadata is a fatal error, since only tests write it by hand.
struct Decoder {
  ModuleInfo &Info;

  template <typename T>
  void decodeNode(ArrayRef<MDOperand> Operands, T &Object) {
    while (!Operands.empty()) {
      StringRef KeyName = decodeString(Operands.consume_front());
      bool IsKnownKey = false;
      auto MapField = [&]<typename V>(StringRef Name, V T::*Member) {
        if (Name != KeyName)
          return;
        IsKnownKey = true;
        if constexpr (std::is_same_v<V, bool>)
          Object.*Member = true;
        else if (Operands.empty())
          reportMalformed("key '" + Name + "' has no value");
        else
          decode(Operands.consume_front(), Object.*Member);
      };
      mapFields(MapField, &Object);
      if (!IsKnownKey)
        reportMalformed("unknown key '" + KeyName + "'");
    }
  }

  [[noreturn]] static void reportMalformed(const Twine &Reason) {
    reportFatalUsageError("malformed !dxfold metadata: " + Reason);
  }
  template <typename T> static const T &castMetadata(const Metadata *MD) {
    if (!isa_and_present<T>(MD))
      reportMalformed("a value is missing or has the wrong type");
    return *cast<T>(MD);
  }
  static StringRef decodeString(const Metadata *MD) {
    return castMetadata<MDString>(MD).getString();
  }
  static uint64_t decodeInteger(const Metadata *MD) {
    const Constant *Value = castMetadata<ConstantAsMetadata>(MD).getValue();
    return Value->getUniqueInteger().getZExtValue();
  }

  void decode(const Metadata *MD, std::string &Text) {
    Text = decodeString(MD);
  }
  template <IsNumber T> void decode(const Metadata *MD, T &Number) {
    Number = static_cast<T>(decodeInteger(MD));
  }
  template <typename T>
  void decode(const Metadata *MD, std::optional<T> &Value) {
    if (MD)
      decode(MD, Value.emplace());
  }
  void decode(const Metadata *MD, ShaderStage &Stage) {
    const StageInfo *Row = findStageByName(decodeString(MD));
    if (!Row)
      reportMalformed("unknown stage '" + decodeString(MD) + "'");
    Stage = Row->Stage;
  }
  void decode(const Metadata *MD, ShaderModel &Model) {
    auto [Major, Minor] = decodeString(MD).split('.');
    if (Major.getAsInteger(10, Model.Major) ||
        Minor.getAsInteger(10, Model.Minor))
      reportMalformed("invalid shader model '" + decodeString(MD) + "'");
  }
  template <HasNames EnumT> void decode(const Metadata *MD, EnumT &Value) {
    ArrayRef<StringLiteral> Names = getEnumNames(Value);
    const auto *It = find(Names, decodeString(MD));
    if (It == Names.end())
      reportMalformed("unknown value '" + decodeString(MD) + "'");
    Value = static_cast<EnumT>(It - Names.begin());
  }
  void decode(const Metadata *MD, const DataType *&Type) {
    Type = Info.decodeType(castMetadata<MDNode>(MD));
  }
  template <IsArray T> void decode(const Metadata *MD, T &Values) {
    for (auto [Value, Operand] :
         zip(Values, castMetadata<MDNode>(MD).operands()))
      decode(Operand, Value);
  }
  template <IsNode T> void decode(const Metadata *MD, T &Object) {
    decodeNode(castMetadata<MDNode>(MD).operands(), Object);
  }
  template <IsList T> void decode(const Metadata *MD, T &List) {
    for (const MDOperand &Operand : castMetadata<MDNode>(MD).operands())
      decode(Operand, List.emplace_back());
  }
  void decode(const Metadata *MD, SetVector<DeclLocation> &Set) {
    for (const MDOperand &Operand : castMetadata<MDNode>(MD).operands())
      Set.insert(decodeInteger(Operand));
  }
  template <typename V>
  void decode(const Metadata *MD, MapVector<DeclLocation, V> &Map) {
    for (const MDOperand &Operand : castMetadata<MDNode>(MD).operands()) {
      ArrayRef<MDOperand> Pair = castMetadata<MDNode>(Operand).operands();
      if (Pair.size() != 2)
        reportMalformed("an entry of a map is not a key and a value");
      decode(Pair[1], Map[decodeInteger(Pair[0])]);
    }
  }
  template <IsBitSet T> void decode(const Metadata *MD, T &Bits) {
    SmallVector<uint32_t> List;
    decode(MD, List);
    if (List.empty())
      reportMalformed("a bit set has no size");
    if constexpr (std::is_same_v<T, SmallBitVector>)
      Bits.resize(List.front());
    for (uint32_t Index : drop_begin(List)) {
      if (Index >= Bits.size())
        reportMalformed("bit " + Twine(Index) + " is outside its set");
      Bits.set(Index);
    }
  }
};
} // namespace

/// The inverse of getNumericTypeName().
static DataType parseNumericType(StringRef Name) {
  DataType Type;
  StringRef Remaining = Name;
  auto ConsumeDimension = [&](uint8_t &Dimension, DataType::TypeKind Kind) {
    if (Remaining.empty() || !isDigit(Remaining.back()))
      return;
    Dimension = Remaining.back() - '0';
    Remaining = Remaining.drop_back();
    Type.Kind = Kind;
  };
  ConsumeDimension(Type.Columns, DataType::Vector);
  if (Remaining.consume_back("x"))
    ConsumeDimension(Type.Rows, DataType::Matrix);
  for (ElementType Component :
       enum_seq_inclusive(ElementType::I1, ElementType::PackedU8x32,
                          force_iteration_on_noniterable_enum)) {
    Type.Component = Component;
    if (getComponentName(Component) == Remaining)
      return Type;
  }
  Decoder::reportMalformed("unknown type '" + Name + "'");
}

MDNode *ModuleInfo::encodeType(const DataType &Type, LLVMContext &Context) {
  if (MDNode *Node = EncodedTypes.lookup(&Type))
    return Node;
  DataType Default;
  Default.SourceSize = getUnpaddedSize(Type);
  std::string Tag = Type.isNumeric()
                        ? getNumericTypeName(Type)
                        : CompoundNames[Type.Kind - DataType::Array].str();
  MDNode *Node = Encoder{*this, Context}.encodeNode(Type, Default, Tag);
  DecodedTypes.try_emplace(Node, &Type);
  return EncodedTypes[&Type] = Node;
}

const DataType *ModuleInfo::decodeType(const MDNode &Node) {
  if (const DataType *Type = DecodedTypes.lookup(&Node))
    return Type;
  if (!Node.getNumOperands())
    Decoder::reportMalformed("a type is empty");
  StringRef Tag = Decoder::decodeString(Node.getOperand(0));
  DataType Type;
  const auto *Compound = find(CompoundNames, Tag);
  if (Compound == std::end(CompoundNames))
    Type = parseNumericType(Tag);
  else
    Type.Kind =
        DataType::TypeKind(DataType::Array + (Compound - CompoundNames));

  constexpr uint32_t UnspecifiedSize = ~0u;
  Type.SourceSize = UnspecifiedSize;
  Decoder{*this}.decodeNode(Node.operands().drop_front(), Type);
  if (Type.SourceSize == UnspecifiedSize)
    Type.SourceSize = getUnpaddedSize(Type);
  return DecodedTypes[&Node] = addType(std::move(Type));
}

static ShaderOptions getOptionsFromTriple(const Module &M) {
  ShaderOptions Options;
  const Triple &Target = M.getTargetTriple();
  if (Target.getOS() != Triple::ShaderModel)
    return Options;
  Options.Model.Minor = Target.getOSVersion().getMinor().value_or(0);
  Options.Native16Bit = M.getModuleFlag("dx.nativelowprec") != nullptr;
  return Options;
}

/// The stage of an entry point that does not specify one.
static StringRef getDefaultStageName(const Triple &Target) {
  if (Target.isShaderStageEnvironment() &&
      Target.getEnvironment() != Triple::Library)
    return Target.getEnvironmentName();
  return getStageInfo(ShaderStage::Compute).Name;
}

/// Adds an entry point for each function that has upstream Clang's
/// `hlsl.shader` attribute. If none has it, adds one for each external
/// definition.
static void inferEntries(const Module &M, ModuleInfo &Info) {
  constexpr StringLiteral StageAttribute = "hlsl.shader";
  bool HasMarkedEntries = any_of(
      M, [&](const Function &F) { return F.hasFnAttribute(StageAttribute); });
  for (const Function &F : M) {
    if (F.isDeclaration() || !F.hasExternalLinkage() ||
        (HasMarkedEntries && !F.hasFnAttribute(StageAttribute)))
      continue;
    StringRef StageName =
        HasMarkedEntries ? F.getFnAttribute(StageAttribute).getValueAsString()
                         : getDefaultStageName(M.getTargetTriple());
    const StageInfo *Stage = findStageByName(StageName);
    if (!Stage)
      reportFatalUsageError("entry point '" + F.getName() +
                            "' has the unsupported stage '" + StageName + "'");
    Info.Entries.push_back({.Name = F.getName().str(), .Stage = Stage->Stage});
  }
}

void ModuleInfo::writeMetadata(Module &M) {
  auto ResetNamedMetadata = [&](StringRef Name) {
    NamedMDNode *List = M.getOrInsertNamedMetadata(Name);
    List->clearOperands();
    return List;
  };
  Encoder MDEncoder{*this, M.getContext()};
  ResetNamedMetadata(OptionsName)
      ->addOperand(MDEncoder.encodeNode(Options, getOptionsFromTriple(M)));
  NamedMDNode *EntryList = ResetNamedMetadata(EntriesName);
  for (const EntryInfo &Entry : Entries)
    EntryList->addOperand(MDEncoder.encodeNode(Entry));
  if (getTargetInfo(Options).HasDescriptorSets)
    ResetNamedMetadata(VulkanName)->addOperand(MDEncoder.encodeNode(Vulkan));
  NamedMDNode *List = ResetNamedMetadata(ResourcesName);
  for (const Resource &R : Resources)
    List->addOperand(MDEncoder.encodeNode(R));
}

ModuleInfo ModuleInfo::readMetadata(const Module &M) {
  ModuleInfo Info;
  Info.IsStoredInModule = true;
  Info.Options = getOptionsFromTriple(M);

  auto ReadNamedMetadata = [&](StringRef Name, auto GetNextObject) {
    if (const NamedMDNode *List = M.getNamedMetadata(Name))
      for (const MDNode *Node : List->operands())
        Decoder{Info}.decodeNode(Node->operands(), *GetNextObject());
  };
  ReadNamedMetadata(OptionsName, [&] { return &Info.Options; });
  ReadNamedMetadata(EntriesName, [&] { return &Info.Entries.emplace_back(); });
  if (Info.Entries.empty())
    inferEntries(M, Info);
  ReadNamedMetadata(VulkanName, [&] { return &Info.Vulkan; });
  ReadNamedMetadata(ResourcesName,
                    [&] { return &Info.Resources.emplace_back(); });
  return Info;
}
