// An initializer list has one element for each bit-field. A cast from a scalar unpacks the
// bit-fields, and a cast to a scalar packs them.
// RUN: %check-values
enum Kind { None, Point, Spot };
struct Light { uint id : 4; Kind kind : 4; int bias : 8; uint spare : 16; };
struct Padded { uint low : 3; uint high : 20; float rest[9]; };
struct Gapped { uint low : 4; uint : 4; int high : 8; };
StructuredBuffer<uint> In;   // DATA: In = 0x00fe23 1
RWStructuredBuffer<int> Out; // EXPECT: Out = 3 2 -2 0x00ff24 6 7 0 9
// In SPIR-V, signed bit-fields do not share a storage unit with unsigned ones.
// EXPECT-SPIRV: Out = 3 3 -30 0x00fe24 6 7 0 9

[numthreads(1, 1, 1)]
void main() {
  Light light = (Light)In[0];
  Out[0] = light.id;
  Out[1] = light.kind;
  Out[2] = light.bias;
  light.id++;
  light.bias += 1;
  Out[3] = (uint)light;

  Padded padded = {5, 6, 0, 7, 0, 0, 0, 0, 0, 0, 0};
  Out[4] = padded.high;
  Out[5] = padded.rest[In[1]];
  Out[6] = padded.rest[In[1] + 1];

  // An initializer list has an element for an unnamed bit-field.
  Gapped gapped[2] = {1, 0, 2, {3, 0, 9}};
  Out[7] = gapped[1].high;
}
