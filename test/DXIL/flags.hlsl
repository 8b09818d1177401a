// The shader flags are computed from the final code. The DXIL validator recomputes them, so it also
// checks each case.
// DEFINE: %{entry} =
// DEFINE: %{model} = 0
// DEFINE: %{options} = -T cs_6_%{model} -E %{entry}
// DEFINE: %{check} = clang-dxc %{options} %s -Fo %t -Fc %t.txt && %validate %t && \
// DEFINE:   FileCheck %s --input-file=%t.txt --check-prefix=%{entry}

RWBuffer<uint> Out;
RWBuffer<float4> Colors;
RWByteAddressBuffer Raw;
RWBuffer<uint> BufferArray[9];
RWTexture2D<uint64_t> Depths;
Texture2D<float> Image;
SamplerState Smooth;

// REDEFINE: %{entry} = doubles
// RUN: %{check}
// doubles: !{i32 0, i64 [[#0x44]], i32 4,
[numthreads(1, 1, 1)] void doubles() { Out[0] = (uint)(asdouble(Out[1], Out[2]) * 3); }

// REDEFINE: %{entry} = formats
// RUN: %{check}
// formats: !{i32 0, i64 [[#0x2010]], i32 4,
[numthreads(1, 1, 1)] void formats() { Raw.Store(0, asuint(Colors[0].y)); }

// REDEFINE: %{entry} = slots
// RUN: %{check}
// slots: !{i32 0, i64 [[#0x88000]], i32 4,
[numthreads(1, 1, 1)] void slots() { BufferArray[8][0] = WaveGetLaneCount(); }

// REDEFINE: %{entry} = small
// RUN: %{check}
// small: !{i32 0, i64 [[#0x20]], i32 4,
[numthreads(1, 1, 1)] void small() { Out[0] = isnan(sqrt((min16float)Out[1])); }

// REDEFINE: %{model} = 6
// REDEFINE: %{entry} = atomics
// RUN: %{check}
// atomics: !{i32 0, i64 [[#0x148100000]], i32 4,
#if __SHADER_TARGET_MINOR >= 6
[numthreads(1, 1, 1)] void atomics() {
  InterlockedMax(Depths[uint2(0, 0)], 1);
  RWByteAddressBuffer FromHeap = ResourceDescriptorHeap[3];
  FromHeap.InterlockedAdd64(0, 1);
}
#endif

// REDEFINE: %{model} = 7
// REDEFINE: %{entry} = loading
// RUN: %{check}
// loading: !{i32 0, i64 [[#0x200000000]], i32 4,
[numthreads(1, 1, 1)] void loading() { Out[0] = Image.Load(0, int2(1, Out[1])); }

// REDEFINE: %{entry} = sampling
// RUN: %{check}
// sampling: !{i32 0, i64 [[#0x600001000]], i32 4,
[numthreads(4, 1, 1)] void sampling() { Out[0] = Image.Sample(Smooth, 0.5, Out[1], 2); }
