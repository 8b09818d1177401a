//===- ScalarType.h - The interpreter's representation of scalars ---------===//
//
// A scalar is stored as its bit pattern, zero-extended to 64 bits.
// Floating-point operations are computed in double precision and rounded once,
// which gives correctly rounded results for + - * / and sqrt.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_RUNNER_SUPPORT_SCALARTYPE_H
#define DXFOLD_RUNNER_SUPPORT_SCALARTYPE_H

#include "llvm/Support/MathExtras.h"
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace dxfold::run {

inline double decodeFloat(uint64_t Bits, unsigned Width) {
  if (Width == 32)
    return std::bit_cast<float>(uint32_t(Bits));
  if (Width == 16)
    return std::bit_cast<_Float16>(uint16_t(Bits));
  return std::bit_cast<double>(Bits);
}

inline uint64_t encodeFloat(double Value, unsigned Width) {
  if (Width == 32)
    return std::bit_cast<uint32_t>(float(Value));
  if (Width == 16)
    return std::bit_cast<uint16_t>(_Float16(Value));
  return std::bit_cast<uint64_t>(Value);
}

// std::fmin and std::fmax leave the choice between -0 and +0 to the host
// compiler. These also ignore a NaN operand, but return LHS if both are equal.
inline double selectMin(double LHS, double RHS) {
  return std::isnan(LHS) || RHS < LHS ? RHS : LHS;
}
inline double selectMax(double LHS, double RHS) {
  return std::isnan(LHS) || RHS > LHS ? RHS : LHS;
}

/// Whether two floats are both NaN, or differ by at most
/// \p Tolerance * max(|LHS|, |RHS|, 1).
inline bool isClose(double LHS, double RHS, double Tolerance) {
  if (!std::isfinite(LHS) || !std::isfinite(RHS))
    return LHS == RHS || (std::isnan(LHS) && std::isnan(RHS));
  return std::abs(LHS - RHS) <=
         Tolerance * std::max({std::abs(LHS), std::abs(RHS), 1.0});
}

struct ScalarType {
  /// The width in bits, from 1 to 64.
  uint8_t Width = 64;
  bool IsFloat = false;

  static constexpr ScalarType getInteger(unsigned Width) {
    return {uint8_t(Width), false};
  }
  static constexpr ScalarType getFloat(unsigned Width) {
    return {uint8_t(Width), true};
  }

  unsigned getByteSize() const { return (Width + 7) / 8; }
  uint64_t getMask() const { return ~uint64_t(0) >> (64 - Width); }
  int64_t toSigned(uint64_t Bits) const {
    return llvm::SignExtend64(Bits, Width);
  }
  double toFloat(uint64_t Bits) const { return decodeFloat(Bits, Width); }
  uint64_t fromFloat(double Value) const { return encodeFloat(Value, Width); }
  bool isNormal(uint64_t Bits) const {
    double MinNormal = Width == 16   ? 0x1p-14
                       : Width == 32 ? 0x1p-126
                                     : 0x1p-1022;
    return std::isfinite(toFloat(Bits)) && std::abs(toFloat(Bits)) >= MinNormal;
  }
  double roundValue(double Value) const { return toFloat(fromFloat(Value)); }
};

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_SUPPORT_SCALARTYPE_H
