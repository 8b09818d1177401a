//===- PipelineFile.cpp - The YAML pipeline format of offload-test-suite --===//

#include "Runner/TestFile/PipelineFile.h"
#include "Runner/Support/RunnerErrors.h"
#include "Runner/Support/ScalarFormat.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/YAMLTraits.h"

using namespace llvm;
using namespace dxfold::run;
using yaml::IO;
using File = PipelineFile;

static constexpr DataFormat DataFormats[] = {
    {"Hex8", ScalarType::getInteger(8), DataFormat::Hex},
    {"Hex16", ScalarType::getInteger(16), DataFormat::Hex},
    {"Hex32", ScalarType::getInteger(32), DataFormat::Hex},
    {"Hex64", ScalarType::getInteger(64), DataFormat::Hex},
    {"UInt16", ScalarType::getInteger(16), DataFormat::Unsigned},
    {"UInt32", ScalarType::getInteger(32), DataFormat::Unsigned},
    {"UInt64", ScalarType::getInteger(64), DataFormat::Unsigned},
    {"Int16", ScalarType::getInteger(16), DataFormat::Signed},
    {"Int32", ScalarType::getInteger(32), DataFormat::Signed},
    {"Int64", ScalarType::getInteger(64), DataFormat::Signed},
    {"Float16", ScalarType::getFloat(16), DataFormat::Hex},
    {"Float32", ScalarType::getFloat(32), DataFormat::Float},
    {"Depth32", ScalarType::getFloat(32), DataFormat::Float},
    {"Float64", ScalarType::getFloat(64), DataFormat::Float},
    {"Bool", ScalarType::getInteger(32), DataFormat::Unsigned}};

namespace {

/// An unparsed value of a buffer. Its type depends on the buffer's format.
struct NumberText {
  std::string Text;
};
using NumberList = std::vector<NumberText>;

/// A nested YAML mapping that has no struct of its own. MapKeys reads its keys.
struct Section {
  function_ref<void(IO &)> MapKeys;
};

/// The context that yaml::Input passes to the traits.
struct ParserContext {
  uint64_t RemainingBytes = MaxAllocationSize;
};

} // namespace

LLVM_YAML_IS_FLOW_SEQUENCE_VECTOR(NumberText)
LLVM_YAML_IS_SEQUENCE_VECTOR(NumberList)
LLVM_YAML_IS_SEQUENCE_VECTOR(File::Shader)
LLVM_YAML_IS_SEQUENCE_VECTOR(File::Buffer)
LLVM_YAML_IS_SEQUENCE_VECTOR(File::Sampler)
LLVM_YAML_IS_SEQUENCE_VECTOR(File::Descriptor)
LLVM_YAML_IS_SEQUENCE_VECTOR(File::DescriptorSet)
LLVM_YAML_IS_SEQUENCE_VECTOR(File::RootParameter)
LLVM_YAML_IS_SEQUENCE_VECTOR(File::Result)

static void mapSection(IO &Yaml, const char *Key,
                       function_ref<void(IO &)> MapKeys) {
  Section Mapping{MapKeys};
  Yaml.mapOptional(Key, Mapping);
}

/// Reads a key whose value is one of \p Names, and returns the value's index.
/// The key is required if \p Default is empty.
static unsigned mapEnumKey(IO &Yaml, const char *Key, ArrayRef<StringRef> Names,
                           StringRef Default = "") {
  StringRef Text = Default;
  if (Default.empty())
    Yaml.mapRequired(Key, Text);
  else
    Yaml.mapOptional(Key, Text);
  if (const auto *It = find(Names, Text); It != Names.end())
    return It - Names.begin();
  Yaml.setError(Twine(Key) + " must be one of " + join(Names, ", "));
  return 0;
}

static std::vector<uint8_t> readNumbers(IO &Yaml, const DataFormat &Format,
                                        ArrayRef<NumberText> Values) {
  ScalarType Type = Format.Type;
  Type.IsFloat = Format.Notation == DataFormat::Float;
  std::vector<uint8_t> Bytes;
  for (const NumberText &Value : Values) {
    std::optional<uint64_t> Bits = parseNumber(Value.Text, Type);
    if (!Bits) {
      Yaml.setError("'" + Value.Text + "' is not a valid value of format " +
                    Format.Name);
      break;
    }
    appendBytes(Bytes, *Bits, Type);
  }
  return Bytes;
}

