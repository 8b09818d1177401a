// RUN: %check-values --stage vs
// Each component of a matrix, a base class and an inout parameter is loaded from or stored to its
// own signature row and column.

// DATA: in.FRAME[0] = 1.0 2.0 3.0
// DATA: in.FRAME[1] = 4.0 5.0 6.0
// DATA: in.TILT[0] = 7.0 8.0
// DATA: in.TILT[1] = 9.0 10.0
// DATA: in.ON = 5 0
// DATA: in.COUNT = 40

// EXPECT: out.SV_Position = 3.0 6.0 9.0 10.0
// EXPECT: out.COUNT = 42
// EXPECT: out.LIT = 1 0
// EXPECT: out.TRANSPOSED[0] = 7.0 9.0
// EXPECT: out.TRANSPOSED[1] = 8.0 10.0
struct Base { float4 Position : SV_Position; };
struct Result : Base { bool2 Lit : LIT; float2x2 Transposed : TRANSPOSED; };

Result main(float3x2 Frame : FRAME, row_major float2x2 Tilt : TILT, bool2 On : ON,
            inout uint Count : COUNT) {
  Result Out;
  Out.Position = float4(Frame[2], Tilt[1]);
  Out.Lit = On;
  Out.Transposed = Tilt;
  Count += On.x * 2;
  return Out;
}
