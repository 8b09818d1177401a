//===- BuiltinLibrary.h - Intrinsics and resource methods -----------------===//
//
// hlsl-headers declares each intrinsic and method once, with type patterns.
// Matching a call creates a non-template function declaration, so it needs no
// template instantiation. After CodeGen, each call is expanded to IR.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_SEMA_BUILTINLIBRARY_H
#define DXFOLD_SEMA_BUILTINLIBRARY_H

#include "clang/AST/DeclarationName.h"
#include "clang/AST/Type.h"
#include <memory>

namespace clang {
class CXXMethodDecl;
class FunctionDecl;
class Sema;
} // namespace clang

namespace dxfold {

struct BuiltinInstance;

enum class Orientation : uint8_t { Default, RowMajor, ColumnMajor };

/// In the returned declarations, a parameter of type
///   T         receives the converted argument;
///   T &       is an out parameter, copied back with conversion;
///   const T & receives the address of an argument of exactly that type.
/// There is one parameter for each argument; a method's object is the first.
/// A reference result is an lvalue, const if the resource is read-only.
class BuiltinLibrary {
public:
  /// \p LanguageVersion is the value of -HV.
  BuiltinLibrary(clang::Sema &S, unsigned LanguageVersion);
  ~BuiltinLibrary();

  /// Returns null, without a diagnostic, if no overload accepts \p Args.
  clang::FunctionDecl *matchIntrinsic(clang::DeclarationName Name,
                                      llvm::ArrayRef<clang::Expr *> Args);
  /// Returns the argument that caused a match to fail if its parameter is a
  /// `Ref`, which the intrinsic modifies in place. Otherwise returns null.
  const clang::Expr *
  findMismatchedRefArgument(clang::DeclarationName Name,
                            llvm::ArrayRef<clang::Expr *> Args);
  /// Diagnoses a failed match. Returns false, without a diagnostic, if \p Name
  /// is not an intrinsic.
  bool reportIntrinsicMismatch(clang::DeclarationName Name,
                               clang::SourceLocation Loc,
                               llvm::ArrayRef<clang::Expr *> Args);

  /// Returns the first builtin method \p Name of \p ObjectTy, or null. Methods
  /// include operators and `__contents`, which returns the T of a
  /// ConstantBuffer<T>.
  clang::CXXMethodDecl *findMethod(clang::QualType ObjectTy,
                                   clang::DeclarationName Name);
  /// Args[0] is the object, and \p TemplateArgTy is the T of Load<T> or null.
  /// \p MatrixOrientation is the declared orientation of the type that a
  /// byte-address method loads or stores. Returns null after an error.
  clang::FunctionDecl *
  matchMethod(clang::DeclarationName Name, clang::SourceLocation Loc,
              clang::QualType TemplateArgTy, llvm::ArrayRef<clang::Expr *> Args,
              Orientation MatrixOrientation = Orientation::Default);

  /// Returns the instance whose IR function is named \p Symbol, or null.
  const BuiltinInstance *findInstance(llvm::StringRef Symbol) const;

private:
  struct State;
  std::unique_ptr<State> Impl;
};

} // namespace dxfold

#endif // DXFOLD_SEMA_BUILTINLIBRARY_H
