//===- LiteralRange.h - Value ranges of integer literals ------------------===//

#ifndef DXFOLD_AST_LITERALRANGE_H
#define DXFOLD_AST_LITERALRANGE_H

#include "AST/NumericType.h"
#include "clang/AST/OperationKinds.h"

namespace dxfold {

/// An interval that contains zero and every value of a set of expressions of
/// the literal integer type.
struct LiteralRange {
  int64_t Min = 0, Max = 0;
  /// Whether at least one value is non-negative.
  bool HasNonNegative = false;

  /// Adds the value of a constant, or of both arms of a conditional operator.
  /// Any other expression is treated as an int.
  void addExpr(const clang::Expr &Root, const clang::ASTContext &Context);
  /// Adds \p RHS, and the results of \p Op on the two ranges.
  void addOperation(clang::BinaryOperatorKind Op, const LiteralRange &RHS);

  bool fitsInInt() const {
    return llvm::isInt<32>(Min) && llvm::isInt<32>(Max);
  }
  bool fitsInUInt() const { return Min == 0 && llvm::isUInt<32>(Max); }
  /// Returns the first of int, uint and int64_t that can represent every value.
  ScalarKind getKind() const {
    return fitsInInt()    ? ScalarKind::Int32
           : fitsInUInt() ? ScalarKind::UInt32
                          : ScalarKind::Int64;
  }
};

} // namespace dxfold

#endif // DXFOLD_AST_LITERALRANGE_H