static NumberList writeNumbers(const DataFormat &Format,
                               const Resource &Element) {
  NumberList Values;
  ScalarType Type = Format.Type;
  for (uint64_t Offset = 0; Element.contains(Offset, Type.getByteSize());
       Offset += Type.getByteSize()) {
    uint64_t Bits = Element.read(Offset, Type);
    raw_string_ostream OS(Values.emplace_back().Text);
    if (Format.Notation == DataFormat::Float)
      OS << format("%g", Type.toFloat(Bits));
    else if (Format.Notation == DataFormat::Signed)
      OS << Type.toSigned(Bits);
    else if (Format.Notation == DataFormat::Hex)
      OS << "0x" << utohexstr(Bits);
    else
      OS << Bits;
  }
  return Values;
}

/// Data is a list of lists for a resource array, and a flat list for a single
/// resource.
static void mapRows(IO &Yaml, std::vector<NumberList> &Rows,
                    uint32_t ArraySize) {
  if (ArraySize != 1)
    return Yaml.mapRequired("Data", Rows);
  Rows.resize(1);
  Yaml.mapRequired("Data", Rows.front());
}

static void fillBuffer(IO &Yaml, File::Buffer &B, uint32_t ArraySize,
                       uint64_t Size) {
  NumberText Value{"0"};
  Yaml.mapOptional("FillValue", Value);
  uint64_t &RemainingBytes =
      static_cast<ParserContext *>(Yaml.getContext())->RemainingBytes;
  uint64_t ByteCount = SaturatingMultiply<uint64_t>(
      SaturatingAdd<uint64_t>(Size, sizeof(Resource)), ArraySize);
  if (ByteCount > RemainingBytes)
    return Yaml.setError("the total size of the buffers exceeds 1 GiB");
  RemainingBytes -= ByteCount;
  std::vector<uint8_t> Pattern = readNumbers(Yaml, *B.Format, Value);
  if (Pattern.empty())
    return;
  B.Elements.resize(ArraySize);
  for (Resource &Element : B.Elements) {
    Element.Bytes.resize(Size);
    for (uint64_t Offset = 0; Offset < Size; ++Offset)
      Element.Bytes[Offset] = Pattern[Offset & (Pattern.size() - 1)];
  }
}

static void readContents(IO &Yaml, File::Buffer &B, uint32_t ArraySize) {
  uint64_t FillSize = 0;
  Yaml.mapOptional("FillSize", FillSize);
  if (FillSize)
    return fillBuffer(Yaml, B, ArraySize, FillSize);
  std::vector<NumberList> Rows;
  mapRows(Yaml, Rows, ArraySize);
  for (const NumberList &Row : Rows)
    B.Elements.emplace_back().Bytes = readNumbers(Yaml, *B.Format, Row);
}

static void writeContents(IO &Yaml, File::Buffer &B) {
  std::vector<NumberList> Rows;
  NumberList Counters;
  for (const Resource &Element : B.Elements) {
    Rows.push_back(writeNumbers(*B.Format, Element));
    Counters.push_back({std::to_string(Element.Counter)});
  }
  if (B.HasCounter && Rows.size() == 1)
    Yaml.mapRequired("Counter", Counters.front());
  else if (B.HasCounter)
    Yaml.mapRequired("Counters", Counters);
  mapRows(Yaml, Rows, Rows.size());
}

/// Sets the format and shape that typed views of each element use.
static void setTexelLayout(IO &Yaml, File::Buffer &B) {
  TexelFormat Format{B.Format->Type, B.Format->Notation == DataFormat::Signed,
                     std::clamp(B.ChannelCount, 1u, 4u)};
  if (Format.Component.Width == 64)
    Format = {ScalarType::getInteger(32), false, B.ChannelCount == 1 ? 2u : 4u};
  TextureShape Shape;
  if (B.Image.Width)
    Shape = {{B.Image.Width, B.Image.Height, B.Image.Depth}, B.Image.MipLevels};
  if (!Shape.isWithinLimits())
    return Yaml.setError("OutputProps is not a valid texture size");
  for (Resource &Element : B.Elements) {
    Element.Format = Format;
    Element.Shape = Shape;
  }
}

static ResourceClass mapResourceKind(IO &Yaml) {
  StringRef Kind;
  Yaml.mapRequired("Kind", Kind);
  if (Kind == "Sampler" || Kind == "ConstantBuffer")
    return Kind == "Sampler" ? ResourceClass::Sampler : ResourceClass::CBV;
  bool IsWritable = Kind.consume_front("RW");
  if (!Kind.starts_with("Texture") &&
      !is_contained({"Buffer", "StructuredBuffer", "ByteAddressBuffer"}, Kind))
    Yaml.setError("unsupported resource kind '" + Kind + "'");
  return IsWritable ? ResourceClass::UAV : ResourceClass::SRV;
}

