// The two sides of a branch may access different buffers, members and variables.
// RUN: %check-values
struct Cell { uint a; uint b; };
StructuredBuffer<Cell> Left;  // DATA: Left = 1 2 3 4
StructuredBuffer<Cell> Right; // DATA: Right = 5 6 7 8
RWStructuredBuffer<uint2> Even; // EXPECT: Even = 6 5
RWStructuredBuffer<uint2> Odd;  // EXPECT: Odd = 4 4

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Cell cell;
  if (t)
    cell = Left[t];
  else
    cell = Right[t];
  uint selected = t ? Left[1].b : cell.a;
  if (t)
    Odd[0] = uint2(cell.b, selected);
  else
    Even[0] = uint2(cell.b, selected);
}
