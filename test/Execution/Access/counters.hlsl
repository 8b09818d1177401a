// A handle that is passed to or returned from a function still refers to its own buffer's counter.
// RUN: %check-values
struct Job { uint id; uint2 size; };
ConsumeStructuredBuffer<Job> Input;
// DATA: Input = 1 2 3  4 5 6
// DATA: Input.counter = 2
// EXPECT: Input.counter = 0
AppendStructuredBuffer<Job> Output;
// EXPECT: Output = 4 5 6  1 2 3
// EXPECT: Output.counter = 2
RWStructuredBuffer<uint> First;
// EXPECT: First = 10 12
// EXPECT: First.counter = 2
RWStructuredBuffer<uint> Second;
// EXPECT: Second = 11
// EXPECT: Second.counter = 1

RWStructuredBuffer<uint> getFirst() { return First; }
void pushValue(RWStructuredBuffer<uint> buffer, uint value) { buffer[buffer.IncrementCounter()] = value; }

[numthreads(1, 1, 1)]
void main() {
  Output.Append(Input.Consume());
  Output.Append(Input.Consume());
  pushValue(getFirst(), 10);
  pushValue(Second, 11);
  pushValue(First, 12);
}
