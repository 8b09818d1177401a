//===- intrinsics.hlsli - Intrinsic functions -----------------------------===//
//
// patterns.hlsli explains the notation. This namespace is not visible to
// shaders, so they may reuse its names for their own variables and functions.
//
//===----------------------------------------------------------------------===//

namespace __hlsl {
namespace intrinsics {

//===-- Arithmetic --------------------------------------------------------===//

Numbers abs(Numbers x);
Numbers clamp(Numbers x, Numbers low, Numbers high);
Each<Only<double>> fma(Each<Only<double>> a, Each<Only<double>> b,
                       Each<Only<double>> c);
Floats fmod(Floats x, Floats y);
Floats lerp(Floats x, Floats y, Floats s);
Numbers mad(Numbers a, Numbers b, Numbers c);
Numbers max(Numbers x, Numbers y);
Numbers min(Numbers x, Numbers y);
Reals rcp(Reals x);
Reals saturate(Reals x);
Each<int> sign(Numbers x);
Floats smoothstep(Floats low, Floats high, Floats x);
Floats step(Floats edge, Floats x);

// Each pair of components is one 64-bit integer, low word first.
Vec<uint, N> AddUint64(Vec<uint, N> x, Vec<uint, N> y);

//===-- Rounding and float classification ---------------------------------===//

Floats ceil(Floats x);
Floats floor(Floats x);
Floats frac(Floats x);
Floats round(Floats x);
Floats trunc(Floats x);
Each<float> frexp(Each<float> x, Out<Each<float>> exponent);
Floats ldexp(Floats x, Floats exponent);
Floats modf(Floats x, Out<Floats> whole);

Each<bool> isfinite(Floats x);
Each<bool> isinf(Floats x);
Each<bool> isnan(Floats x);
Each<bool> isnormal(Floats x);

//===-- Exponentials and trigonometry -------------------------------------===//

Floats exp(Floats x);
Floats exp2(Floats x);
Floats log(Floats x);
Floats log10(Floats x);
Floats log2(Floats x);
Floats pow(Floats x, Floats y);
Floats rsqrt(Floats x);
Floats sqrt(Floats x);

Floats acos(Floats x);
Floats asin(Floats x);
Floats atan(Floats x);
Floats atan2(Floats y, Floats x);
Floats cos(Floats x);
Floats cosh(Floats x);
Floats degrees(Floats x);
Floats radians(Floats x);
Floats sin(Floats x);
void sincos(Floats x, Out<Floats> sine, Out<Floats> cosine);
Floats sinh(Floats x);
Floats tan(Floats x);
Floats tanh(Floats x);

//===-- Vectors and matrices ----------------------------------------------===//

using FloatN = Vec<Float, N>;
using Float3 = Vec<Float, Size<3>>;
using Number4 = Vec<Number, Size<4>>;

Float3 cross(Float3 x, Float3 y);
Float distance(FloatN x, FloatN y);
Number dot(Vec<Number, N> x, Vec<Number, N> y);
Number4 dst(Number4 x, Number4 y);
FloatN faceforward(FloatN normal, FloatN incident, FloatN reference);
Float length(FloatN x);
Vec<Float, Size<4>> lit(Float nDotL, Float nDotH, Float exponent);
FloatN normalize(FloatN x);
FloatN reflect(FloatN incident, FloatN normal);
FloatN refract(FloatN incident, FloatN normal, Float ratio);

Float determinant(Mat<Float, N, N> m);
Mat<Any, C, R> transpose(Mat<Any, R, C> m);

Numbers mul(Number x, Numbers y);
Numbers mul(Numbers x, Number y);
Number mul(Vec<Number, N> x, Vec<Number, N> y);
Vec<Number, C> mul(Vec<Number, N> x, Mat<Number, N, C> y);
Vec<Number, R> mul(Mat<Number, R, N> x, Vec<Number, N> y);
Mat<Number, R, C> mul(Mat<Number, R, N> x, Mat<Number, N, C> y);

//===-- Logic -------------------------------------------------------------===//

bool all(Each<bool> x);
bool any(Each<bool> x);
Each<bool> and(Each<bool> x, Each<bool> y);
Each<bool> or(Each<bool> x, Each<bool> y);
Mixed<Any> select(Mixed<bool> condition, Mixed<Any> x, Mixed<Any> y);
AnySampler select(bool condition, AnySampler x, AnySampler y);

//===-- Bits --------------------------------------------------------------===//

Each<uint> countbits(Integers x);
Each<uint> firstbithigh(Integers x);
Each<uint> firstbitlow(Integers x);
Integers reversebits(Integers x);

Each<float> asfloat(Each<Bits32> x);
Each<int> asint(Each<Bits32> x);
Each<uint> asuint(Each<Bits32> x);
void asuint(Each<double> x, Out<Each<uint>> low, Out<Each<uint>> high);
Each<double> asdouble(Each<uint> low, Each<uint> high);
#ifdef __HLSL_ENABLE_16_BIT
Each<float16_t> asfloat16(Each<Bits16> x);
Each<int16_t> asint16(Each<Bits16> x);
Each<uint16_t> asuint16(Each<Bits16> x);
#endif

//===-- Packed values -----------------------------------------------------===//

Each<float> f16tof32(Each<uint> x);
Each<uint> f32tof16(Each<float> x);
int4 D3DCOLORtoUBYTE4(float4 color);

float dot2add(min16float2 x, min16float2 y, float sum);
int dot4add_i8packed(uint x, uint y, int sum);
uint dot4add_u8packed(uint x, uint y, uint sum);
uint4 msad4(uint reference, uint2 source, uint4 sums);

int8_t4_packed pack_s8(Vec<Packable, Size<4>> x);
uint8_t4_packed pack_u8(Vec<Packable, Size<4>> x);
int8_t4_packed pack_clamp_s8(Vec<SignedPackable, Size<4>> x);
uint8_t4_packed pack_clamp_u8(Vec<SignedPackable, Size<4>> x);
int4 unpack_s8s32(int8_t4_packed x);
uint4 unpack_u8u32(uint8_t4_packed x);
#ifdef __HLSL_ENABLE_16_BIT
int16_t4 unpack_s8s16(int8_t4_packed x);
uint16_t4 unpack_u8u16(uint8_t4_packed x);
#endif

//===-- Resources ---------------------------------------------------------===//

bool CheckAccessFullyMapped(uint status);
Values NonUniformResourceIndex(Values index);

//===-- Atomics -----------------------------------------------------------===//

using Atomic = Only<int, uint, int64_t, uint64_t>;
using Exchanged = Only<int, uint, int64_t, uint64_t, float>;
using Original = Optional<Out<Atomic>>;

void InterlockedAdd(Ref<Atomic> target, Atomic value, Original original);
void InterlockedAnd(Ref<Atomic> target, Atomic value, Original original);
void InterlockedMax(Ref<Atomic> target, Atomic value, Original original);
void InterlockedMin(Ref<Atomic> target, Atomic value, Original original);
void InterlockedOr(Ref<Atomic> target, Atomic value, Original original);
void InterlockedXor(Ref<Atomic> target, Atomic value, Original original);
void InterlockedExchange(Ref<Exchanged> target, Exchanged value,
                         Out<Exchanged> original);
void InterlockedCompareStore(Ref<Atomic> target, Atomic compare, Atomic value);
void InterlockedCompareExchange(Ref<Atomic> target, Atomic compare,
                                Atomic value, Out<Atomic> original);
void InterlockedCompareStoreFloatBitwise(Ref<Only<float>> target, float compare,
                                         float value);
void InterlockedCompareExchangeFloatBitwise(Ref<Only<float>> target,
                                            float compare, float value,
                                            Out<float> original);

//===-- Barriers ----------------------------------------------------------===//

void AllMemoryBarrier();
void AllMemoryBarrierWithGroupSync();
void DeviceMemoryBarrier();
void DeviceMemoryBarrierWithGroupSync();
void GroupMemoryBarrier();
void GroupMemoryBarrierWithGroupSync();
void Barrier(uint memoryTypes, uint semantics);
void Barrier(AnyUAV resource, uint semantics);

//===-- Waves -------------------------------------------------------------===//

uint WaveGetLaneCount();
uint WaveGetLaneIndex();
bool WaveIsFirstLane();

Each<bool> WaveActiveAllEqual(Values x);
bool WaveActiveAllTrue(bool x);
bool WaveActiveAnyTrue(bool x);
uint4 WaveActiveBallot(bool x);
uint WaveActiveCountBits(bool x);
uint4 WaveMatch(Numbers x);
Values WaveReadLaneAt(Values x, uint lane);
Values WaveReadLaneFirst(Values x);

using Masks = Each<Only<uint, uint64_t>>;

Masks WaveActiveBitAnd(Masks x);
Masks WaveActiveBitOr(Masks x);
Masks WaveActiveBitXor(Masks x);
Numbers WaveActiveMax(Numbers x);
Numbers WaveActiveMin(Numbers x);
Numbers WaveActiveProduct(Numbers x);
Numbers WaveActiveSum(Numbers x);

uint WavePrefixCountBits(bool x);
Numbers WavePrefixProduct(Numbers x);
Numbers WavePrefixSum(Numbers x);

Integers WaveMultiPrefixBitAnd(Integers x, uint4 lanes);
Integers WaveMultiPrefixBitOr(Integers x, uint4 lanes);
Integers WaveMultiPrefixBitXor(Integers x, uint4 lanes);
uint WaveMultiPrefixCountBits(bool x, uint4 lanes);
Numbers WaveMultiPrefixProduct(Numbers x, uint4 lanes);
Numbers WaveMultiPrefixSum(Numbers x, uint4 lanes);

//===-- Quads and derivatives ---------------------------------------------===//

bool QuadAll(bool x);
bool QuadAny(bool x);
Numbers QuadReadAcrossDiagonal(Numbers x);
Numbers QuadReadAcrossX(Numbers x);
Numbers QuadReadAcrossY(Numbers x);
Numbers QuadReadLaneAt(Numbers x, uint lane);

Floats ddx(Floats x);
Floats ddx_coarse(Floats x);
Floats ddx_fine(Floats x);
Floats ddy(Floats x);
Floats ddy_coarse(Floats x);
Floats ddy_fine(Floats x);
Floats fwidth(Floats x);

//===-- Pixels ------------------------------------------------------------===//

void clip(Each<float> x);
// The statement `discard;` is rewritten to a call to this function.
void __discard();
bool IsHelperLane();
uint GetRenderTargetSampleCount();
float2 GetRenderTargetSamplePosition(int index);

//===-- Interpolation -----------------------------------------------------===//

Numbers EvaluateAttributeAtSample(Numbers input, uint index);
Numbers EvaluateAttributeCentroid(Numbers input);
Numbers EvaluateAttributeSnapped(Numbers input, int2 offset);
Values GetAttributeAtVertex(Values input, uint vertex);

} // namespace intrinsics
} // namespace __hlsl
