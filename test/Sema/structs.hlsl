// Methods, operators, inheritance, enums and namespaces.
// RUN: %check-values
namespace geometry {
enum class Axis : uint { X, Y = 1 << 2 };
struct Point {
  int2 position;
  static const int Scale = 10;
  static const float2 Origin;
  Point operator+(Point other) { Point sum = {position + other.position}; return sum; }
  bool operator==(Point other) { return all(position == other.position); }
  int operator[](Axis axis) { return axis == Axis::X ? position.x : this.position.y; }
  int operator()(int factor) { return position.x * factor; }
  void move(int offset) { position += offset; }
  void move(int2 offset) { move(offset.x); position.y -= offset.y; }
  static int getScale() { return Scale; }
  int getSum();
};
const float2 Point::Origin = float2(3, 4);
int Point::getSum() { return position.x + position.y; }
int getDoubledSum(Point p) { return 2 * p.getSum(); }
} // namespace geometry

class TaggedPoint : geometry::Point {
  int id;
  int getTotal() { return getSum() + id; }
};

ConstantBuffer<TaggedPoint> Constants; // DATA: Constants = 1 2 3
RWStructuredBuffer<int> Out;           // EXPECT: Out = 2 4 1 6 10 4 6 6 16 4 1 2

int countCalls() {
  static int calls = Constants.position.x - 1;
  return ++calls;
}

[numthreads(1, 1, 1)]
void main() {
  using geometry::Axis;
  TaggedPoint n = Constants;
  geometry::Point p = (geometry::Point)n + n;
  Out[0] = p[Axis::X];
  Out[1] = p[Axis::Y];
  Out[2] = p == p;
  Out[3] = p(3);
  Out[4] = geometry::Point::getScale();
  Out[5] = geometry::Point::Origin.y;
  Out[6] = Constants.getTotal();
  Out[7] = getDoubledSum((geometry::Point)n);
  n.move(int2(6, 2));
  Out[8] = n.getTotal();
  Out[9] = (uint)Axis::Y;
  Out[10] = countCalls();
  Out[11] = countCalls();
}
