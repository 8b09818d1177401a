//===- ExpandTextures.cpp - Expands the methods of textures ---------------===//

#include "CodeGen/BuiltinExpansions.h"
#include "CodeGen/ShaderInterface.h"
#include "Support/IRNames.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace dxfold;

namespace {
/// Builds a texture op from named operands. Operands that are not set are
/// undef.
class TextureOpBuilder {
public:
  TextureOpBuilder(BuiltinCall &C, Op Opcode)
      : C(C), Opcode(Opcode), OperandInfos(getOpInfo(Opcode).Operands),
        Values(OperandInfos.size()) {}

  /// Sets the operands named \p Name to \p Components, starting at
  /// \p FirstIndex among them. Does nothing if the op has no such operand.
  TextureOpBuilder &setOperand(Operand Name, const ComponentList &Components,
                               unsigned FirstIndex = 0) {
    const OpOperand *It =
        find_if(OperandInfos, [&](OpOperand O) { return O.Name == Name; });
    if (It != OperandInfos.end())
      copy(Components.values(),
           &Values[It - OperandInfos.begin() + FirstIndex]);
    return *this;
  }

  ComponentList emit(Type *Overload = nullptr) const {
    return C.makeComponents(createOp(C.Builder, Opcode, Overload, Values));
  }

private:
  BuiltinCall &C;
  Op Opcode;
  ArrayRef<OpOperand> OperandInfos;
  SmallVector<Value *, 20> Values;
};
} // namespace

/// Returns the overload type for the components of the result.
static Type *getTexelType(BuiltinCall &C) {
  return C.getResultScalarType()->isIntegerTy(1) ? C.Builder.getInt32Ty()
                                                 : C.getResultScalarType();
}

static void storeTexelStatus(BuiltinCall &C, const ComponentList &Texel) {
  if (C.findArgument("status"))
    storeStatus(C, extractField(Texel, StatusFieldIndex));
}

static ComponentList extractTexelResult(BuiltinCall &C,
                                        const ComponentList &Texel) {
  storeTexelStatus(C, Texel);
  return extractFields(Texel, C.getResultShape().size());
}

//===-- Dimensions --------------------------------------------------------===//

static ComponentList expandTextureDimensions(BuiltinCall &C) {
  ComponentList Level = C.findArgument("level");
  if (!Level && !C.Object.Texture.IsMultisampled)
    Level = C.getInt32(0);
  ComponentList Sizes =
      C.emitOp(Op::GetDimensions, {C.emitHandle(), Level.getValue()});
  ComponentList Addresses = C.findArgument("size");
  for (auto [I, Address] : enumerate(Addresses.values()))
    C.emitStore(extractField(Sizes, I), Address);
  C.setOutput("count", extractField(Sizes, 3));
  return {};
}

static ComponentList expandGetSamplePosition(BuiltinCall &C) {
  return extractFields(C.emitOp(Op::Texture2DMSGetSamplePosition,
                                {C.emitHandle(), C[0].getValue()}),
                       2);
}

//===-- Texels ------------------------------------------------------------===//

static Value *emitTexelAddress(BuiltinCall &C, const ComponentList &Coords,
                               const ComponentList &Level) {
  IRBuilderBase &B = C.Builder;
  Type *I32 = B.getInt32Ty();
  Value *Handle = C.emitHandle();
  FunctionCallee TexelFunction =
      B.GetInsertBlock()->getModule()->getOrInsertFunction(
          TexelFunctionName, B.getPtrTy(), Handle->getType(), I32, I32, I32,
          I32);
  auto *Declaration = cast<Function>(TexelFunction.getCallee());
  Declaration->setDoesNotAccessMemory();
  Declaration->setDoesNotThrow();
  Declaration->setWillReturn();

  SmallVector<Value *, 5> Operands(5, UndefValue::get(I32));
  Operands[0] = Handle;
  copy(Coords.values(), &Operands[1]);
  if (Level)
    Operands[4] = Level.getValue();
  return B.CreateCall(TexelFunction, Operands);
}

/// Emits the address of the level in \p Proxy, where it follows the texture
/// handle.
static Value *emitLevelAddress(BuiltinCall &C, Value *Proxy) {
  return C.Builder.CreateConstGEP1_32(
      C.Builder.getInt8Ty(), Proxy,
      C.getInterface().getDataType(C.Object.Owner).SourceSize);
}

static ComponentList expandProxyAccess(BuiltinCall &C) {
  C.emitCopy(C.Object.Owner, C.getResultAddress(), C.getObjectAddress());
  if (ComponentList Level = C.findArgument("level"))
    C.emitStore(Level, emitLevelAddress(C, C.getResultAddress()));
  return {};
}

static ComponentList expandLevelSubscript(BuiltinCall &C) {
  ComponentList Level = C.makeComponents(C.Builder.CreateLoad(
      C.Builder.getInt32Ty(), emitLevelAddress(C, C.getObjectAddress())));
  return C.makeComponents(emitTexelAddress(C, C[0], Level));
}

