// Every form of value and target that DATA and EXPECT directives accept.
// RUN: %check-values -enable-16bit-types

struct Mixed { half h; int16_t s; float f; double d; uint64_t big; };
StructuredBuffer<Mixed> In;          // DATA: In = f16 1.5 i16 -2 auto 2.5e1 f64 0.1
                                     // DATA: In = u64 0x100000002 // A trailing comment.
Buffer<float2> Ramp[2] : register(t4); // DATA: Ramp[1] = f32 3..0
ByteAddressBuffer Bytes : register(t2, space3); // DATA: t2.space3 = _*2 7*3, 9
uint Scale;                          // DATA: $Globals = 10
RWStructuredBuffer<Mixed> Copy;      // EXPECT: Copy = f16 3 i16 -4 f32 50 f64 0.2 i64 0x200000004
RWBuffer<float> Floats;               // EXPECT: Floats = 1.0 ~0.8415 _ inf nan
AppendStructuredBuffer<uint> List;   // DATA: List = 1 0 0
                                     // DATA: List.counter = 1
                                     // EXPECT: List = 1 70 90
                                     // EXPECT: List.counter = 3

[numthreads(1, 1, 1)]
void main() {
  Mixed m = In[0];
  Mixed doubled = {m.h * 2, m.s * 2, m.f * 2, m.d * 2, m.big * 2};
  Copy[0] = doubled;
  float2 pair = Ramp[1][1];
  Floats[0] = pair.x;
  Floats[1] = sin(pair.x);
  Floats[2] = 123;
  Floats[3] = pair.x / pair.y;
  Floats[4] = sqrt(-pair.x);
  List.Append(Bytes.Load(16) * Scale);
  List.Append(Bytes.Load(20) * Scale);
}
