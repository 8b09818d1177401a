//===- Templates.h - HLSL-specific template rules -------------------------===//

#ifndef DXFOLD_SEMA_TEMPLATES_H
#define DXFOLD_SEMA_TEMPLATES_H

#include "Sema/Checker.h"

namespace dxfold {

/// A template whose parameters all have defaults is a type even without `<>`.
/// Returns that type if \p Name, at the parser's position, is used as one, and
/// otherwise null.
clang::ParsedType
findDefaultSpecialization(clang::Sema &S, clang::Scope *CurScope,
                          const clang::CXXScopeSpec *Qualifier,
                          const clang::IdentifierInfo &Name,
                          clang::SourceLocation Loc);

/// Converts a template argument or an enumerator as an explicit cast would.
/// Other kinds of constant expression are returned unchanged.
clang::Expr *convertConstantArgument(Checker &C, clang::Expr *E,
                                     clang::QualType To, clang::CCEKind Kind);

/// Checks the arguments of `vector` or `matrix` that are not dependent.
bool checkShapeArguments(Checker &C, clang::QualType ComponentTy,
                         llvm::ArrayRef<clang::Expr *> Dimensions);

} // namespace dxfold

#endif // DXFOLD_SEMA_TEMPLATES_H
