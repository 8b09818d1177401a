// Keywords, attributes and annotations that C++ does not have.
// RUN: %check-values -HV 2018 -Wno-effects-syntax -WX
string Description = "ignored";
float Gain : GAIN < string UIName = "Gain"; float UIMax = 2.0; >;
// DATA: $Globals = 2.0
SamplerState Smooth { Filter = MIN_MAG_MIP_LINEAR; };
BlendState Additive { BlendEnable[0] = TRUE; };
technique11 Main { pass P0 { SetComputeShader(CompileShader(cs_5_0, main())); } }

cbuffer Outer : register(b1) {
  uniform float first : packoffset(c0.y); // DATA: Outer = 0.0 3.0
};
static const int Two = 2;
Buffer Untemplated : register(ps, t7) : register(T1, space0); // DATA: Untemplated = 1.0 2.0 3.0 4.0
RWStructuredBuffer<int> Out; // EXPECT: Out = 2 3 4 16 10 3 2 1

struct Inputs { uint3 id : sv_dispatchthreadid; int2 group : SV_GROUPID; };
float4 unusedStage(centroid noperspective float4 color : COLOR0) : SV_Target {
  if (color.a < 0.5) discard;
  return color;
}
void copyValue(const in int source, out precise float destination) { destination = source; }

[NumThreads(1, 1, 1)]
void main(Inputs inputs) {
  Out[0] = Gain + inputs.id.x + inputs.group.y;
  Out[1] = first;
  vector v = Untemplated[0];
  matrix m = (matrix)v.w;
  Out[2] = v.w;
  Out[3] = dot(m[0], 1);

  int sample = 1, center = 2, precise = 3, constexpr = 4;
  Out[4] = sample + center + precise + constexpr;
  unsigned int3 u = uint3(1, 2, 3);
  [UNROLL] [allow_uav_condition] for (int i = 0; i < Two; ++i)
    [Branch] if (u[i] > 1) [flatten] switch (i) {
      case Two > 1 ? 1 : 0: Out[5] = u[i + 1]; break;
      default: break;
    }
  float row_major_name;
  copyValue(Two, row_major_name);
  Out[6] = row_major_name;
  Out[7] = u.x ? u.x : u.y;
}
