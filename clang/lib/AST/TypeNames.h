//===- TypeNames.h - Type names for diagnostics and reflection ------------===//

#ifndef DXFOLD_AST_TYPENAMES_H
#define DXFOLD_AST_TYPENAMES_H

#include "clang/AST/Type.h"

namespace dxfold {

/// Returns the HLSL spelling of \p Type, without qualifiers.
std::string getHLSLTypeName(clang::QualType Type,
                            const clang::ASTContext &Context);

/// Returns the name of \p Type in DXC's reflection, such as "vector<float, 3>".
std::string getReflectionName(clang::QualType Type,
                              const clang::ASTContext &Context,
                              bool Native16Bit);

} // namespace dxfold

#endif // DXFOLD_AST_TYPENAMES_H
