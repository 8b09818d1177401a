//===- NumericType.h - Scalars, vectors and matrices ----------------------===//
//
// Value types that describe HLSL's arithmetic types, and the conversion rules
// between them.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_AST_NUMERICTYPE_H
#define DXFOLD_AST_NUMERICTYPE_H

#include "clang/AST/Type.h"
#include <optional>

namespace dxfold {

/// The integer kinds and the float kinds are each ordered by conversion rank.
enum class ScalarKind : uint8_t {
  Bool,
  /// A literal without a suffix. It has 64 bits until it is combined with
  /// another type, whose width it then adopts.
  LiteralInt,
  /// The 16-bit kinds are the minimum-precision types unless 16-bit types are
  /// enabled.
  Int16,
  UInt16,
  Int32,
  UInt32,
  Int64,
  UInt64,
  LiteralFloat,
  Float16,
  /// `half` without 16-bit types: a 32-bit float that is a distinct type in
  /// overload resolution.
  WideHalf,
  Float32,
  Float64,
};

inline bool isFloat(ScalarKind Kind) {
  return Kind >= ScalarKind::LiteralFloat;
}
inline bool isInteger(ScalarKind Kind) {
  return Kind != ScalarKind::Bool && !isFloat(Kind);
}
inline bool isLiteral(ScalarKind Kind) {
  return Kind == ScalarKind::LiteralInt || Kind == ScalarKind::LiteralFloat;
}
inline bool isUnsigned(ScalarKind Kind) {
  return Kind == ScalarKind::UInt16 || Kind == ScalarKind::UInt32 ||
         Kind == ScalarKind::UInt64;
}
/// Returns the size in memory of a value of \p Kind, which is 32 bits for a
/// bool.
unsigned getBitWidth(ScalarKind Kind);

struct TypeShape {
  enum ShapeKind : uint8_t { Scalar, Vector, Matrix };
  ShapeKind Kind = Scalar;
  /// A vector has one row.
  uint8_t Rows = 1;
  uint8_t Columns = 1;

  static TypeShape getVector(unsigned Size) {
    return {Vector, 1, static_cast<uint8_t>(Size)};
  }
  static TypeShape getMatrix(unsigned Rows, unsigned Columns) {
    return {Matrix, static_cast<uint8_t>(Rows), static_cast<uint8_t>(Columns)};
  }
  unsigned size() const { return Rows * Columns; }
  /// Returns the type with this shape and the component type \p Component.
  clang::QualType getQualType(clang::QualType Component,
                              const clang::ASTContext &Context) const;
  bool operator==(const TypeShape &) const = default;
};

struct NumericType {
  ScalarKind Element = ScalarKind::Bool;
  TypeShape Shape;

  /// Returns std::nullopt if \p Type is not numeric. An enum is treated as its
  /// underlying type.
  static std::optional<NumericType> get(clang::QualType Type);
  clang::QualType getQualType(const clang::ASTContext &Context) const;
  /// Returns the HLSL spelling, such as "float3x4".
  std::string getName() const;

  unsigned size() const { return Shape.size(); }
  NumericType cloneWith(ScalarKind Replacement) const {
    return {Replacement, Shape};
  }
  NumericType cloneWith(TypeShape Replacement) const {
    return {Element, Replacement};
  }
  bool operator==(const NumericType &) const = default;
};

/// Returns the type in which a binary operation on \p LHS and \p RHS is
/// computed.
ScalarKind getCommonScalarKind(ScalarKind LHS, ScalarKind RHS);

/// Whether \p From can be splatted, truncated or reshaped to \p To.
bool isConvertible(TypeShape From, TypeShape To);

/// Returns the shape of a component-wise operation. An operand with one
/// component is splatted; otherwise the larger operand is truncated.
std::optional<TypeShape> getCommonShape(TypeShape LHS, TypeShape RHS);

/// Ranks a conversion as DXC does. Overload resolution selects the candidate
/// with the lowest total cost over all arguments.
uint64_t getConversionCost(NumericType From, NumericType To);

} // namespace dxfold

#endif // DXFOLD_AST_NUMERICTYPE_H
