// The evaluation order of arguments, and whether an out parameter is a copy, depend on the target.
// RUN: %check-values -HV 2018
// RUN: %check-vulkan -HV 2018
RWStructuredBuffer<int> Out;
RWStructuredBuffer<int2> Pairs; // EXPECT: Pairs = 4 0
static int Counter = 0;
groupshared int Shared[2];

int increment() { return ++Counter; }
int join_digits(int a, int b, int c) { return a * 100 + b * 10 + c; }
int read_before_output(int value, inout int target, int later) { target += 10; return value * 10 + later; }
int read_counter(inout int alias) { alias = 7; return Counter; }
int read_shared(inout int alias[2]) { alias[1] = 8; return Shared[1]; }
int read_element(out int alias) { alias = 4; return Pairs[0].x; }
int read_converted(inout float copy) { copy = 9; return Counter; }
int write_both(inout int first, inout int second) { first = 1; second = 2; return first; }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = join_digits(increment(), increment(), increment()); // EXPECT: Out = 321
                                                               // EXPECT-SPIRV: Out = 123
  int local = 0;
  Out[1] = read_before_output(Counter, local, increment()); // EXPECT: Out = 44
                                                            // EXPECT-SPIRV: Out = 34
  Out[2] = read_counter(Counter); // EXPECT: Out = 4
                                  // EXPECT-SPIRV: Out = 7
  Shared[0] = Shared[1] = 1;
  Out[3] = read_shared(Shared); // EXPECT: Out = 1
                                // EXPECT-SPIRV: Out = 8
  Out[4] = read_element(Pairs[0].x); // EXPECT: Out = 0
                                     // EXPECT-SPIRV: Out = 4
  Out[5] = write_both(local, local); // EXPECT: Out = 1
                                     // EXPECT-SPIRV: Out = 2
  // A conversion needs a copy on both targets.
  Out[6] = read_converted(Counter); // EXPECT: Out = 7

  // Only DXIL skips the operand of ?: that a constant condition does not select.
  Counter = 0;
  local = sizeof(int) == 4 ? Shared[0] : increment();
  local = false ? increment() : 3;
  Out[7] = Counter; // EXPECT: Out = 0
                    // EXPECT-SPIRV: Out = 2
  // Both skip it in a constant scalar initializer, and neither for a vector.
  Counter = 0;
  int folded = true ? 5 : increment();
  int2 pair = false ? increment().xx : folded.xx;
  Out[8] = Counter * 10 + pair.y; // EXPECT: Out = 15
}
