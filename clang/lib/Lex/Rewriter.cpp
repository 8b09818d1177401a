//===- Rewriter.cpp - Rewrites HLSL tokens for Clang's parser -------------===//

#include "Lex/Rewriter.h"
#include "Basic/SourceDiagnostics.h"
#include "Lex/BindingParser.h"
#include "Lex/Keywords.h"
#include "Lex/RewriterImpl.h"

using namespace clang;
using namespace dxfold;

void dxfold::revertKeywordsToIdentifiers(Preprocessor &PP) {
  PP.getIdentifierTable().get("__decltype", tok::kw_decltype);
  for (StringRef Keyword :
       {"alignas", "alignof", "char16_t", "char32_t", "constexpr", "decltype",
        "static_assert", "export", "groupshared", "in", "inout", "noexcept",
        "nullptr", "out", "thread_local", "typeid", "typeof", "wchar_t"})
    if (IdentifierInfo *Name = PP.getIdentifierInfo(Keyword);
        Name->getTokenID() != tok::identifier)
      Name->revertTokenIDToIdentifier();
}

static bool isScalarKeyword(const Token &Tok) {
  return Tok.isOneOf(tok::kw_bool, tok::kw_int, tok::kw_float, tok::kw_double);
}

void TokenRewriter::attachPendingModifiers(const Token &Tok) {
  Annotations.TypeModifiers[Tok.getLocation()] |= PendingModifiers;
  if (!isStorageOrQualifier(Tok))
    PendingModifiers = Modifiers::None;
}

void TokenRewriter::copyToken() {
  if (PendingModifiers != Modifiers::None)
    attachPendingModifiers(*Cursor);
  Output.push_back(*Cursor++);
  if (Cursor == TemplateHeadEnd)
    TemplateHeadEndIndex = Output.size();
}

void TokenRewriter::copyTokenAs(StringRef Name) {
  copyToken();
  Output.back().setIdentifierInfo(PP.getIdentifierInfo(Name));
  Output.back().setKind(Output.back().getIdentifierInfo()->getTokenID());
}

void TokenRewriter::insertToken(tok::TokenKind Kind) {
  Token &NewToken = Output.emplace_back();
  NewToken.startToken();
  NewToken.setKind(Kind);
  NewToken.setLocation(Cursor->getLocation());
  if (const char *Keyword = tok::getKeywordSpelling(Kind))
    NewToken.setIdentifierInfo(PP.getIdentifierInfo(Keyword));
}

void TokenRewriter::insertIdentifier(StringRef Name) {
  insertToken(tok::identifier);
  Output.back().setIdentifierInfo(PP.getIdentifierInfo(Name));
}

/// Returns the index of the first token of the type at the end of Output, or
/// the size of Output if it does not end in a type.
size_t TokenRewriter::findLastTypeStart() const {
  size_t Start = Output.size();
  while (isStorageOrQualifier(Output[Start - 1]))
    --Start;
  if (Output[Start - 1].is(tok::greater) && Start != TemplateHeadEndIndex) {
    for (int Depth = 0; Start > 2;) {
      const Token &Tok = Output[--Start];
      Depth += Tok.is(tok::greater) + 2 * Tok.is(tok::greatergreater) -
               Tok.is(tok::less);
      if (Depth == 0)
        break;
    }
  }
  if (Output[Start - 1].isNot(tok::identifier) &&
      !isScalarKeyword(Output[Start - 1]))
    return Output.size();
  --Start;
  while (Start > 2 && Output[Start - 1].is(tok::coloncolon))
    Start -= 2;
  return Start;
}

bool TokenRewriter::consumeModifier() {
  if (!isIdentifierOrKeyword(Cursor[1]) && Cursor[1].isNot(tok::coloncolon))
    return false;
  std::optional<Modifiers> Modifier = findModifier(getIdentifierName(*Cursor));
  if (!Modifier)
    return false;
  // In `sample s;` and `line::type`, the identifier is a type name.
  size_t TypeStart = findLastTypeStart();
  bool IsAfterType = TypeStart != Output.size();
  if (Cursor[1].is(tok::coloncolon)
          ? !Cursor[1].hasLeadingSpace()
          : !IsAfterType && Cursor[1].is(tok::identifier) &&
                Cursor[2].isOneOf(tok::semi, tok::equal, tok::l_square,
                                  tok::l_paren, tok::r_paren, tok::comma,
                                  tok::colon) &&
                !hasAnyModifier(*Modifier,
                                ~(Modifiers::Sample | Modifiers::Linear)))
    return false;

  Annotations.UsesPrecise |= *Modifier == Modifiers::Precise;
  if (IsAfterType)
    Annotations.TypeModifiers[Output[TypeStart].getLocation()] |= *Modifier;
  else
    PendingModifiers |= *Modifier;
  for (size_t I = TypeStart - 1; isStorageOrQualifier(Output[I]); --I)
    Annotations.TypeModifiers[Output[I].getLocation()] |= *Modifier;
  ++Cursor;
  return true;
}

