//===- RewriterImpl.h - Token rewriter state ------------------------------===//

#ifndef DXFOLD_LEX_REWRITERIMPL_H
#define DXFOLD_LEX_REWRITERIMPL_H

#include "Lex/Annotations.h"
#include "Lex/AttributeTable.h"
#include "Lex/TokenUtils.h"
#include "Model/ModuleInfo.h"
#include "clang/Lex/Preprocessor.h"

namespace dxfold {

inline bool isStorageOrQualifier(const clang::Token &Tok) {
  using namespace clang::tok;
  return Tok.isOneOf(kw_const, kw_static, kw_extern, kw_inline, kw_typedef);
}

/// The state for one pair of brackets, or for the file scope.
struct BracketLevel {
  /// The number of upcoming colons that belong to a `?`, a label or a base
  /// clause.
  unsigned ExpectedColons = 0;
  /// The cbuffer or tbuffer that contains the variables declared at this level.
  std::optional<unsigned> BlockIndex;
  /// Set for the braces of the block itself, but not for a namespace inside it.
  bool IsBufferBlock = false;
  /// Set for the braces of a struct.
  bool IsRecord = false;
};

class TokenRewriter {
public:
  TokenRewriter(llvm::ArrayRef<clang::Token> Tokens, llvm::StringRef Profile,
                const ShaderOptions &Options, clang::Preprocessor &PP,
                AnnotationTable &Annotations)
      : Cursor(Tokens.data()), Profile(Profile), Model(Options.Model),
        Target(getTargetInfo(Options)), PP(PP), Diags(PP.getDiagnostics()),
        Annotations(Annotations) {
    Output.reserve(Tokens.size() + Tokens.size() / 16);
    // A sentinel, so that Output.back() is always valid.
    insertToken(clang::tok::semi);
  }

  std::vector<clang::Token> run();

private:
  void consumeToken();
  void consumeIdentifier();
  bool consumeModifier();
  void consumeTagKeyword();
  void consumeTemplateKeyword();
  void consumeMemberAccess();
  void consumeStatic();
  void consumeUnsigned();
  void consumeNumber();
  void consumeColon();
  void consumeBufferBlockHead();
  void consumeClosingBracket();
  void consumeAnnotation(NameAnnotations &Result);

  // RewriteAttributes.cpp
  /// Returns false if the bracket at Cursor does not open an attribute.
  bool consumeAttributes();
  void consumeAttribute(const clang::Token &Subject, bool InDoubleBrackets);
  void emitAnnotateAttribute(const AttributeInfo &Info,
                             const clang::Token *End);
  size_t findDeclarationAttributeIndex(const clang::Token &Subject) const;
  void emitBlockTypedef(const BufferBlock &Block);

  void copyToken();
  void insertToken(clang::tok::TokenKind Kind);
  void insertIdentifier(llvm::StringRef Name);
  void copyTokenAs(llvm::StringRef Name);
  void attachPendingModifiers(const clang::Token &Tok);
  size_t findLastTypeStart() const;
  size_t findDeclaredNameIndex() const;

  const clang::Token *Cursor;
  llvm::StringRef Profile;
  ShaderModel Model;
  const TargetInfo &Target;
  clang::Preprocessor &PP;
  clang::DiagnosticsEngine &Diags;
  AnnotationTable &Annotations;
  std::vector<clang::Token> Output;
  llvm::SmallVector<BracketLevel, 16> Levels = {BracketLevel()};

  /// The modifiers to attach to the start of the next type.
  Modifiers PendingModifiers = Modifiers::None;
  /// The token after the most recent attribute.
  const clang::Token *AttributeEnd = nullptr;
  /// The end of the most recent `template <...>`, in the input and in Output.
  const clang::Token *TemplateHeadEnd = nullptr;
  size_t TemplateHeadEndIndex = 0;
  /// The end of the most recent outermost template.
  const clang::Token *TemplateEnd = Cursor;
  /// The opening brace of the most recent struct.
  const clang::Token *RecordBrace = nullptr;
  llvm::SmallPtrSet<const clang::IdentifierInfo *, 8> MethodTemplates,
      FieldNames;
};

} // namespace dxfold

#endif // DXFOLD_LEX_REWRITERIMPL_H
