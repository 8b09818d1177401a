//===- NodeBuilder.h - Builder for unchecked AST nodes --------------------===//
//
// NodeBuilder does no checking and no implicit conversion. It builds C nodes:
// copies of structs and arrays are loads and assignments, never constructor
// calls. Matrix operations use a flattened vector, which bypasses Clang's
// matrix CodeGen.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_SEMA_NODEBUILDER_H
#define DXFOLD_SEMA_NODEBUILDER_H

#include "AST/NumericType.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace dxfold {

class NodeBuilder {
public:
  explicit NodeBuilder(clang::ASTContext &Context) : Context(Context) {}

  clang::QualType getQualType(NumericType Type) const {
    return Type.getQualType(Context);
  }
  clang::QualType getQualType(ScalarKind Kind) const {
    return getQualType(NumericType{Kind});
  }
  clang::QualType getArrayType(clang::QualType Element, unsigned Count);
  /// Returns the vector type of all elements of a matrix, or else \p Type.
  static NumericType getFlattenedType(NumericType Type);

  clang::Expr *buildIntegerLiteral(uint64_t Value, ScalarKind Kind,
                                   clang::SourceLocation Loc);
  /// Converts the integer or float \p Value to \p Kind by rounding, wrapping or
  /// saturating.
  clang::Expr *buildLiteral(const clang::APValue &Value, ScalarKind Kind,
                            clang::SourceLocation Loc);
  clang::Expr *buildZero(clang::QualType Type);
  clang::Expr *buildCast(clang::CastKind Kind, clang::QualType Type,
                         clang::Expr *E,
                         clang::ExprValueKind ValueKind = clang::VK_PRValue);
  clang::Expr *buildBinaryOperator(clang::BinaryOperatorKind Op,
                                   clang::Expr *LHS, clang::Expr *RHS,
                                   clang::QualType Type,
                                   clang::SourceLocation Loc);
  clang::Expr *buildUnaryOperator(clang::UnaryOperatorKind Op,
                                  clang::Expr *Operand,
                                  clang::SourceLocation Loc);
  clang::Expr *buildConditional(clang::Expr *Condition, clang::Expr *TrueExpr,
                                clang::Expr *FalseExpr,
                                clang::SourceLocation Loc);
  clang::Expr *buildInitList(clang::QualType Type,
                             llvm::ArrayRef<clang::Expr *> Inits,
                             clang::SourceLocation Loc);

  /// Converts \p E to a prvalue, unless it already is one.
  clang::Expr *buildLoad(clang::Expr *E);
  /// Returns \p E if it has an address, and otherwise a temporary copy.
  clang::Expr *makeAddressable(clang::Expr *E);
  /// The resulting expression evaluates to the stored value.
  clang::Expr *buildStore(clang::Expr *Target, clang::Expr *Value,
                          clang::SourceLocation Loc);

  /// Reinterprets the memory of \p LValue as an lvalue of \p Type.
  clang::Expr *buildLValueBitCast(clang::Expr *LValue, clang::QualType Type);
  /// Reinterpret a matrix as a vector, and a vector as the matrix \p Type. Both
  /// preserve the value category and return other types unchanged.
  clang::Expr *flattenMatrix(clang::Expr *E);
  clang::Expr *restoreMatrixShape(clang::Expr *Vector, NumericType Type);

  /// Subobject accesses. The base expression must have an address.
  clang::Expr *buildArrayElement(clang::Expr *Array, clang::Expr *Index,
                                 clang::SourceLocation Loc);
  clang::Expr *buildFieldAccess(clang::Expr *Struct, clang::FieldDecl *Field,
                                clang::SourceLocation Loc);
  /// Returns the bases and the named fields of \p Struct. With
  /// \p UseStorageUnits, a bit-field is replaced with its entire storage unit.
  llvm::SmallVector<clang::Expr *> buildSubobjects(clang::Expr *Struct,
                                                   bool UseStorageUnits,
                                                   clang::SourceLocation Loc);
  clang::Expr *buildBaseCast(clang::Expr *Struct,
                             clang::CXXBaseSpecifier *Base);
  clang::Expr *buildMatrixRow(clang::Expr *Matrix, clang::Expr *Index,
                              clang::SourceLocation Loc);

  /// Component accesses. The result is an lvalue if \p Vector is an lvalue, and
  /// a store to it writes no other component.
  clang::Expr *buildComponent(clang::Expr *Vector, clang::Expr *Index,
                              clang::SourceLocation Loc);
  clang::Expr *buildComponents(clang::Expr *Vector,
                               llvm::ArrayRef<uint32_t> Indices,
                               clang::SourceLocation Loc);

  /// Wraps \p E in a cast to a dependent type. Template instantiation drops the
  /// cast, and therefore rebuilds the enclosing expression.
  clang::Expr *makeDependent(clang::Expr *E);

  clang::ASTContext &Context;

private:
  clang::Expr *buildSwizzle(clang::Expr *Vector,
                            llvm::ArrayRef<uint32_t> Indices,
                            clang::QualType Type, clang::SourceLocation Loc);
};

/// Builds one expression that evaluates subexpressions once each, in order.
class ExprSequence {
public:
  explicit ExprSequence(NodeBuilder &Nodes) : Nodes(Nodes) {}

  /// Appends the evaluation of \p E, and returns a reusable reference to its
  /// result. The reference is an lvalue if \p E is an lvalue, a struct or an
  /// array.
  clang::Expr *bindValue(clang::Expr *E);
  void append(clang::Expr *E) { Exprs.push_back(E); }
  bool empty() const { return Exprs.empty(); }
  /// The sequence has the value category of \p Result.
  clang::Expr *finish(clang::Expr *Result);

private:
  NodeBuilder &Nodes;
  llvm::SmallVector<clang::Expr *, 8> Exprs;
};

/// Strips member accesses, subscripts, swizzles and casts from \p E.
const clang::Expr *getRootObject(const clang::Expr *E);

/// Returns the variable that contains \p E, or null. With
/// \p LookThroughHandles, a resource variable contains the elements of the
/// resource.
const clang::VarDecl *findRootVariable(const clang::Expr *E,
                                       bool LookThroughHandles = false);

} // namespace dxfold

#endif // DXFOLD_SEMA_NODEBUILDER_H