void TokenRewriter::consumeIdentifier() {
  if (consumeModifier())
    return;
  StringRef Name = getIdentifierName(*Cursor);
  if (Name == "interface" && Cursor[1].is(tok::identifier))
    return consumeTagKeyword();
  // Without arguments, these are ordinary identifiers.
  if (Name == "decltype" && Cursor[1].is(tok::l_paren))
    return copyTokenAs("__decltype");
  if (Name == "static_assert" && Cursor[1].is(tok::l_paren))
    return copyTokenAs("_Static_assert");
  // Before shader model 6.6, a shader may declare these names itself.
  if (Name == "ResourceDescriptorHeap" && Model >= ShaderModel(6, 6))
    return copyTokenAs("__ResourceHeap");
  if (Name == "SamplerDescriptorHeap" && Model >= ShaderModel(6, 6))
    return copyTokenAs("__SamplerHeap");
  if (Name == "vk" && Cursor[1].is(tok::coloncolon) &&
      Target.HasVulkanNamespace &&
      isUnsupportedVulkanName(getIdentifierName(Cursor[2])))
    report(Diags, Cursor->getLocation(), Diag::UnsupportedVulkanName)
        << getIdentifierName(Cursor[2]);
  if (Name == "discard" && Cursor[1].is(tok::semi)) {
    copyTokenAs("__discard");
    insertToken(tok::l_paren);
    return insertToken(tok::r_paren);
  }

  if (std::optional<unsigned> BlockIndex = Levels.back().BlockIndex;
      BlockIndex && !isIdentifierOrKeyword(Cursor[1]))
    Annotations.Names[Cursor->getLocation()].BlockIndex = BlockIndex;
  if (Levels.back().IsRecord &&
      Cursor[1].isOneOf(tok::semi, tok::comma, tok::colon))
    FieldNames.insert(Cursor->getIdentifierInfo());
  copyToken();
}

static const Token *findBodyOrSemicolon(const Token *Cursor) {
  while (!Cursor->isOneOf(tok::l_brace, tok::semi, tok::eof))
    ++Cursor;
  return Cursor;
}

/// Records the colon of a base clause, so that it is not parsed as a semantic.
void TokenRewriter::consumeTagKeyword() {
  const Token *Next = Cursor + 1;
  if (Next->is(tok::l_square))
    Next = skipBalancedBrackets(Next);
  Next += Next->is(tok::identifier);
  while (Next->is(tok::coloncolon) && Next[1].is(tok::identifier))
    Next += 2;
  if (Next->is(tok::less))
    Next = skipTemplateArguments(Next);
  if (Next && Next->isOneOf(tok::colon, tok::l_brace)) {
    Levels.back().ExpectedColons += Next->is(tok::colon);
    RecordBrace = findBodyOrSemicolon(Next);
  }
  if (Cursor->is(tok::identifier))
    copyTokenAs("struct");
  else
    copyToken();
}

/// Records the extent of a template, and the names of member function
/// templates, for consumeMemberAccess().
void TokenRewriter::consumeTemplateKeyword() {
  if (TemplateHeadEnd && Cursor < TemplateHeadEnd && Cursor[1].is(tok::less)) {
    Annotations.HasTemplateTemplateParameters = true;
    return copyToken();
  }
  TemplateHeadEnd =
      Cursor[1].is(tok::less) ? skipTemplateArguments(Cursor + 1) : nullptr;
  if (TemplateHeadEnd) {
    const Token *Body = findBodyOrSemicolon(TemplateHeadEnd);
    if (Cursor >= TemplateEnd)
      TemplateEnd = Body->is(tok::l_brace) ? skipBalancedBrackets(Body) : Body;
    const Token *LParen =
        std::find_if(TemplateHeadEnd, Body,
                     [](const Token &Tok) { return Tok.is(tok::l_paren); });
    if (Levels.back().IsRecord && LParen != Body &&
        LParen[-1].is(tok::identifier))
      MethodTemplates.insert(LParen[-1].getIdentifierInfo());
  }
  copyToken();
}

