// A case label inside a loop gives the loop a second entry, which makes the control flow
// irreducible.
// RUN: %check-values

RWStructuredBuffer<uint> Out; // EXPECT: Out = 22 21  21 21

uint runLoop(uint selector, uint iterationCount) {
  uint sum = 0;
  switch (selector) {
  case 0:
    do {
      sum += 1;
    default:
      sum += 10;
    } while (--iterationCount);
  }
  return sum;
}

[numthreads(2, 1, 1)]
void main(uint i : SV_GroupIndex) {
  uint iterationCount = Out[i] + 2;
  Out[i] = runLoop(i, iterationCount);
  Out[i + 2] = runLoop(1, iterationCount);
}
