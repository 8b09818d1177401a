// The entry wrapper loads each compute system value and converts it to the declared integer type.
// RUN: %check-values
// DISPATCH: 2
struct ThreadPosition { int2 threadId : SV_GroupThreadID; uint group : SV_GroupID; };
RWStructuredBuffer<uint> Out; // EXPECT: Out = 0 101 1010 1111 2010 2111 3020 3121

[numthreads(1, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, ThreadPosition position, int index : SV_GroupIndex) {
  Out[id.x * 4 + id.y] = position.group * 2000 + position.threadId.y / 2 * 1000 +
                         index % 2 * 101 + (position.group + id.y / 2) * 10;
}