/// In a template, every object is treated as dependent, so Clang needs the
/// `template` keyword to parse `.Load<` as the start of template arguments.
void TokenRewriter::consumeMemberAccess() {
  copyToken();
  if (Cursor >= TemplateEnd || Cursor->isNot(tok::identifier) ||
      Cursor[1].isNot(tok::less))
    return;
  if (getIdentifierName(*Cursor) != "Load" &&
      getIdentifierName(*Cursor) != "Store" &&
      !MethodTemplates.contains(Cursor->getIdentifierInfo()))
    return;
  const Token *ArgumentsEnd = skipTemplateArguments(Cursor + 1);
  if (!ArgumentsEnd || ArgumentsEnd->isNot(tok::l_paren))
    return;
  // A field may have the same name, as in `a.count < b && c > (d)`.
  if (!FieldNames.contains(Cursor->getIdentifierInfo()) ||
      std::none_of(Cursor, ArgumentsEnd, [](const Token &Tok) {
        return Tok.isOneOf(tok::ampamp, tok::pipepipe, tok::question);
      }))
    insertToken(tok::kw_template);
}

/// Unlike C++, HLSL allows `static` on an out-of-line member definition.
void TokenRewriter::consumeStatic() {
  const Token *Next = Cursor;
  while (Next && !Next->isOneOf(tok::l_paren, tok::l_square, tok::l_brace,
                                tok::equal, tok::colon, tok::semi, tok::eof))
    Next = Next->is(tok::less) ? skipTemplateArguments(Next) : Next + 1;
  if (Next && Next - Cursor > 3 && Next[-2].is(tok::coloncolon) &&
      Next->isNot(tok::l_brace))
    ++Cursor;
  else
    copyToken();
}

/// Rewrites a type such as `unsigned int3` to `uint3`.
void TokenRewriter::consumeUnsigned() {
  if (getIdentifierName(Cursor[1]).starts_with("dword") &&
      isIdentifierOrKeyword(Cursor[2])) {
    ++Cursor;
    return copyToken();
  }
  auto [Prefix, Suffix] = getIdentifierName(Cursor[1]).split("int");
  if (Cursor[1].isNot(tok::identifier) ||
      !getIdentifierName(Cursor[1]).contains("int") ||
      !isIdentifierOrKeyword(Cursor[2]) ||
      !llvm::is_contained({"", "u", "min16"}, Prefix))
    return copyToken();
  ++Cursor;
  copyTokenAs(((Prefix == "u" ? "" : Prefix) + "uint" + Suffix).str());
}

/// Rewrites `1.#INF` to a literal that overflows to infinity.
void TokenRewriter::consumeNumber() {
  if (Cursor[1].isNot(tok::hash) ||
      !getIdentifierName(Cursor[2]).starts_with("INF"))
    return copyToken();
  Token &Number = Output.emplace_back(*Cursor);
  PP.CreateString(("1e9999" + getIdentifierName(Cursor[2]).drop_front(3)).str(),
                  Number, Cursor->getLocation(), Cursor[2].getLocation());
  Cursor += 3;
}

/// Returns the index in Output of the last token before any array bounds,
/// parameters and attributes.
size_t TokenRewriter::findDeclaredNameIndex() const {
  unsigned Depth = 0;
  for (size_t Index = Output.size() - 1; Index != 0; --Index) {
    const Token &Tok = Output[Index];
    if (Tok.isOneOf(tok::r_square, tok::r_paren))
      ++Depth;
    else if (Depth)
      Depth -= Tok.isOneOf(tok::l_square, tok::l_paren);
    else if (Tok.isNot(tok::kw_const))
      return Index;
  }
  return 0;
}

/// Consumes `: SEMANTIC`, `: register(...)` or `: packoffset(...)`.
void TokenRewriter::consumeAnnotation(NameAnnotations &Result) {
  const Token &Name = Cursor[1];
  Cursor += 2;
  if (Cursor->isNot(tok::l_paren)) {
    Result.Semantic = getIdentifierName(Name);
    return;
  }
  const Token *LParen = Cursor;
  Cursor = skipBalancedBrackets(LParen);
  ArrayRef<Token> Arguments(LParen + 1, std::max(LParen + 1, Cursor - 1));
  if (getIdentifierName(Name).equals_insensitive("register"))
    parseRegister(Arguments, Name.getLocation(), Profile, PP, Result);
  else if (getIdentifierName(Name).equals_insensitive("packoffset"))
    parsePackOffset(Arguments, Name.getLocation(), PP, Result);
  // `read` and `write` qualify ray payload fields, which only other stages use.
  else if (getIdentifierName(Name) != "read" &&
           getIdentifierName(Name) != "write")
    report(Diags, Name.getLocation(), Diag::UnknownAnnotation)
        << getIdentifierName(Name);
}

void TokenRewriter::consumeColon() {
  if (unsigned &ExpectedColons = Levels.back().ExpectedColons) {
    --ExpectedColons;
    copyToken();
  } else if (Cursor[1].isOneOf(tok::identifier, tok::kw_register)) {
    consumeAnnotation(
        Annotations.Names[Output[findDeclaredNameIndex()].getLocation()]);
  } else {
    copyToken();
  }
}

