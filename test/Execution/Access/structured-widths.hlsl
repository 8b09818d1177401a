// Each member has the alignment of its scalar type, and the stride is a multiple of the largest
// one.
// RUN: %check-values -enable-16bit-types
struct Mixed { half4 h; int16_t s; double4 d; uint u; };
StructuredBuffer<Mixed> In;
// DATA: In = f16 1 2 3 4  i16 -5 _*3  f64 6 7 8 9  u32 10 _
// DATA: In = f16 11 12 13 14  i16 -15 _*3  f64 16 17 18 19  u32 20 _
RWStructuredBuffer<float4> Out; // EXPECT: Out = f32 3 -5 7 10   14 -15 18 20
RWStructuredBuffer<Mixed> Copy;
// EXPECT: Copy = f16 11 12 13 14  i16 -15 _*3  f64 16 17 18 19  u32 20 _
// EXPECT: Copy = f16 1 2 3 4  i16 -5 _*3  f64 6 7 8 9  u32 10 _

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Out[t] = float4(In[t].h[t + 2], In[t].s, (float)In[t].d[t + 1], In[t].u);
  Copy[t] = In[t ^ 1];
}
