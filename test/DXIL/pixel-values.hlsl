// RUN: %check-values --stage ps
// RUN: clang-dxc -T ps_6_0 %s | FileCheck %s
// RUN: clang-dxc -T ps_6_0 -E earlyDepth %s -Fo %t -Fc - | FileCheck %s --check-prefix=EARLY
// RUN: %validate %t

// DISPATCH: 2 2
// DATA: in.SHADE = 1.0 3.0 2.0 -1.0
// DATA: in.STEPS[0] = 10.0 20.0 30.0 40.0
// DATA: in.STEPS[1] = 11.0 21.0 31.0 41.0
struct Inputs {
  float4 position : SV_Position;
  float shade : SHADE;
  float steps[2] : STEPS;
  uint coverage : SV_Coverage;
};

// The last pixel is discarded, but remains a helper lane for the derivatives.
struct Outputs {
  float2 color : SV_Target;    // EXPECT: out.SV_Target = 2.0 10.0   0.0 21.0   -3.0 30.0   0.0 0.0
  float depth : SV_Depth;       // EXPECT: out.SV_Depth = 0.25 0.75 0.5 0.0
  uint stencil : SV_StencilRef; // EXPECT: out.SV_StencilRef = 7 8 7 0
  uint coverage : SV_Coverage;  // EXPECT: out.SV_Coverage = 3 3 3 0
};

RasterizerOrderedStructuredBuffer<uint> Visits; // EXPECT: Visits = 1 1 1 0

Outputs main(Inputs pixel) {
  uint2 coords = pixel.position.xy;
  clip(pixel.shade);
  Visits[coords.y * 2 + coords.x] += 1;

  // The derivative is not sunk into the only branch that uses it.
  // CHECK:     call float @dx.op.unary.f32(i32 85,
  // CHECK:     br i1
  float derivative = ddx_fine(pixel.shade);
  Outputs result = {0, EvaluateAttributeCentroid(pixel.steps[coords.x]), pixel.shade / 4,
                    7 + coords.x, pixel.coverage | 2};
  [branch] if (coords.x == 0)
    result.color.x = derivative;
  return result;
}

// The flag is bit 3 of the entry point's first property.
// EARLY: !{i32 0, i64 8}
[earlydepthstencil] float earlyDepth() : SV_Target { return 1; }