static ComponentList expandSubscript(BuiltinCall &C) {
  bool HasLevels = C.Object.Resource->Class == dxil::ResourceClass::SRV ||
                   C.Object.Texture.IsMultisampled;
  return C.makeComponents(
      emitTexelAddress(C, C[0], HasLevels ? C.getInt32(0) : ComponentList()));
}

/// The coordinates are relative to the current pixel.
static ComponentList expandSubpassLoad(BuiltinCall &C) {
  return emitLoadWithStatus(
      C,
      emitTexelAddress(C, ComponentList::concat({C.getInt32(0), C.getInt32(0)}),
                       C.getNumArgs() ? C[0] : C.getInt32(0)));
}

static ComponentList expandLoad(BuiltinCall &C) {
  unsigned Count = C.Object.Texture.getCoordCount();
  ComponentList Coords = C[0].slice(0, Count);
  ComponentList Offset = C.findArgument("offset");
  ComponentList Level =
      C[0].size() > Count ? C[0][Count] : C.findArgument("level");
  if (!Offset)
    return emitLoadWithStatus(C, emitTexelAddress(C, Coords, Level));

  // Only the fold phase can assemble a texel whose type has no overload.
  if (!NumericType::get(C.getResultType()) ||
      !hasOverload(Op::TextureLoad, getTexelType(C))) {
    if (C.Object.Texture.IsArray)
      Offset = ComponentList::concat({Offset, 0});
    return emitLoadWithStatus(C, emitTexelAddress(C, Coords + Offset, Level));
  }
  ComponentList Texel =
      TextureOpBuilder(C, Op::TextureLoad)
          .setOperand(Operand::Handle, C.makeComponents(C.emitHandle()))
          .setOperand(Operand::Level, Level)
          .setOperand(Operand::Coord, Coords)
          .setOperand(Operand::TexelOffset, Offset)
          .emit(getTexelType(C));
  setLoadMemoryKind(*cast<CallInst>(Texel.getValue()),
                    LoadMemoryKind::Constant);
  return extractTexelResult(C, Texel);
}

//===-- Filtering ---------------------------------------------------------===//

static ComponentList getOffsetOrZero(BuiltinCall &C) {
  if (ComponentList Offset = C.findArgument("offset"))
    return Offset;
  return C.makeComponents(SmallVector<Value *, 3>(
      C.Object.Texture.getOffsetCount(), C.Builder.getInt32(0)));
}

/// Returns a builder with the call's coordinates and filtering arguments set.
static TextureOpBuilder createSamplingOp(BuiltinCall &C, Op Opcode,
                                         Value *Texture, Value *Sampler) {
  TextureOpBuilder Result(C, Opcode);
  Result.setOperand(Operand::Handle, C.makeComponents(Texture))
      .setOperand(Operand::Sampler, C.makeComponents(Sampler))
      .setOperand(Operand::Coord, C.findArgument("location"))
      .setOperand(Operand::Compare, C.findArgument("compare"))
      .setOperand(Operand::Bias, C.findArgument("bias"))
      .setOperand(Operand::Level, C.findArgument("level"))
      .setOperand(Operand::Gradient, C.findArgument("ddx"))
      .setOperand(Operand::Gradient, C.findArgument("ddy"), 3)
      .setOperand(Operand::Clamp, C.findArgument("clamp"));
  return Result;
}

static TextureOpBuilder createSamplingOp(BuiltinCall &C, Op Opcode) {
  Value *Texture = C.emitHandle();
  return createSamplingOp(C, Opcode, Texture, C.emitHandle(0));
}

/// Returns false, and reports an error, if \p Opcode cannot read the texture's
/// element type.
static bool checkElementType(BuiltinCall &C, Op Opcode, bool IsGather) {
  std::optional<NumericType> Element = NumericType::get(C.Object.Element);
  bool IsValid = Element && hasOverload(Opcode, getTexelType(C));
  if (IsValid && Opcode == Op::TextureGatherRaw)
    IsValid = isUnsigned(Element->Element) && Element->size() == 1;
  else if (IsValid && !isFloat(Element->Element) && !IsGather)
    IsValid =
        C.getShaderModel() >= ShaderModel(6, 7) && !C.findArgument("compare");
  if (IsValid)
    return true;
  if (Element)
    C.reportFailure({Diag::TextureElementUnsupported, C.getName(),
                     Element->getName(), C.getShaderModel().getName()});
  else
    C.reportFailure({Diag::TextureOfStructsUnsupported, C.getName()});
  return false;
}

template <Op Opcode> static ComponentList expandSample(BuiltinCall &C) {
  if (!checkElementType(C, Opcode, /*IsGather=*/false))
    return {};
  return extractTexelResult(
      C, createSamplingOp(C, Opcode)
             .setOperand(Operand::TexelOffset, getOffsetOrZero(C))
             .emit(getTexelType(C)));
}

