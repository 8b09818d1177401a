//===- UnusedConstantArrays.h - Removes unused constant arrays ------------===//
//
// A header may contain a mesh or a noise texture as an array of thousands of
// numbers, which takes longer to parse than the rest of the shader.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_LEX_UNUSEDCONSTANTARRAYS_H
#define DXFOLD_LEX_UNUSEDCONSTANTARRAYS_H

#include "clang/Lex/Token.h"
#include <vector>

namespace clang {
class SourceManager;
} // namespace clang

namespace dxfold {

/// Removes each `static const` array of an included file if its name occurs
/// nowhere else and the only identifier in its initializer is the element type.
void dropUnusedConstantArrays(std::vector<clang::Token> &Tokens,
                              const clang::SourceManager &Sources);

} // namespace dxfold

#endif // DXFOLD_LEX_UNUSEDCONSTANTARRAYS_H
