//===- BuiltinConstants.h - Intrinsics in constant expressions ------------===//

#ifndef DXFOLD_SEMA_BUILTINCONSTANTS_H
#define DXFOLD_SEMA_BUILTINCONSTANTS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace clang {
class ASTContext;
class Expr;
class FunctionDecl;
} // namespace clang

namespace dxfold {

/// Array bounds, case labels and attributes may call `min`, `max` and `asuint`
/// on scalars. If \p Function is one of these intrinsics, defines a body for
/// Clang's constant evaluator. CodeGen ignores the body and emits a call.
void defineIfConstexpr(clang::FunctionDecl &Function);

/// Common intrinsics return a literal if all arguments are literals, so
/// `sqrt(2.0)` has double precision and gets its type from its context. Returns
/// that literal, or null. \p Arguments must match a signature of \p Name.
clang::Expr *foldLiterals(clang::ASTContext &Context, llvm::StringRef Name,
                          llvm::ArrayRef<clang::Expr *> Arguments);

/// Defines \p Function to return \p Result, for constant evaluation only.
void setConstexprBody(clang::FunctionDecl &Function, clang::Expr *Result);

} // namespace dxfold

#endif // DXFOLD_SEMA_BUILTINCONSTANTS_H
