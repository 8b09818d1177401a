//===- textures.hlsli - Textures and samplers -----------------------------===//

struct SamplerState {
  uint2 __handle;
};
struct SamplerComparisonState {
  uint2 __handle;
};
typedef SamplerState sampler;

namespace __hlsl {

using Location = Vec<float, Coords>;
using Gradient = Vec<float, Axes>;
using Offset = Optional<Vec<int, Offsets>>;
using Clamp = Optional<float>;

//===-- Sizes -------------------------------------------------------------===//

struct TextureSize {
  void GetDimensions(Repeated<Sizes, Out<uint>> size);
};

struct MipChainSize {
  void GetDimensions(Repeated<Sizes, Out<uint>> size);
  void GetDimensions(uint level, Repeated<Sizes, Out<uint>> size,
                     Out<uint> count);
};

struct MultisampledSize {
  void GetDimensions(Repeated<Sizes, Out<uint>> size, Out<uint> count);
  float2 GetSamplePosition(int index);
};

//===-- Texels ------------------------------------------------------------===//

struct Texels {
  Ref<Element> operator[](Vec<uint, Coords> coords);
};

// Duplicates Texels. If Level and its `texture` member had the same empty base,
// C++ layout rules would move that member away from offset 0.
struct LevelTexels {
  Ref<Element> operator[](Vec<uint, Coords> coords);
};

// `t.mips[level]` and `t.sample[index]`.
template <typename Texture> struct Level : LevelTexels {
  Texture texture;
  uint level;
};

struct LevelChoice {
  Level<Self> operator[](uint level);
};

// `t.mips` and `t.sample`.
template <typename Texture> struct Levels : LevelChoice {
  Texture texture;
};

struct MipChainLoads : Texels {
  Levels<Self> __get_mips();
  Element Load(Vec<int, CoordsAndLevel> coords, Offset offset, Status status);
};

struct RWLoads : Texels {
  Element Load(Vec<int, Coords> coords, Status status);
};

struct MultisampledLoads : Texels {
  Levels<Self> __get_sample();
  Element Load(Vec<int, Coords> coords, int level, Offset offset,
               Status status);
};

struct RWMultisampledLoads : Texels {
  Levels<Self> __get_sample();
  Element Load(Vec<int, Coords> coords, int level, Status status);
};

//===-- Filtering ---------------------------------------------------------===//

struct Sampling {
  float CalculateLevelOfDetail(AnySampler state, Vec<float, Axes> location);
  float CalculateLevelOfDetailUnclamped(AnySampler state,
                                        Vec<float, Axes> location);

  Element Sample(SamplerState state, Location location, Offset offset,
                 Clamp clamp, Status status);
  Element SampleBias(SamplerState state, Location location, float bias,
                     Offset offset, Clamp clamp, Status status);
  Element SampleGrad(SamplerState state, Location location, Gradient ddx,
                     Gradient ddy, Offset offset, Clamp clamp, Status status);
  Element SampleLevel(SamplerState state, Location location, float level,
                      Offset offset, Status status);
};

struct Comparing {
  float SampleCmp(SamplerComparisonState state, Location location,
                  float compare, Offset offset, Clamp clamp, Status status);
  float SampleCmpBias(SamplerComparisonState state, Location location,
                      float compare, float bias, Offset offset, Clamp clamp,
                      Status status);
  float SampleCmpGrad(SamplerComparisonState state, Location location,
                      float compare, Gradient ddx, Gradient ddy, Offset offset,
                      Clamp clamp, Status status);
  float SampleCmpLevel(SamplerComparisonState state, Location location,
                       float compare, float level, Offset offset,
                       Status status);
  float SampleCmpLevelZero(SamplerComparisonState state, Location location,
                           float compare, Offset offset, Status status);
};

using Footprint = Vec<Component, Size<4>>;
using FourOffsets = Repeated<Size<4>, Vec<int, Offsets>>;

// Each of the four texels may have a separate offset.
#define __GATHER(Channel)                                                      \
  Footprint Gather##Channel(SamplerState state, Location location,             \
                            Offset offset, Status status);                     \
  Footprint Gather##Channel(SamplerState state, Location location,             \
                            FourOffsets offset, Status status);                \
  Footprint GatherCmp##Channel(SamplerComparisonState state,                   \
                               Location location, float compare,               \
                               Offset offset, Status status);                  \
  Footprint GatherCmp##Channel(SamplerComparisonState state,                   \
                               Location location, float compare,               \
                               FourOffsets offset, Status status);

