// Overload resolution selects the candidate with the lowest total conversion cost.
// RUN: %check-values
struct Base { int a; };
struct Derived : Base { int b; };
enum Flags { First = 1, Second = 2 };

int getOverloadId(float x) { return 1; }
int getOverloadId(float3 x) { return 2; }
int getOverloadId(uint x) { return 3; }
int getOverloadId(Base x) { return 4; }
int getOverloadId(Flags x) { return 5; }
int getWidth(half x) { return 16; }
int getWidth(float x) { return 32; }
int getMixedOverloadId(float a, float b, int c) { return 1; }
int getMixedOverloadId(int a, int b, float c) { return 2; }
// An intrinsic is preferred to a user function whenever it is viable.
float max(float a, float b) { return -1; }
float max(float a, float b, float c) { return 3; }

RWStructuredBuffer<int> Out; // EXPECT: Out = 1 2 2 3 3 4 5 16 32 1 2 3

[numthreads(1, 1, 1)]
void main(uint i : SV_GroupIndex) {
  Out[0] = getOverloadId(0.5);
  Out[1] = getOverloadId(int3(1, 2, 3));
  Out[2] = getOverloadId(float4(1, 2, 3, 4).xyz);
  Out[3] = getOverloadId(i);
  Out[4] = getOverloadId(7);
  Out[5] = getOverloadId((Derived)0);
  Out[6] = getOverloadId(First | Second);
  Out[7] = getWidth(half(i));
  Out[8] = getWidth(float(i));
  Out[9] = getMixedOverloadId(1.0f, 2.0f, 3.0f);
  Out[10] = max(1.0f, 2.0f);
  Out[11] = max(1, 2, 3);
}