void TokenRewriter::consumeBufferBlockHead() {
  BufferBlock Block{.Location = Cursor->getLocation(),
                    .IsTextureBuffer = Cursor->is(tok::kw_tbuffer),
                    .ParentIndex = Levels.back().BlockIndex};
  if ((++Cursor)->is(tok::identifier)) {
    Block.Name = getIdentifierName(*Cursor);
    Block.Location = Cursor++->getLocation();
  }
  while (Cursor->is(tok::colon) && isIdentifierOrKeyword(Cursor[1]))
    consumeAnnotation(Annotations.Names[Block.Location]);
  if (Block.Name.empty() || Cursor->isNot(tok::l_brace)) {
    report(Diags, Cursor->getLocation(), Diag::ExpectedBufferBlockHead)
        << (Block.IsTextureBuffer ? "tbuffer" : "cbuffer");
    return;
  }
  if (Output.back().is(tok::r_square))
    emitBlockTypedef(Block);
  ++Cursor;
  PendingModifiers = Modifiers::None;
  Levels.push_back(
      {.BlockIndex = Annotations.Blocks.size(), .IsBufferBlock = true});
  Annotations.Blocks.push_back(Block);
}

void TokenRewriter::consumeClosingBracket() {
  bool ClosesBlock = Levels.back().IsBufferBlock && Cursor->is(tok::r_brace);
  if (Levels.size() > 1)
    Levels.pop_back();
  if (ClosesBlock)
    ++Cursor;
  else
    copyToken();
}

void TokenRewriter::consumeToken() {
  switch (Cursor->getKind()) {
  case tok::identifier:
    return consumeIdentifier();
  case tok::numeric_constant:
    return consumeNumber();
  case tok::period:
    return consumeMemberAccess();
  case tok::colon:
    return consumeColon();
  case tok::kw_unsigned:
    return consumeUnsigned();
  case tok::kw_template:
    return consumeTemplateKeyword();
  case tok::kw_cbuffer:
  case tok::kw_tbuffer:
    return consumeBufferBlockHead();
  case tok::kw_struct:
  case tok::kw_class:
  case tok::kw_enum:
    return consumeTagKeyword();
  case tok::question:
  case tok::kw_case:
  case tok::kw_default:
    ++Levels.back().ExpectedColons;
    return copyToken();
  case tok::semi:
    Levels.back().ExpectedColons = 0;
    return copyToken();
  case tok::l_square:
    if (consumeAttributes())
      return;
    [[fallthrough]];
  case tok::l_paren:
  case tok::l_brace:
    Levels.push_back({.BlockIndex = Output.size() > 1 && Output.end()[-2].is(
                                                             tok::kw_namespace)
                                        ? Levels.back().BlockIndex
                                        : std::nullopt,
                      .IsRecord = Cursor == RecordBrace});
    return copyToken();
  case tok::r_square:
  case tok::r_paren:
  case tok::r_brace:
    return consumeClosingBracket();
  case tok::kw_static:
    return consumeStatic();
  case tok::kw_volatile:
    // `volatile` has no effect in HLSL.
    ++Cursor;
    return;
  case tok::kw_asm:
  case tok::kw_catch:
  case tok::kw_char:
  case tok::kw_const_cast:
  case tok::kw_delete:
  case tok::kw_dynamic_cast:
  case tok::kw_explicit:
  case tok::kw_friend:
  case tok::kw_goto:
  case tok::kw_long:
  case tok::kw_mutable:
  case tok::kw_new:
  case tok::kw_private:
  case tok::kw_protected:
  case tok::kw_public:
  case tok::kw_reinterpret_cast:
  case tok::kw_short:
  case tok::kw_signed:
  case tok::kw_static_cast:
  case tok::kw_throw:
  case tok::kw_try:
  case tok::kw_union:
  case tok::kw_virtual:
    report(Diags, Cursor->getLocation(), Diag::ReservedKeyword)
        << getIdentifierName(*Cursor);
    return copyToken();
  default:
    return copyToken();
  }
}

std::vector<Token> TokenRewriter::run() {
  while (Cursor->isNot(tok::eof))
    consumeToken();
  for (const BracketLevel &Level : Levels)
    if (Level.IsBufferBlock)
      report(Diags, Annotations.Blocks[*Level.BlockIndex].Location,
             Diag::UnterminatedBufferBlock)
          << Annotations.Blocks[*Level.BlockIndex].Name;
  Output.insert(Output.end(), EOFTokenCount, *Cursor);
  return std::move(Output);
}

std::vector<Token> dxfold::rewriteTokens(ArrayRef<Token> Tokens,
                                         StringRef Profile,
                                         const ShaderOptions &Options,
                                         Preprocessor &PP,
                                         AnnotationTable &Annotations) {
  return TokenRewriter(Tokens, Profile, Options, PP, Annotations).run();
}
