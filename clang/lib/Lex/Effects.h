//===- Effects.h - Removes effect syntax ----------------------------------===//
//
// Techniques, state blocks and annotations in angle brackets belong to the
// Direct3D effects framework. They do not affect the compiled shader.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_LEX_EFFECTS_H
#define DXFOLD_LEX_EFFECTS_H

#include "clang/Lex/Token.h"
#include <vector>

namespace clang {
class DiagnosticsEngine;
} // namespace clang

namespace dxfold {

void dropEffectSyntax(std::vector<clang::Token> &Tokens,
                      clang::DiagnosticsEngine &Diags);

} // namespace dxfold

#endif // DXFOLD_LEX_EFFECTS_H
