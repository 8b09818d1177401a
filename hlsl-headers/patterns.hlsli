//===- patterns.hlsli - The notation of the library's signatures ----------===//
//
// Each intrinsic and method is declared once, with these placeholders instead
// of concrete types. They are never instantiated: the compiler's overload
// matching reads them to deduce the types of a call.
//
// Within one declaration, all uses of an element type set denote the same type,
// and all uses of a shape or an extent denote the same value. A call resolves
// to the first declaration of its name that matches the arguments.
//
//===----------------------------------------------------------------------===//

namespace __hlsl {

//===-- Element types -----------------------------------------------------===//

// The common type of the arguments if it is in Types, else the first of Types.
template <typename... Types> struct OneOf;
// Like OneOf, but an argument of an unlisted type does not match.
template <typename... Types> struct Only;

using Float = OneOf<float, half, min16float>;
using Real = OneOf<float, half, min16float, double>;
using Number = OneOf<float, half, min16float, double, int, uint, min16int,
                     min16uint, int64_t, uint64_t>;
using Any = OneOf<float, half, min16float, double, int, uint, min16int,
                  min16uint, int64_t, uint64_t, bool>;

// Bit operations need an exact width, so minimum-precision types are excluded.
#ifdef __HLSL_ENABLE_16_BIT
using Integer = OneOf<int, uint, int16_t, uint16_t, int64_t, uint64_t>;
using Packable = OneOf<int, uint, int16_t, uint16_t>;
using SignedPackable = Only<int, int16_t>;
using Bits16 = Only<float16_t, int16_t, uint16_t>;
using Bits32 = Only<float, int, uint>;
#else
using Integer = OneOf<int, uint, int64_t, uint64_t>;
using Packable = OneOf<int, uint>;
using SignedPackable = Only<int>;
using Bits32 = Only<float, half, int, uint>;
#endif

//===-- Shapes ------------------------------------------------------------===//

// A scalar, a vector or a matrix. Scalar arguments are splatted, and the other
// arguments are truncated to the smallest shape among them.
template <typename Element> struct Each;
// Like Each, but the shapes combine by the rules for a binary operator.
template <typename Element> struct Mixed;
template <typename Element, typename Size> struct Vec;
template <typename Element, typename Rows, typename Columns> struct Mat;

using Floats = Each<Float>;
using Reals = Each<Real>;
using Integers = Each<Integer>;
using Numbers = Each<Number>;
using Values = Each<Any>;

//===-- Extents -----------------------------------------------------------===//

template <int Value> struct Size;

// Deduced as the smallest corresponding extent among the arguments.
struct N;
struct R;
struct C;

// Determined by the type of the texture whose method is called. A parameter
// with an extent of zero is omitted from the signature.
struct Axes;           // Spatial dimensions; three for a cube.
struct Coords;         // Axes, and one more for an array.
struct CoordsAndLevel; // One more than Coords.
struct Offsets;        // Axes, but zero for a cube.
struct Sizes;          // Width, height, depth and layers, where applicable.

//===-- Other types -------------------------------------------------------===//

// Self is the type of the resource whose method is called, Element is its first
// template argument, and Component is the scalar type of Element.
struct Self;
struct Element;
struct Component;

struct Anything;
struct AnySampler;
struct AnyUAV;
// A read-only texture of the same dimensions as the object.
struct PairedTexture;

// A template parameter takes its explicit template argument if there is one,
// else the type of the corresponding call argument, else its default.

//===-- Parameter passing -------------------------------------------------===//

template <typename T> struct Out;
// Passed by reference, with no copy and no conversion.
template <typename T> struct Ref;
// A call may omit this argument and all that follow it.
template <typename T> struct Optional;
template <typename Count, typename T> struct Repeated;

// Receives the status that CheckAccessFullyMapped() tests.
using Status = Optional<Out<uint>>;

} // namespace __hlsl
