// The half and minimum-precision types are distinct in overload resolution, and convert implicitly
// to each other.
// RUN: %check-values
// RUN: %check-values -enable-16bit-types
int getOverloadId(half x) { return 1; }
int getOverloadId(min16float x) { return 2; }
int getOverloadId(min10float x) { return 3; }
int getOverloadId(min16int2 x) { return 4; }
int getOverloadId(min12int2 x) { return 5; }
int getOverloadId(min16uint x) { return 6; }
void doubleMatrix(inout min16float2x2 m) { m *= 2; }

StructuredBuffer<int> In;    // DATA: In = -3
RWStructuredBuffer<int> Out; // EXPECT: Out = 1 2 3 4 5 6 -12 -2 5 -9

[numthreads(1, 1, 1)]
void main() {
  half h = In[0];
  min16float f = h;
  min10float g = f;
  min16int2 i = In[0];
  min12int2 j = i;
  min16uint u = -In[0];
  Out[0] = getOverloadId(h);
  Out[1] = getOverloadId(f);
  Out[2] = getOverloadId(g);
  Out[3] = getOverloadId(i);
  Out[4] = getOverloadId(j);
  Out[5] = getOverloadId(u);

  min10float2x2 m = {f, g, i.x, j.y};
  doubleMatrix(m);
  Out[6] = m._12 + m[1].y;
  Out[7] = ++j.x;
  Out[8] = max(u, 2) + abs(j.x);
  min12int list[2] = {j.y, u};
  Out[9] = list[0] * list[1];
}
