// Arguments are copied in at the call and copied out at the return. A by-value argument is not
// affected by later stores to its source.
// RUN: %check-values
struct Pair { uint key; uint values[2]; };
RWStructuredBuffer<Pair> Pairs;
// DATA: Pairs = 1 2 3   4 5 6   7 8 9
// EXPECT: Pairs = 4 5 6   1 2 3   17 7 8

void swapPairs(inout Pair a, inout Pair b) {
  Pair temporary = a;
  a = b;
  b = temporary;
}

void shiftValues(inout uint key, Pair original, out uint values[2]) {
  key += 10;
  values[0] = original.key;
  values[1] = original.values[0];
}

[numthreads(1, 1, 1)]
void main(uint t : SV_GroupIndex) {
  swapPairs(Pairs[t], Pairs[t + 1]);
  shiftValues(Pairs[2].key, Pairs[2], Pairs[2].values);
}
