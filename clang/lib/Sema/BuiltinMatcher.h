//===- BuiltinMatcher.h - Type deduction for builtin calls ----------------===//

#ifndef DXFOLD_SEMA_BUILTINMATCHER_H
#define DXFOLD_SEMA_BUILTINMATCHER_H

#include "AST/ResourceTypes.h"
#include "Sema/BuiltinLibrary.h"
#include "Sema/BuiltinPatterns.h"

namespace dxfold {

/// The object type of a method call.
struct MethodReceiver {
  clang::QualType Type;
  /// The texture type if Type is a `mips` or `sample` proxy, and otherwise
  /// Type.
  clang::QualType Owner;
  /// The first template argument of Owner, if that is a type.
  clang::QualType Element;
  std::optional<ResourceType> Resource;
  TextureShape Texture;

  static MethodReceiver get(clang::QualType Type);
};

/// A call to a builtin, before its arguments are converted.
struct BuiltinCallSite {
  clang::SourceLocation Location;
  /// Object.Type is null for an intrinsic.
  MethodReceiver Object;
  clang::QualType TemplateArgTy;
  /// Excludes the object.
  llvm::ArrayRef<clang::Expr *> Arguments;
  Orientation MatrixOrientation = Orientation::Default;
};

/// A signature with the argument types of a call substituted.
struct BuiltinInstance {
  const clang::FunctionDecl *Function;
  /// The name of an intrinsic, or `Group.method`.
  llvm::StringRef Name;
  MethodReceiver Object;
  /// One pattern for each argument, excluding the object.
  llvm::SmallVector<const TypePattern *, 4> Parameters;
  Orientation MatrixOrientation;
  unsigned LanguageVersion;
};

/// Matches the arguments of one call against one signature.
class BuiltinMatcher {
public:
  BuiltinMatcher(clang::Sema &S, const BuiltinSignature &Candidate,
                 const BuiltinCallSite &Site);

  /// Returns the index of the first mismatched argument, if the count is valid.
  std::optional<unsigned> getMismatchIndex() const { return MismatchIndex; }
  bool isViable() const { return IsArgumentCountValid && !MismatchIndex; }

  /// One pattern for each argument.
  llvm::ArrayRef<const TypePattern *> parameters() const { return Parameters; }
  /// Requires isViable(). BuiltinLibrary.h describes the parameter types.
  clang::QualType buildFunctionType();

private:
  void collectParameters();
  bool deduceArgument(const TypePattern &P, const clang::Expr &Argument);
  bool deduceElement(const TypePattern &P, ScalarKind Kind);
  bool deduceShape(const TypePattern &P, TypeShape Shape);
  bool deduceExtent(Extent E, unsigned ActualSize);
  bool deduceObject(const TypePattern &P, clang::QualType Type);

  unsigned getExtentValue(Extent E) const;
  TypeShape getShape(const TypePattern &P) const;
  ScalarKind getLiteralKind() const;
  ScalarKind selectElementKind() const;
  clang::QualType resolvePattern(const TypePattern &P);
  clang::QualType getParameterType(unsigned I);
  clang::QualType getResultType();

  clang::Sema &S;
  const BuiltinSignature &Candidate;
  const BuiltinCallSite &Site;
  llvm::SmallVector<const TypePattern *, 8> Parameters;
  bool IsArgumentCountValid = false;
  std::optional<unsigned> MismatchIndex;

  /// The common element kind of the arguments for FromSet patterns.
  std::optional<ScalarKind> Element;
  /// Whether a `Ref` argument has determined Element.
  bool IsElementFixed = false;
  TypeShape CommonShape;
  /// The values of N, R and C; zero until deduced from an argument.
  unsigned Extents[Extent::Fixed] = {};
  /// The type deduced for the template parameter, sampler or resource pattern.
  clang::QualType DeducedTy;
};

} // namespace dxfold

#endif // DXFOLD_SEMA_BUILTINMATCHER_H
