// A typed buffer stores a 64-bit component as two 32-bit words, and a bool as one.
// RUN: %check-values
Buffer<double2> Doubles;     // DATA: Doubles = f64 0.25 8.5
RWBuffer<double> DoublesOut; // EXPECT: DoublesOut = f64 8.5
RWBuffer<uint64_t2> Integers;
// DATA: Integers = u64 0x100000002 0x3FFFFFFFF
// EXPECT: Integers = u64 0x100000002 0x400000000
RWBuffer<bool2> Flags;
// DATA: Flags = 0 6
// EXPECT: Flags = 1 0

[numthreads(1, 1, 1)]
void main(uint t : SV_GroupIndex) {
  DoublesOut[t] = Doubles[t][t + 1];
  Integers[t].y += 1;
  Flags[t] = Flags[t].yx;
}
