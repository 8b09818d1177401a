// Handles can be stored in structs, static variables and arrays, passed as arguments and returned.
// RUN: %check-values
StructuredBuffer<uint> In;     // DATA: In = 1 2 3 4
RWStructuredBuffer<uint> OutA; // EXPECT: OutA = 1 2 30 50
RWStructuredBuffer<uint> OutB; // EXPECT: OutB = 3 40 0 51
static RWStructuredBuffer<uint> Destination;

struct Reader {
  StructuredBuffer<uint> source;
  uint cursor;
  void copyNext(uint index) { Destination[index] = source[cursor++]; }
};

Reader createReader() {
  Reader reader;
  reader.source = In;
  reader.cursor = 0;
  return reader;
}

void reassignCopy(RWStructuredBuffer<uint> pair[2]) {
  pair[1] = OutA;
  pair[1][2] = 30;
}

[numthreads(1, 1, 1)]
void main() {
  Reader reader = createReader();
  Destination = OutA;
  reader.copyNext(0);
  reader.copyNext(1);
  Destination = OutB;
  reader.copyNext(0);
  RWStructuredBuffer<uint> pair[2] = {OutA, OutB};
  reassignCopy(pair);
  pair[1][1] = 40;
  [unroll] for (uint i = 0; i < 2; ++i)
    pair[i][3] = 50 + i;
}
