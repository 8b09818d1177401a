// Filters a tile of an image, and records statistics about it.
#include "include/common.hlsli"

struct Tile {
  uint2 origin;
  float bounds[2];
  Color average;
};
struct Parameters {
  float threshold;
  uint mask;
};

ConstantBuffer<Parameters> Settings : register(b1);
Texture2D<float4> Source : register(t0);
Texture2D<float> Depth : register(t1);
Texture3D Volume : register(t2);
StructuredBuffer<Tile> Previous : register(t3);
ByteAddressBuffer Indices : register(t4);
Buffer<uint> Flags : register(t5);
RWTexture2D<unorm float4> Target : register(u0);
RWStructuredBuffer<Tile> Tiles : register(u1);
globallycoherent RWByteAddressBuffer Counters : register(u2);
RWBuffer<uint> Histogram : register(u3);
AppendStructuredBuffer<uint2> Edges;
RWTexture2DArray<float2> Moments;

groupshared float3 Cache[TileSize][TileSize];
groupshared Tile Current;
groupshared uint Maximum;
static uint Seed = 1;

float nextRandom() { return float(math::hash(Seed++) & 0xffff) / 65535.0; }

void sortPair(inout float values[4], uint first, uint second) {
  if (values[first] <= values[second])
    return;
  float larger = values[first];
  values[first] = values[second];
  values[second] = larger;
}

[RootSignature(COMPUTE_FLAGS "CBV(b0), RootConstants(b1, num32BitConstants = 4), "
               "DescriptorTable(SRV(t0, numDescriptors = 6)), DescriptorTable(UAV(u0, numDescriptors = 6)), "
               "StaticSampler(s0, addressU = TEXTURE_ADDRESS_CLAMP, addressV = TEXTURE_ADDRESS_CLAMP, "
               "addressW = TEXTURE_ADDRESS_CLAMP, filter = FILTER_MIN_MAG_MIP_LINEAR)")]
[numthreads(TileSize, TileSize, 1)]
void main(uint3 id : SV_DispatchThreadID, uint2 local : SV_GroupThreadID, uint3 group : SV_GroupID,
          uint index : SV_GroupIndex) {
  uint width, height;
  Source.GetDimensions(width, height);
  const float2 uv = (id.xy + 0.5) * rcp(float2(width, height));
  if (index == 0) {
    Current = Previous[group.y * Size.x + group.x];
    Maximum = 0;
  }
  Seed = math::hash(id.xy);
  Cache[local.y][local.x] = mul(ToXYZ, Source[id.xy].rgb) + Volume.Load(int4(id, 0)).xxx;
  GroupMemoryBarrierWithGroupSync();

  float3 sum = 0;
  [unroll] for (int i = -2; i <= 2; i++)
    sum += Weights[i + 2] * Cache[local.y][clamp(int(local.x) + i, 0, 7)];
  [loop] for (int j = 0; j < Count && sum.x < 4; ++j) {
    if (!(Flags[j] & Settings.mask) || nextRandom() > 0.5)
      continue;
    sum += Source.SampleLevel(Linear, uv + Offsets[j & 1][j / 2 % 2], 0, int2(1, 0)).xyz;
    [branch] if (any(isnan(sum)))
      break;
    sum += shade(Lights[j], sum, Eye, Weights[j]);
  }

  sum = rotateAxes(sum) - rotateAxes(Eye);

  float4 gathered = Depth.Gather(Linear, uv);
  float depths[4] = {gathered.x, gathered.y, gathered.zw};
  for (uint k = 0; k < 3; k++)
    sortPair(depths, k, k + 1);
  uint stride = 32;
  while (stride > 0) {
    if (index < stride)
      Cache[0][index] = min(Cache[0][index], Cache[1][index + stride]);
    GroupMemoryBarrier();
    stride >>= 1;
  };
  uint2 words = Indices.Load2(index * 8) + Indices.Load<uint>((index << 2) << 3);
  do {
    words.x -= 1u << firstbithigh(words.x);
    sum.yz *= f16tof32(uint2(words.y, words.y >> 16));
  } while (countbits(words.x) > 2);

  math::Sum<float, 2> total = {depths[0], depths[words.x & 3]};
  float level = log2(dot(sum, Luminance) + sqrt(total.get())) * sin(Time * 2 * Pi);
  uint slot;
  InterlockedMax(Maximum, asuint(level));
  InterlockedAdd(Histogram[(uint)floor(frac(level) * 255)], WaveActiveSum(1u));
  Counters.InterlockedAdd(0, f32tof16(level) + sizeof(Tile), slot);
  Counters.Store4(16 * slot + 4, uint4(words, Maximum, Bias));
  if (all(id.xy >= Size))
    return;

  Tile tile = (Tile)0;
  tile = Current;
  tile.bounds[1] = math::remap(level, tile.bounds[0], Settings.threshold);
  tile.average = lerp(tile.average, Color(sum, 1), smoothstep(0.25, 0.75, level));
  Tiles[slot] = tile;
  if (WaveIsFirstLane() && level != 0)
    Edges.Append(id.xy);
  Moments[uint3(id.xy, 1)] = select(uv > 0.5, level.xx, round(-uv));
  Target[id.xy] = float4(CALL(saturate, sum / (1 + sum)), step(0.5, level));
}
