//===- types.hlsli - Scalars, vectors and matrices ------------------------===//

template <typename T = float, int Size = 4>
using vector = T __attribute__((ext_vector_type(Size)));

template <typename T = float, int Rows = 4, int Columns = 4>
using matrix = T __attribute__((matrix_type(Rows, Columns)));

#define __SHAPES_OF_HEIGHT(T, N)                                               \
  typedef T T##N __attribute__((ext_vector_type(N)));                          \
  typedef T T##N##x1 __attribute__((matrix_type(N, 1)));                       \
  typedef T T##N##x2 __attribute__((matrix_type(N, 2)));                       \
  typedef T T##N##x3 __attribute__((matrix_type(N, 3)));                       \
  typedef T T##N##x4 __attribute__((matrix_type(N, 4)));

// Declares T1 to T4 and T1x1 to T4x4.
#define __SHAPES(T)                                                            \
  __SHAPES_OF_HEIGHT(T, 1)                                                     \
  __SHAPES_OF_HEIGHT(T, 2)                                                     \
  __SHAPES_OF_HEIGHT(T, 3)                                                     \
  __SHAPES_OF_HEIGHT(T, 4)

#define __SCALAR(T, ClangType)                                                 \
  typedef ClangType T;                                                         \
  __SHAPES(T)

__SHAPES(bool)
__SHAPES(int)
__SHAPES(float)
__SHAPES(double)
__SCALAR(uint, unsigned int)
__SCALAR(dword, unsigned int)
__SCALAR(int32_t, int)
__SCALAR(uint32_t, unsigned int)
__SCALAR(int64_t, long)
__SCALAR(uint64_t, unsigned long)
__SCALAR(float32_t, float)
__SCALAR(float64_t, double)

// Minimum-precision types are exactly 16 bits wide if 16-bit types are enabled.
// Each maps to a distinct Clang type, so that overloads can distinguish them.
__SCALAR(min10float, __bf16)
__SCALAR(min12int, _BitInt(16))

#ifdef __HLSL_ENABLE_16_BIT
__SCALAR(min16float, _Float16)
__SCALAR(min16int, __decltype(L'a'))
__SCALAR(min16uint, __decltype(u'a'))
__SCALAR(half, __fp16)
__SCALAR(float16_t, __fp16)
__SCALAR(int16_t, short)
__SCALAR(uint16_t, unsigned short)
#else
__SCALAR(min16float, __fp16)
__SCALAR(min16int, short)
__SCALAR(min16uint, unsigned short)
// `long double` has the format of `float` here, but is a distinct type.
__SCALAR(half, long double)
#endif

// Four 8-bit values in one uint. These are also distinct Clang types.
typedef __decltype(U'a') int8_t4_packed;
typedef unsigned _BitInt(32) uint8_t4_packed;

#undef __SCALAR
#undef __SHAPES
#undef __SHAPES_OF_HEIGHT
