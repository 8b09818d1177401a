// Constant initializers with bit-fields or trailing zeros are copied completely to variables and
// buffers.
// RUN: %check-values
struct Packed { uint low : 4; uint high : 28; uint rest[12]; };
RWStructuredBuffer<Packed> Out; // EXPECT: Out = 0x1231 0*12   0x72 5 6 7 8 9 10 11 0*5   0x1231 0 4 0*10

Packed createSparse() {
  Packed p = {1, 0x123, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
  return p;
}

[numthreads(1, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Out[0] = createSparse();
  const Packed dense = {2, 7, 5, 6, 7, 8, 9, 10, 11, 0, 0, 0, 0, 0};
  Out[1] = dense;
  Packed changed = createSparse();
  changed.rest[t + 1] = 4;
  Out[2] = changed;
}