static ComponentList expandGather(BuiltinCall &C, Op Opcode, unsigned Channel) {
  if (!checkElementType(C, Opcode, /*IsGather=*/true))
    return {};
  TextureOpBuilder Gather = createSamplingOp(C, Opcode).setOperand(
      Operand::Component, C.getInt32(Channel));
  ComponentList Offsets = getOffsetOrZero(C);
  if (Offsets.size() <= 2)
    return extractTexelResult(
        C,
        Gather.setOperand(Operand::TexelOffset, Offsets).emit(getTexelType(C)));

  // With four offsets, each texel needs a separate gather.
  SmallVector<ComponentList, 4> Texels;
  for (unsigned I : seq(4u)) {
    ComponentList Footprint =
        Gather.setOperand(Operand::TexelOffset, Offsets.slice(2 * I, 2))
            .emit(getTexelType(C));
    if (I == 0)
      storeTexelStatus(C, Footprint);
    Texels.push_back(extractField(Footprint, I));
  }
  return ComponentList::concat(Texels);
}

template <unsigned Channel> static ComponentList expandGather(BuiltinCall &C) {
  return expandGather(
      C, C.findArgument("compare") ? Op::TextureGatherCmp : Op::TextureGather,
      Channel);
}

template <bool IsClamped>
static ComponentList expandCalculateLOD(BuiltinCall &C) {
  return createSamplingOp(C, Op::CalculateLOD)
      .setOperand(Operand::Kind, C.makeComponents(C.Builder.getInt1(IsClamped)))
      .emit();
}

template <Op Opcode> static ComponentList expandWriteFeedback(BuiltinCall &C) {
  Value *Feedback = C.emitHandle(), *Texture = C.emitHandle(0);
  createSamplingOp(C, Opcode, Texture, C.emitHandle(1))
      .setOperand(Operand::Feedback, C.makeComponents(Feedback))
      .emit();
  return {};
}

static constexpr Expansion TextureExpansions[] = {
    {"TextureSize.GetDimensions", expandTextureDimensions},
    {"MipChainSize.GetDimensions", expandTextureDimensions},
    {"MultisampledSize.GetDimensions", expandTextureDimensions},
    {"MultisampledSize.GetSamplePosition", expandGetSamplePosition},

    {"Texels.operator[]", expandSubscript},
    {"LevelTexels.operator[]", expandLevelSubscript},
    {"LevelChoice.operator[]", expandProxyAccess},
    {"MipChainLoads.__get_mips", expandProxyAccess},
    {"MultisampledLoads.__get_sample", expandProxyAccess},
    {"RWMultisampledLoads.__get_sample", expandProxyAccess},
    {"MipChainLoads.Load", expandLoad},
    {"RWLoads.Load", expandLoad},
    {"MultisampledLoads.Load", expandLoad},
    {"RWMultisampledLoads.Load", expandLoad},
    {"SubpassLoads.SubpassLoad", expandSubpassLoad},
    {"MultisampledSubpassLoads.SubpassLoad", expandSubpassLoad},

    {"Sampling.CalculateLevelOfDetail", expandCalculateLOD<true>},
    {"Sampling.CalculateLevelOfDetailUnclamped", expandCalculateLOD<false>},
    {"Sampling.Sample", expandSample<Op::Sample>},
    {"Sampling.SampleBias", expandSample<Op::SampleBias>},
    {"Sampling.SampleGrad", expandSample<Op::SampleGrad>},
    {"Sampling.SampleLevel", expandSample<Op::SampleLevel>},
    {"Comparing.SampleCmp", expandSample<Op::SampleCmp>},
    {"Comparing.SampleCmpBias", expandSample<Op::SampleCmpBias>},
    {"Comparing.SampleCmpGrad", expandSample<Op::SampleCmpGrad>},
    {"Comparing.SampleCmpLevel", expandSample<Op::SampleCmpLevel>},
    {"Comparing.SampleCmpLevelZero", expandSample<Op::SampleCmpLevelZero>},

    {"Gathering.Gather", expandGather<0>},
    {"Gathering.GatherRed", expandGather<0>},
    {"Gathering.GatherGreen", expandGather<1>},
    {"Gathering.GatherBlue", expandGather<2>},
    {"Gathering.GatherAlpha", expandGather<3>},
    {"Gathering.GatherCmp", expandGather<0>},
    {"Gathering.GatherCmpRed", expandGather<0>},
    {"Gathering.GatherCmpGreen", expandGather<1>},
    {"Gathering.GatherCmpBlue", expandGather<2>},
    {"Gathering.GatherCmpAlpha", expandGather<3>},
    {"RawGathering.GatherRaw",
     [](BuiltinCall &C) { return expandGather(C, Op::TextureGatherRaw, 0); }},

    {"Feedback.WriteSamplerFeedback",
     expandWriteFeedback<Op::WriteSamplerFeedback>},
    {"Feedback.WriteSamplerFeedbackBias",
     expandWriteFeedback<Op::WriteSamplerFeedbackBias>},
    {"Feedback.WriteSamplerFeedbackGrad",
     expandWriteFeedback<Op::WriteSamplerFeedbackGrad>},
    {"Feedback.WriteSamplerFeedbackLevel",
     expandWriteFeedback<Op::WriteSamplerFeedbackLevel>},
};

ArrayRef<Expansion> dxfold::getTextureExpansions() { return TextureExpansions; }
