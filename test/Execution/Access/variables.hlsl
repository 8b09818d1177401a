// Local and static arrays of structs, with variable indices for elements, matrix rows and vector
// components.
// RUN: %check-values
struct Slot { uint3 components; uint2x2 grid; bool used; };
static const uint2 Table[3] = {{1, 2}, {3, 4}, {5, 6}};
static uint Counts[4];
RWStructuredBuffer<uint4> Out; // EXPECT: Out = 4 7 2 30   5 7 2 0

uint getElement(uint values[12], uint i) { return values[i]; }

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Slot slots[2] = (Slot[2])0;
  slots[t].components[t + 1] = Table[t + 1][t ^ 1];
  slots[t ^ 1].grid[t][t ^ 1] = 7;
  slots[t].used = true;
  Counts[t] += slots[0].used + slots[1].used;
  Counts[t] += 1;
  uint mostlyZero[12] = {10, 30, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
  uint2 row = slots[t ^ 1].grid[t];
  Out[t] = uint4(dot(slots[t].components, 1), row.x + row.y, Counts[0] + Counts[1],
                 getElement(mostlyZero, 1 + t * 10));
}
