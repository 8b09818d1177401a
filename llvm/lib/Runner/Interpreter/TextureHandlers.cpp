//===- TextureHandlers.cpp - Texture loads, stores and sampling -----------===//

#include "Runner/Interpreter/StepHandlers.h"
#include "Runner/Resources/TextureLookup.h"
#include <cmath>

using namespace llvm;

namespace dxfold::run {

/// Reads the integer coordinates that start at operand \p FirstOperand, and
/// moves the array layer to index 2.
static TexelPosition readPosition(Lane L, const ResourceDecl &Decl,
                                  unsigned FirstOperand) {
  TexelPosition Position = {};
  for (unsigned Axis = 0; Axis < Decl.getDimensionCount(); ++Axis)
    Position[Axis] = int32_t(L.getBits(FirstOperand + Axis));
  if (Decl.isArray())
    Position[2] = int32_t(L.getBits(FirstOperand + Decl.getDimensionCount()));
  return Position;
}

static uint64_t findTexel(const View &Texture, TexelPosition Position,
                          uint64_t Mip, uint64_t Sample) {
  return getTexelIndex(Texture.Storage->Shape, Texture.Decl->Kind, Position,
                       Mip, Sample);
}

uint64_t findTexel(Lane L, const View &Texture, unsigned FirstOperand) {
  return findTexel(Texture, readPosition(L, *Texture.Decl, FirstOperand), 0, 0);
}

static void loadTexture(Lane L) {
  View Texture = L.getView(0);
  TexelPosition Position = readPosition(L, *Texture.Decl, 2);
  for (unsigned Axis = 0; Axis < Texture.Decl->getDimensionCount(); ++Axis)
    Position[Axis] += int32_t(L.getBits(5 + Axis));
  loadTexel(L, *Texture.Storage,
            Texture.Decl->isMultisampled()
                ? findTexel(Texture, Position, 0, L.getBits(1))
                : findTexel(Texture, Position, L.getBits(1), 0));
}

static void storeTexture(Lane L, uint64_t Sample) {
  View Texture = L.getView(0);
  storeTexel(L, *Texture.Storage,
             findTexel(Texture, readPosition(L, *Texture.Decl, 1), 0, Sample),
             4);
}

void getTextureDimensions(Lane L, const View &Texture) {
  const ResourceDecl &Decl = *Texture.Decl;
  const TextureShape &Shape = Texture.Storage->Shape;
  uint64_t Mip = L.getBits(1);
  std::array<uint32_t, 3> Size = {};
  if (Mip < Shape.MipCount)
    Size = Shape.getMipSize(Mip, Decl.Kind);
  if (Decl.isArray())
    Size[Decl.getDimensionCount()] = Size[2] / (Decl.isCube() ? 6 : 1);
  for (auto [Field, Value] : enumerate(Size))
    L.setBits(Value, Field);
  L.setBits(Decl.isMultisampled() ? Shape.SampleCount : Shape.MipCount, 3);
}

/// Uses Direct3D's standard sample patterns, in sixteenths of a texel from its
/// center. The pattern for N samples starts at entry N - 1.
static void getSamplePosition(Lane L) {
  static constexpr int8_t Patterns[31][2] = {
      {0, 0},  {4, 4},  {-4, -4}, {-2, -6}, {6, -2},  {-6, 2},  {2, 6},
      {1, -3}, {-1, 3}, {5, 1},   {-3, -5}, {-5, 5},  {-7, -1}, {3, 7},
      {7, -7}, {1, 1},  {-1, -3}, {-3, 2},  {4, -1},  {-5, -2}, {2, 5},
      {5, 3},  {3, -5}, {-2, 6},  {0, -7},  {-4, -6}, {-6, 4},  {-8, 0},
      {7, -4}, {6, 7},  {-7, -8}};
  uint64_t SampleCount = L.getView(0).Storage->Shape.SampleCount,
           Index = L.getBits(1);
  bool HasPattern =
      isPowerOf2_64(SampleCount) && SampleCount <= 16 && Index < SampleCount;
  for (unsigned Axis = 0; Axis < 2; ++Axis)
    L.setFloat(Patterns[HasPattern ? SampleCount - 1 + Index : 0][Axis] / 16.0,
               Axis);
}

/// Sampling operations start with a texture, a sampler and the coordinates.
constexpr unsigned FirstCoordinate = 2, FirstOffset = 6;

static TextureLookup createLookup(Lane L, unsigned CoordinateCount,
                                  unsigned OffsetCount) {
  View Texture = L.getView(0);
  Color Location = {};
  for (unsigned Axis = 0; Axis < CoordinateCount; ++Axis)
    Location[Axis] = L.getFloat(FirstCoordinate + Axis);
  TextureLookup Lookup(*Texture.Decl, *Texture.Storage,
                       L.getView(1).Storage->Sampler, Location);
  for (unsigned Axis = 0; Axis < OffsetCount; ++Axis)
    Lookup.Offset[Axis] = int32_t(L.getBits(FirstOffset + Axis));
  return Lookup;
}

static double getImplicitLOD(Lane L, const TextureLookup &Lookup) {
  Vector3 Gradients[2];
  for (unsigned ScreenAxis = 0; ScreenAxis < 2; ++ScreenAxis)
    for (unsigned Axis = 0; Axis < 3; ++Axis)
      Gradients[ScreenAxis][Axis] = computeDerivative(
          L, FirstCoordinate + Axis, ScreenAxis, /*IsFine=*/false);
  return Lookup.computeLOD(Gradients[0], Gradients[1]);
}

static void setChannel(Lane L, double Value, unsigned Field) {
  if (L.S.Type.IsFloat)
    L.setFloat(Value, Field);
  else
    L.setBits(std::abs(Value) < 0x1p63 ? int64_t(Value) : 0, Field);
}

/// The source of a sample's level of detail.
enum class LODSource { Implicit, Biased, Gradients, Explicit, Zero };

static void sampleTexture(Lane L, LODSource Source, bool IsComparison) {
  TextureLookup Lookup = createLookup(L, 4, 3);
  unsigned NextOperand = FirstOffset + 3;
  auto ConsumeOperand = [&] { return L.getFloat(NextOperand++); };
  if (IsComparison)
    Lookup.Reference = ConsumeOperand();
  double LOD = L.getView(1).Storage->Sampler.LODBias;
  if (Source == LODSource::Implicit || Source == LODSource::Biased)
    LOD += getImplicitLOD(L, Lookup);
  if (Source == LODSource::Biased || Source == LODSource::Explicit)
    LOD += ConsumeOperand();
  if (Source == LODSource::Gradients) {
    Vector3 DDX = {ConsumeOperand(), ConsumeOperand(), ConsumeOperand()};
    Vector3 DDY = {ConsumeOperand(), ConsumeOperand(), ConsumeOperand()};
    LOD += Lookup.computeLOD(DDX, DDY);
  }
  if (Source != LODSource::Explicit && Source != LODSource::Zero)
    LOD = selectMax(LOD, ConsumeOperand());
  Color Value = Lookup.sample(LOD);
  for (unsigned Field = 0; Field < 4; ++Field)
    setChannel(L, Value[Field], Field);
  setMappedStatus(L);
}

static void gatherTexels(Lane L, bool IsComparison) {
  TextureLookup Lookup = createLookup(L, 4, 2);
  unsigned Channel = L.getBits(FirstOffset + 2) % 4;
  if (IsComparison)
    Lookup.Reference = L.getFloat(FirstOffset + 3);
  for (auto [Field, Texel] : enumerate(Lookup.gather()))
    setChannel(L, Lookup.fetchTexel(Texel, Channel)[Channel], Field);
  setMappedStatus(L);
}

static void gatherRawTexels(Lane L) {
  const Resource &Texture = *L.getView(0).Storage;
  for (auto [Field, Texel] : enumerate(createLookup(L, 4, 2).gather()))
    L.setBits(Texture.read(Texel * Texture.Format.getByteSize(), L.S.Type),
              Field);
  setMappedStatus(L);
}

static double calculateLOD(Lane L) {
  TextureLookup Lookup = createLookup(L, 3, 0);
  double LOD =
      getImplicitLOD(L, Lookup) + L.getView(1).Storage->Sampler.LODBias;
  bool IsClamped = L.getBits(FirstCoordinate + 3);
  return IsClamped ? Lookup.clampLOD(LOD) : LOD;
}

StepHandler findTextureHandler(Op Opcode) {
  switch (Opcode) {
  case Op::TextureLoad:
    return forEachLane<loadTexture>;
  case Op::TextureStore:
    return DXFOLD_PER_LANE(storeTexture(L, 0));
  case Op::TextureStoreSample:
    return DXFOLD_PER_LANE(storeTexture(L, L.getBits(9)));
  case Op::Texture2DMSGetSamplePosition:
    return forEachLane<getSamplePosition>;
  case Op::Sample:
    return DXFOLD_PER_LANE(
        sampleTexture(L, LODSource::Implicit, /*IsComparison=*/false));
  case Op::SampleBias:
    return DXFOLD_PER_LANE(
        sampleTexture(L, LODSource::Biased, /*IsComparison=*/false));
  case Op::SampleLevel:
    return DXFOLD_PER_LANE(
        sampleTexture(L, LODSource::Explicit, /*IsComparison=*/false));
  case Op::SampleGrad:
    return DXFOLD_PER_LANE(
        sampleTexture(L, LODSource::Gradients, /*IsComparison=*/false));
  case Op::SampleCmp:
    return DXFOLD_PER_LANE(
        sampleTexture(L, LODSource::Implicit, /*IsComparison=*/true));
  case Op::SampleCmpBias:
    return DXFOLD_PER_LANE(
        sampleTexture(L, LODSource::Biased, /*IsComparison=*/true));
  case Op::SampleCmpLevel:
    return DXFOLD_PER_LANE(
        sampleTexture(L, LODSource::Explicit, /*IsComparison=*/true));
  case Op::SampleCmpGrad:
    return DXFOLD_PER_LANE(
        sampleTexture(L, LODSource::Gradients, /*IsComparison=*/true));
  case Op::SampleCmpLevelZero:
    return DXFOLD_PER_LANE(
        sampleTexture(L, LODSource::Zero, /*IsComparison=*/true));
  case Op::TextureGather:
    return DXFOLD_PER_LANE(gatherTexels(L, /*IsComparison=*/false));
  case Op::TextureGatherCmp:
    return DXFOLD_PER_LANE(gatherTexels(L, /*IsComparison=*/true));
  case Op::TextureGatherRaw:
    return forEachLane<gatherRawTexels>;
  case Op::CalculateLOD:
    return forEachLane<calculateLOD>;
  default:
    return nullptr;
  }
}

} // namespace dxfold::run
