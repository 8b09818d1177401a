// Names and declarations that C++ would parse differently.
// RUN: %check-values
// RUN: %check-vulkan
RWStructuredBuffer<int> Out;
Buffer Colors; // DATA: Colors = 1.0 2.0 3.0 4.0

namespace scene {
struct Buffer { int size; };
typedef int2 matrix;
int get_size(Buffer buffer, matrix scale) { return buffer.size * scale.y; }
template <typename T = int, int Count = 2> struct List { T items[Count]; };
struct Node { int depth; };
static const int Width = 2;
}
template <typename T = uint> using Pair = vector<T, 2>;
struct Extended : scene::List { int extra; };
static struct Leaf : scene::Node { int kind; } FirstLeaf = {3, 4};
static vector<int, scene::Width> Sized = {5, 6};

template <typename T> T size(T value) { return value; }
struct Sizer { template <int Scale> int size(int value) { return Scale * value; } };
template <typename T> int compare(T object, Sizer sizer, int other) {
  return (object.size < 9 && other > (1)) + sizer.size<10>(other);
}

template <bool Enabled, uint Mask> int gate(int value) { return Enabled ? value & Mask : -1; }
template <template <typename> class Shape> int get_width() { return sizeof(Shape<int>); }
enum Flags : uint { Low = 1, High = 2, Every = -1 };

[numthreads(1, 1, 1)]
void main() {
  scene::Buffer buffer = {7};
  Out[0] = scene::get_size(buffer, 2) + Colors[0].w; // EXPECT: Out = 18
  scene::List list = {1, 2};
  Pair pair = Pair(3, 4);
  Extended extended = (Extended)5;
  Out[1] = list.items[1] + pair.y + extended.items[0] + sizeof(scene::List); // EXPECT: Out = 19
  row_major matrix wide = (matrix)1;
  vector color = vector(1, 2, 3, 4);
  Out[2] = mul(wide, color).x; // EXPECT: Out = 10
  Out[3] = FirstLeaf.kind + Sized.y; // EXPECT: Out = 10

  int decltype = 1, static_assert = 1, typeof = decltype + static_assert;
  static_assert(sizeof(decltype(typeof)) == 4, "");
  Sizer sizer;
  Out[4] = buffer.size < 9 && typeof > (1); // EXPECT: Out = 1
  Out[5] = compare(buffer, sizer, typeof) + sizer.size<3>(1); // EXPECT: Out = 24

  Out[6] = gate<scene::Width, -2>(7); // EXPECT: Out = 6
  Out[7] = gate<8 & 4, 1>(7); // EXPECT: Out = -1
  Flags flags = Every & ~Low & (Low << 1);
  Out[8] = flags; // EXPECT: Out = 2
  unsigned dword2 words = 9;
  Out[9] = words.y; // EXPECT: Out = 9
  Out[10] = get_width<Pair>(); // EXPECT: Out = 8
}
