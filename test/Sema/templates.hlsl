// HLSL's expression rules apply inside templates, to both dependent and non-dependent operands.
// RUN: %check-values
ByteAddressBuffer In; // DATA: In = 1 2 3 4
RWStructuredBuffer<int4> Out;
// EXPECT: Out = 0 0 3 4   2 2 3 1   6 10 120 8   4 3 2 1   3 7 1 5   20 4 16 2

template <typename T> T keepAbove(T v, int threshold = 1 + 1) { return (v > threshold) * v; }

template <typename T> int4 computeNonDependent() {
  int2x2 m = int2x2(1, 2, 3, 4);
  m._m00++;
  bool2 b = m[1] > 3;
  switch (m._12) {
  case 1 + 1:
    return int4(m[0], float2(m._21, b.y));
  }
  return -1;
}

template <typename T, int N> T computeSum(vector<T, N> v) {
  T total = (T)0;
  [unroll] for (int i = 0; i < N; ++i) total += v[i];
  return total;
}
template <typename T, uint N> T computeSum(T list[N]) { return list[0] + list[N - 1]; }

template <int N> struct Factorial { static const int Value = N * Factorial<N - 1>::Value; };
template <> struct Factorial<0> { static const int Value = 1; };

template <typename T> void swapValues(inout T a, inout T b) { T t = a; a = b; b = t; }

template <typename T, int Size = 2 * 2> struct Stack {
  T items[Size];
  uint count;
  void push(T item) { items[count++] = item; }
  T pop() { return items[--count]; }
  template <typename U> U top() { return U(this.items[count - 1]); }
};

template <typename T> T loadValue(uint offset) { return In.Load<T>(offset); }
template <typename T> int getSize(T x) { return sizeof(T); }
template <> int getSize<bool>(bool x) { return 2; }

[numthreads(1, 1, 1)]
void main() {
  int4 v = loadValue<int4>(0);
  Out[0] = keepAbove(v);
  Out[1] = computeNonDependent<float>();
  int list[3] = {4, 5, 6};
  Out[2] = int4(computeSum(v.xyz), computeSum(list), Factorial<5>::Value, keepAbove(8, 7));
  swapValues(v.xy, v.wz);
  Out[3] = v;

  Stack<int2> stack = (Stack<int2>)0;
  stack.push(int2(1, 5));
  stack.push(int2(3, 7));
  float2 top = stack.top<float2>();
  stack.pop();
  Out[4] = int4(top, stack.pop());
  int five[5] = {1, 2, 3, 4, 5};
  Out[5] = int4(getSize(five), getSize(1), getSize(v), getSize(true));
}
