// An out-of-bounds load, in a branch that is not taken or with an unused result, does not affect
// the adjacent loads that it could be merged with.
// RUN: %check-values
// RUN: %check-values -HV 2018
struct Row { int v[4]; };
struct Pair { int a, b; };
struct Pairs { int head; Pair p[2]; };
StructuredBuffer<uint> N;       // DATA: N = 0 1 2 3
StructuredBuffer<Row> Rows;     // DATA: Rows = 10 11 12 13
StructuredBuffer<Pairs> Nested; // DATA: Nested = 20 21 22 23 24
cbuffer Constants { int list[2]; } // DATA: Constants = 30 0 0 0 31
RWStructuredBuffer<int> Out;    // EXPECT: Out = 21 10 13 24 31

[numthreads(1, 1, 1)]
void main() {
  uint zero = N[0], one = N[1], three = N[3];
  Out[0] = Rows[0].v[0] + (one ? Rows[0].v[1] : Rows[0].v[one - 1]);
  Out[1] = Rows[0].v[zero] + (zero > 0 ? Rows[0].v[zero - 1] : 0);
  Out[2] = Rows[0].v[three] + (three < 3 ? Rows[0].v[three + 1] : 0);
  Out[3] = Nested[0].p[one].b + (one < 1 ? Nested[0].p[one + 1].a : 0);
  Out[4] = one ? list[1] : list[one - 1];
}
