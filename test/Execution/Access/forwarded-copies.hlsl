// A copy keeps its values, whether or not loads from it can be forwarded to the original.
// RUN: %check-values
struct List { uint head; uint items[4]; };
StructuredBuffer<List> In;    // DATA: In = 0 1 2 3 4   5 6 7 8 9
cbuffer Block { uint2 rows[3]; }; // DATA: Block = 10 11 _ _  20 21 _ _  30 31 _ _
RWStructuredBuffer<uint> Out; // EXPECT: Out = 2 2 50 7 6 9 21 0 30 2002
static const struct { uint2 rows[3]; } StaticCopy = {rows};
static uint AssignedLater[3];

uint getItem(List list, uint i) { return list.items[i]; }

[numthreads(1, 1, 1)]
void main(uint t : SV_GroupIndex) {
  List original = In[t];
  List copy = original;
  Out[0] = getItem(copy, t + 1);
  original.items[t + 1] = 50;
  Out[1] = getItem(copy, t + 1);
  Out[2] = getItem(original, t + 1);
  if (t == 0)
    copy = In[t + 1];
  Out[3] = copy.items[t + 1];

  // The store follows the load in the source, but precedes the load of the next iteration.
  List before = original;
  uint sum = 0;
  [loop] for (uint i = 0; i < t + 2; ++i) {
    sum += before.items[t + 2];
    original.items[t + 2] = 100;
  }
  Out[4] = sum;
  List modified = In[t];
  sum = 0;
  [loop] for (uint j = 0; j < t + 2; ++j) {
    sum += modified.items[t + 3];
    modified.items[3] += 1;
  }
  Out[5] = sum;
  List snapshot = modified;
  [loop] for (uint k = 0; k < t + 2; ++k)
    modified.items[t] += 1000;
  Out[9] = snapshot.items[t] + modified.items[t];

  Out[6] = StaticCopy.rows[t + 1].y;
  Out[7] = AssignedLater[t + 2];
  AssignedLater[0] = rows[0].x;
  AssignedLater[1] = rows[1].x;
  AssignedLater[2] = rows[2].x;
  Out[8] = AssignedLater[t + 2];
}
