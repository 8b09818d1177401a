// A loop that waits for another wave reloads the flag in each iteration.
// RUN: %check-values
// WAVE: 4

globallycoherent RWStructuredBuffer<uint> Flag; // EXPECT: Flag = 7
RWStructuredBuffer<uint> Out;                   // EXPECT: Out = 7

[numthreads(8, 1, 1)]
void main(uint i : SV_GroupIndex) {
  if (i == 0) {
    while (Flag[0] == 0) {
    }
    Out[0] = Flag[0];
  } else if (i == 4) {
    Flag[0] = 7;
  }
}
