//===- SPIRVModuleLoader.cpp - Reads the interface of a SPIR-V module -----===//
//===//

#include "Runner/Vulkan/SPIRVModuleLoader.h"
#include "Runner/Support/RunnerErrors.h"
#include "llvm/ADT/StringExtras.h"
#include <cstring>
#include <map>
#include <spirv/unified1/spirv.hpp>

using namespace llvm;

namespace dxfold::run {

namespace {
/// The defining instruction, name and decorations of one ID.
struct Definition {
  spv::Op Op = spv::OpNop;
  /// Includes the result ID.
  ArrayRef<uint32_t> Operands;
  std::string Name;
  std::map<uint32_t, uint32_t> Decorations;
};
using Definitions = std::map<uint32_t, Definition>;
} // namespace

static std::string readString(ArrayRef<uint32_t> Words) {
  StringRef Bytes(reinterpret_cast<const char *>(Words.data()),
                  Words.size() * sizeof(uint32_t));
  return Bytes.split('\0').first.str();
}

static void readImageType(Definitions &Defs, ArrayRef<uint32_t> Image,
                          SPIRVVariable &Variable) {
  using enum ResourceKind;
  // The operand indices of OpTypeImage.
  enum { SampledType = 1, Dim, IsArray = 4, IsMultisampled, Usage };
  // By dimension: 1D, 2D, 3D and cube.
  static constexpr ResourceKind Kinds[][2] = {{Texture1D, Texture1DArray},
                                              {Texture2D, Texture2DArray},
                                              {Texture3D, Texture3D},
                                              {TextureCube, TextureCubeArray}};
  ResourceDecl &Decl = Variable.Decl;
  Decl.IsWritable = Image[Usage] == 2;
  Variable.Has64BitTexels = Defs[Image[SampledType]].Operands[1] == 64;
  if (Image[Dim] > spv::DimCube) {
    Decl.Kind = TypedBuffer;
    Variable.Type = Decl.IsWritable ? VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER
                                    : VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;
    return;
  }
  Decl.Kind =
      Image[IsMultisampled] ? Texture2DMS : Kinds[Image[Dim]][Image[IsArray]];
  Variable.Type = Decl.IsWritable ? VK_DESCRIPTOR_TYPE_STORAGE_IMAGE
                                  : VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
}

static SPIRVVariable readResourceVariable(Definitions &Defs,
                                          Definition &Variable) {
  SPIRVVariable Result;
  ResourceDecl &Decl = Result.Decl;
  StringRef Name = Variable.Name;
  if (Name.consume_front("counter.var."))
    Result.Role = SPIRVVariable::Counter;
  Decl.Name = Name;
  Decl.Kind = ResourceKind::RawBuffer;
  if (Variable.Op != spv::OpVariable) {
    Result.Role = SPIRVVariable::Specialization;
    Result.Binding = Variable.Decorations[spv::DecorationSpecId];
    ArrayRef<uint32_t> Type = Defs[Variable.Operands[0]].Operands;
    Decl.Stride = Type.size() > 1 ? Type[1] / 8 : sizeof(VkBool32);
    return Result;
  }
  Result.Set = Variable.Decorations[spv::DecorationDescriptorSet];
  Result.Binding = Variable.Decorations[spv::DecorationBinding];

  const Definition *Type = &Defs[Defs[Variable.Operands[0]].Operands[2]];
  if (Type->Op == spv::OpTypeArray || Type->Op == spv::OpTypeRuntimeArray) {
    constexpr uint32_t RuntimeArraySize = 16;
    Decl.Count = Type->Op == spv::OpTypeArray
                     ? Defs[Type->Operands[2]].Operands[2]
                     : RuntimeArraySize;
    Type = &Defs[Type->Operands[1]];
  }
  if (Type->Op == spv::OpTypeImage) {
    readImageType(Defs, Type->Operands, Result);
  } else if (Type->Op == spv::OpTypeSampler) {
    Decl.Kind = ResourceKind::Sampler;
    Result.Type = VK_DESCRIPTOR_TYPE_SAMPLER;
  } else if (Variable.Operands[2] == spv::StorageClassUniform &&
             !Type->Decorations.contains(spv::DecorationBufferBlock)) {
    Decl.Kind = ResourceKind::CBuffer;
    Result.Type = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
  } else if (Variable.Operands[2] == spv::StorageClassPushConstant) {
    Result.Role = SPIRVVariable::PushConstant;
  }
  return Result;
}

/// Each array element occupies one location, as does each vector of a matrix.
/// Those vectors are the rows in HLSL.
static void readVertexInputType(Definitions &Defs, const Definition &Variable,
                                ResourceDecl &Decl) {
  Decl.BaseSlot.Class = ResourceClass::Input;
  Decl.Kind = ResourceKind::TypedBuffer;
  Decl.Format.ChannelCount = 1;
  const Definition *Type = &Defs[Defs[Variable.Operands[0]].Operands[2]];
  for (; Type->Op != spv::OpTypeInt && Type->Op != spv::OpTypeFloat;
       Type = &Defs[Type->Operands[1]])
    if (Type->Op == spv::OpTypeVector)
      Decl.Format.ChannelCount = Type->Operands[2];
    else
      Decl.Count *= Type->Op == spv::OpTypeArray
                        ? Defs[Type->Operands[2]].Operands[2]
                        : Type->Operands[2];
  bool IsFloat = Type->Op == spv::OpTypeFloat;
  Decl.Format.Component = {uint8_t(Type->Operands[1]), IsFloat};
  Decl.Format.IsSigned = !IsFloat && Type->Operands[2];
}

/// Reads a vertex shader's input or a pixel shader's output, and gives it the
/// name that DATA and EXPECT directives use.
static std::optional<SPIRVVariable> readAttribute(Definitions &Defs,
                                                  const Definition &Def,
                                                  VkShaderStageFlagBits Stage) {
  SPIRVVariable Result;
  StringRef Name = Def.Name;
  auto BuiltIn = Def.Decorations.find(spv::DecorationBuiltIn);
  if (BuiltIn != Def.Decorations.end() &&
      BuiltIn->second == spv::BuiltInFragDepth) {
    Result.Role = SPIRVVariable::Depth;
    Result.Decl.Name = "out.SV_DEPTH0";
    return Result;
  }
  bool IsInput = Stage == VK_SHADER_STAGE_VERTEX_BIT;
  if (!Name.consume_front(IsInput ? "in.var." : "out.var."))
    return std::nullopt;
  Result.Role =
      IsInput ? SPIRVVariable::VertexInput : SPIRVVariable::RenderTarget;
  Result.Decl.Name = (IsInput ? "in." : "out.") + Name.upper() +
                     (isDigit(Name.back()) ? "" : "0");
  Result.Binding = Def.Decorations.at(spv::DecorationLocation);
  if (IsInput)
    readVertexInputType(Defs, Def, Result.Decl);
  return Result;
}

static bool isResourceVariable(const Definition &Def) {
  return Def.Decorations.contains(spv::DecorationBinding) ||
         Def.Decorations.contains(spv::DecorationSpecId) ||
         (Def.Op == spv::OpVariable &&
          Def.Operands[2] == spv::StorageClassPushConstant);
}

static void recordDefinition(spv::Op Op, ArrayRef<uint32_t> Operands,
                             Definitions &Defs) {
  bool IsType = Op >= spv::OpTypeVoid && Op <= spv::OpTypeFunction;
  bool IsValue = Op == spv::OpVariable ||
                 (Op >= spv::OpConstantTrue && Op <= spv::OpSpecConstant);
  if (Op == spv::OpName) {
    Defs[Operands[0]].Name = readString(Operands.drop_front());
  } else if (Op == spv::OpDecorate) {
    Defs[Operands[0]].Decorations[Operands[1]] = Operands.back();
  } else if (IsType || IsValue) {
    Defs[Operands[IsValue]].Op = Op;
    Defs[Operands[IsValue]].Operands = Operands;
  }
}

Expected<SPIRVModule> SPIRVModule::parse(MemoryBufferRef File) {
  constexpr size_t HeaderWordCount = 5;
  SPIRVModule Result;
  std::vector<uint32_t> &Code = Result.Code;
  Code.resize(File.getBufferSize() / sizeof(uint32_t));
  if (Code.size() >= HeaderWordCount)
    std::memcpy(Code.data(), File.getBufferStart(),
                Code.size() * sizeof(uint32_t));
  if (Code.empty() || Code[0] != spv::MagicNumber)
    return createError("not a SPIR-V module");

  Definitions Defs;
  for (auto Rest = ArrayRef(Code).drop_front(HeaderWordCount); !Rest.empty();) {
    size_t WordCount = Rest[0] >> spv::WordCountShift;
    if (!WordCount || WordCount > Rest.size())
      return createError("an instruction is truncated");
    auto Op = spv::Op(Rest[0] & spv::OpCodeMask);
    ArrayRef<uint32_t> Operands = Rest.slice(1, WordCount - 1);
    Rest = Rest.drop_front(WordCount);
    if (Op == spv::OpCapability)
      Result.Capabilities.push_back(Operands[0]);
    if (Op == spv::OpEntryPoint) {
      // For the supported stages, the execution model is the index of the bit
      // in VkShaderStageFlagBits.
      Result.Stage = VkShaderStageFlagBits(1 << Operands[0]);
      Result.EntryName = readString(Operands.drop_front(2));
    }
    recordDefinition(Op, Operands, Defs);
  }
  for (Definition &Def : make_second_range(Defs))
    if (isResourceVariable(Def))
      Result.Variables.push_back(readResourceVariable(Defs, Def));
    else if (std::optional Attribute = readAttribute(Defs, Def, Result.Stage))
      Result.Variables.push_back(*Attribute);
  return Result;
}

} // namespace dxfold::run
