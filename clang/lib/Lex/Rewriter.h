//===- Rewriter.h - Rewrites HLSL tokens for Clang's parser ---------------===//
//
// A single pass over the preprocessed tokens removes modifiers, semantics,
// registers and cbuffer blocks, and records them in an AnnotationTable.
// Attributes become `[[clang::annotate]]`. Tokens keep their locations, so
// diagnostics show the original source.
//
//   cbuffer B : register(b1) { row_major matrix m : packoffset(c2); }
//   becomes                              matrix m;
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_LEX_REWRITER_H
#define DXFOLD_LEX_REWRITER_H

#include "clang/Lex/Token.h"
#include "llvm/ADT/ArrayRef.h"
#include <vector>

namespace clang {
class Preprocessor;
} // namespace clang

namespace dxfold {

class AnnotationTable;
struct ShaderOptions;

/// Turns the keywords that Clang reserves and HLSL does not into identifiers.
void revertKeywordsToIdentifiers(clang::Preprocessor &PP);

std::vector<clang::Token> rewriteTokens(llvm::ArrayRef<clang::Token> Tokens,
                                        llvm::StringRef Profile,
                                        const ShaderOptions &Options,
                                        clang::Preprocessor &PP,
                                        AnnotationTable &Annotations);

} // namespace dxfold

#endif // DXFOLD_LEX_REWRITER_H