namespace llvm::yaml {

template <> struct ScalarTraits<NumberText> {
  static void output(const NumberText &N, void *, raw_ostream &OS) {
    OS << N.Text;
  }
  static StringRef input(StringRef Text, void *, NumberText &N) {
    N.Text = Text.trim();
    return {};
  }
  static QuotingType mustQuote(StringRef) { return QuotingType::None; }
};

template <> struct ScalarEnumerationTraits<const DataFormat *> {
  static void enumeration(IO &Yaml, const DataFormat *&Value) {
    for (const DataFormat &Format : DataFormats)
      Yaml.enumCase(Value, Format.Name.data(), &Format);
  }
};

template <> struct MappingTraits<Section> {
  static void mapping(IO &Yaml, Section &S) { S.MapKeys(Yaml); }
};

template <> struct MappingTraits<File::Shader> {
  static void mapping(IO &Yaml, File::Shader &S) {
    Yaml.mapRequired("Stage", S.Stage);
    Yaml.mapRequired("Entry", S.Entry);
    if (S.Stage != "Compute")
      Yaml.setError("only compute pipelines are supported");
  }
};

template <> struct MappingTraits<File::Buffer::TextureProperties> {
  static void mapping(IO &Yaml, File::Buffer::TextureProperties &P) {
    Yaml.mapRequired("Height", P.Height);
    Yaml.mapRequired("Width", P.Width);
    Yaml.mapRequired("Depth", P.Depth);
    Yaml.mapOptional("MipLevels", P.MipLevels, 1);
  }
};

template <> struct MappingTraits<File::Buffer> {
  static void mapping(IO &Yaml, File::Buffer &B) {
    uint32_t ArraySize = B.Elements.size();
    Yaml.mapRequired("Name", B.Name);
    Yaml.mapRequired("Format", B.Format);
    Yaml.mapOptional("Channels", B.ChannelCount, 1);
    Yaml.mapOptional("Stride", B.Stride, 0);
    Yaml.mapOptional("ArraySize", ArraySize, 1);
    if (!B.Format)
      return;
    if (Yaml.outputting())
      writeContents(Yaml, B);
    else
      readContents(Yaml, B, ArraySize);
    Yaml.mapOptional("OutputProps", B.Image);
    if (!Yaml.error() && (!ArraySize || B.Elements.size() != ArraySize))
      Yaml.setError(
          "ArraySize must be at least 1 and equal the number of lists in Data");
    setTexelLayout(Yaml, B);
  }
};

template <> struct MappingTraits<File::Sampler> {
  static void mapping(IO &Yaml, File::Sampler &S) {
    SamplerState &State = S.State.Sampler;
    Yaml.mapRequired("Name", S.Name);
    mapEnumKey(Yaml, "Kind", {"Sampler", "SamplerComparison"}, "Sampler");
    State.IsMinLinear =
        mapEnumKey(Yaml, "MinFilter", {"Nearest", "Linear"}, "Linear");
    State.IsMagLinear =
        mapEnumKey(Yaml, "MagFilter", {"Nearest", "Linear"}, "Linear");
    State.AddressModes.fill(AddressMode(mapEnumKey(
        Yaml, "Address", {"Repeat", "Mirror", "Clamp", "Border", "MirrorOnce"},
        "Clamp")));
    State.CompareFunc = ComparisonFunc(
        mapEnumKey(Yaml, "ComparisonOp",
                   {"Never", "Less", "Equal", "LessEqual", "Greater",
                    "NotEqual", "GreaterEqual", "Always"},
                   "Never"));
    Yaml.mapOptional("MinLOD", State.MinLOD);
    Yaml.mapOptional("MaxLOD", State.MaxLOD);
    Yaml.mapOptional("MipLODBias", State.LODBias);
  }
};

template <> struct MappingTraits<File::Register> {
  static void mapping(IO &Yaml, File::Register &R) {
    Yaml.mapRequired("Register", R.Index);
    Yaml.mapRequired("Space", R.Space);
  }
};

template <> struct MappingTraits<File::Descriptor> {
  static void mapping(IO &Yaml, File::Descriptor &D) {
    Yaml.mapRequired("Name", D.Name);
    D.Class = mapResourceKind(Yaml);
    Yaml.mapOptional("HasCounter", D.HasCounter);
    Yaml.mapOptional("DirectXBinding", D.Binding);
    Yaml.mapOptional("HeapIndex", D.HeapIndex);
    mapSection(Yaml, "VulkanBinding", [](IO &Yaml) {
      uint32_t IgnoredValue;
      Yaml.mapOptional("Binding", IgnoredValue);
      Yaml.mapOptional("CounterBinding", IgnoredValue);
    });
  }
};

template <> struct MappingTraits<File::DescriptorSet> {
  static void mapping(IO &Yaml, File::DescriptorSet &Set) {
    Yaml.mapRequired("Resources", Set.Resources);
  }
};

template <> struct MappingTraits<File::RootParameter> {
  static void mapping(IO &Yaml, File::RootParameter &P) {
    enum { Table, Constants, Descriptor };
    unsigned Kind = mapEnumKey(
        Yaml, "Kind", {"DescriptorTable", "Constant", "RootDescriptor"});
    if (Kind == Constants)
      Yaml.mapRequired("Name", P.Resource.emplace().Name);
    else if (Kind == Descriptor)
      Yaml.mapRequired("Resource", P.Resource.emplace());
  }
};

template <> struct MappingTraits<File::Result> {
  static void mapping(IO &Yaml, File::Result &R) {
    Yaml.mapRequired("Result", R.Name);
    R.Rule = File::Result::RuleKind(mapEnumKey(
        Yaml, "Rule", {"BufferExact", "BufferFloatULP", "BufferFloatEpsilon"}));
    Yaml.mapRequired("Actual", R.Actual);
    Yaml.mapRequired("Expected", R.Expected);
    if (R.Rule == File::Result::Exact)
      return;
    if (R.Rule == File::Result::WithinULPs)
      Yaml.mapRequired("ULPT", R.MaxULPs);
    else
      Yaml.mapRequired("Epsilon", R.Epsilon);
    Yaml.mapOptional("ZeroTolerance", R.ZeroTolerance);
    R.MayFlushDenormals =
        mapEnumKey(Yaml, "DenormMode", {"Any", "FTZ", "Preserve"}, "Any") == 0;
  }
};

template <> struct MappingTraits<File> {
  static void mapping(IO &Yaml, File &P) {
    Yaml.mapRequired("Shaders", P.Shaders);
    Yaml.mapRequired("Buffers", P.Buffers);
    if (Yaml.outputting())
      return;
    Yaml.mapOptional("Samplers", P.Samplers);
    Yaml.mapRequired("DescriptorSets", P.Sets);
    Yaml.mapOptional("Results", P.Results);
    mapSection(Yaml, "RuntimeSettings", [&](IO &Yaml) {
      mapSection(Yaml, "DirectX", [&](IO &Yaml) {
        Yaml.mapOptional("RootParameters", P.RootParameters);
      });
    });
    mapSection(Yaml, "DispatchParameters", [&](IO &Yaml) {
      Yaml.mapOptional("DispatchGroupCount", P.GroupCounts);
    });
  }
};

} // namespace llvm::yaml