struct Gathering {
  Footprint Gather(SamplerState state, Location location, Offset offset,
                   Status status);
  Footprint GatherCmp(SamplerComparisonState state, Location location,
                      float compare, Offset offset, Status status);
  __GATHER(Red)
  __GATHER(Green)
  __GATHER(Blue)
  __GATHER(Alpha)
};

#undef __GATHER

struct RawGathering {
  Footprint GatherRaw(SamplerState state, Location location, Offset offset,
                      Status status);
};

struct Feedback {
  void WriteSamplerFeedback(PairedTexture texture, SamplerState state,
                            Location location, Clamp clamp);
  void WriteSamplerFeedbackBias(PairedTexture texture, SamplerState state,
                                Location location, float bias, Clamp clamp);
  void WriteSamplerFeedbackGrad(PairedTexture texture, SamplerState state,
                                Location location, Gradient ddx, Gradient ddy,
                                Clamp clamp);
  void WriteSamplerFeedbackLevel(PairedTexture texture, SamplerState state,
                                 Location location, float level);
};

struct SubpassLoads {
  Element SubpassLoad();
};
struct MultisampledSubpassLoads {
  Element SubpassLoad(int level);
};

struct VolumeMethods : MipChainSize, MipChainLoads, Sampling {};
struct LineMethods : MipChainSize, MipChainLoads, Sampling, Comparing {};
struct PlaneMethods : MipChainSize, MipChainLoads, Sampling, Comparing,
                      Gathering, RawGathering {};
struct CubeMethods : MipChainSize, Sampling, Comparing, Gathering {};
struct MultisampledMethods : MultisampledSize, MultisampledLoads {};
struct RWTextureMethods : TextureSize, RWLoads {};
struct RWMultisampledMethods : MultisampledSize, RWMultisampledLoads {};

} // namespace __hlsl

//===-- Texture types -----------------------------------------------------===//

template <typename T = float4> __RESOURCE(Texture1D, LineMethods);
template <typename T = float4> __RESOURCE(Texture1DArray, LineMethods);
template <typename T = float4> __RESOURCE(Texture2D, PlaneMethods);
template <typename T = float4> __RESOURCE(Texture2DArray, PlaneMethods);
template <typename T = float4> __RESOURCE(Texture3D, VolumeMethods);
template <typename T = float4> __RESOURCE(TextureCube, CubeMethods);
template <typename T = float4> __RESOURCE(TextureCubeArray, CubeMethods);

template <typename T> __RESOURCE(RWTexture1D, RWTextureMethods);
template <typename T> __RESOURCE(RWTexture1DArray, RWTextureMethods);
template <typename T> __RESOURCE(RWTexture2D, RWTextureMethods);
template <typename T> __RESOURCE(RWTexture2DArray, RWTextureMethods);
template <typename T> __RESOURCE(RWTexture3D, RWTextureMethods);

template <typename T>
__RESOURCE(RasterizerOrderedTexture1D, RWTextureMethods);
template <typename T>
__RESOURCE(RasterizerOrderedTexture1DArray, RWTextureMethods);
template <typename T>
__RESOURCE(RasterizerOrderedTexture2D, RWTextureMethods);
template <typename T>
__RESOURCE(RasterizerOrderedTexture2DArray, RWTextureMethods);
template <typename T>
__RESOURCE(RasterizerOrderedTexture3D, RWTextureMethods);

template <typename T, int Samples = 0>
__RESOURCE(Texture2DMS, MultisampledMethods);
template <typename T, int Samples = 0>
__RESOURCE(Texture2DMSArray, MultisampledMethods);
template <typename T, int Samples = 0>
__RESOURCE(RWTexture2DMS, RWMultisampledMethods);
template <typename T, int Samples = 0>
__RESOURCE(RWTexture2DMSArray, RWMultisampledMethods);

// The argument is one of the SAMPLER_FEEDBACK constants.
template <uint Kind> __RESOURCE(FeedbackTexture2D, Feedback);
template <uint Kind> __RESOURCE(FeedbackTexture2DArray, Feedback);

// These types are visible only with -spirv.
namespace __vulkan {
template <typename T = float4> __RESOURCE(SubpassInput, SubpassLoads);
template <typename T = float4>
__RESOURCE(SubpassInputMS, MultisampledSubpassLoads);
} // namespace __vulkan