File::Buffer *PipelineFile::findBuffer(StringRef Name) {
  auto It = find_if(Buffers, [&](Buffer &B) { return B.Name == Name; });
  return It == Buffers.end() ? nullptr : &*It;
}

MutableArrayRef<Resource> PipelineFile::findResources(const Descriptor &D) {
  if (D.Class != ResourceClass::Sampler) {
    Buffer *It = findBuffer(D.Name);
    if (!It)
      return {};
    return It->Elements;
  }
  auto It = find_if(Samplers, [&](Sampler &S) { return S.Name == D.Name; });
  if (It == Samplers.end())
    return {};
  return It->State;
}

/// Checks the buffer names in descriptors and results, and marks the buffers
/// that have a counter.
static Error resolveNames(File &P) {
  std::vector<File::Descriptor> Descriptors;
  for (const File::DescriptorSet &Set : P.Sets)
    append_range(Descriptors, Set.Resources);
  for (const File::RootParameter &Parameter : P.RootParameters)
    if (Parameter.Resource)
      Descriptors.push_back(*Parameter.Resource);
  for (const File::Descriptor &D : Descriptors) {
    if (P.findResources(D).empty())
      return createError("unknown buffer or sampler '{0}'", D.Name);
    if (File::Buffer *Buffer = P.findBuffer(D.Name))
      Buffer->HasCounter |= D.HasCounter;
  }
  for (const File::Result &R : P.Results) {
    File::Buffer *Actual = P.findBuffer(R.Actual);
    File::Buffer *ExpectedBuffer = P.findBuffer(R.Expected);
    if (!Actual || !ExpectedBuffer)
      return createError("unknown buffer '{0}'",
                         Actual ? R.Expected : R.Actual);
    if (R.Rule != File::Result::Exact &&
        (Actual->Format != ExpectedBuffer->Format ||
         !Actual->Format->Type.IsFloat))
      return createError(
          "result '{0}' requires two buffers with the same float format",
          R.Name);
  }
  return Error::success();
}

Expected<PipelineFile> PipelineFile::parse(MemoryBufferRef Source) {
  ParserContext Context;
  PipelineFile Result;
  yaml::Input Reader(Source, &Context);
  Reader >> Result;
  if (Reader.error() || Result.Shaders.size() != 1)
    return createError("expected a valid pipeline with one compute shader");
  if (Error E = resolveNames(Result))
    return E;
  return Result;
}

void PipelineFile::print(raw_ostream &OS) {
  yaml::Output Writer(OS);
  Writer << *this;
}
