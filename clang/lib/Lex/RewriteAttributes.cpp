//===- RewriteAttributes.cpp - Rewrites attributes to clang::annotate -----===//

#include "Basic/SourceDiagnostics.h"
#include "Lex/RewriterImpl.h"

using namespace clang;
using namespace dxfold;

/// Emits `[[clang::annotate("name", arguments...)]]`. Cursor is at the last
/// token of the name, and \p End is the token after the arguments.
void TokenRewriter::emitAnnotateAttribute(const AttributeInfo &Info,
                                          const Token *End) {
  insertToken(tok::l_square);
  insertToken(tok::l_square);
  insertIdentifier("clang");
  insertToken(tok::coloncolon);
  insertIdentifier("annotate");
  insertToken(tok::l_paren);
  insertToken(tok::string_literal);
  PP.CreateString(("\"" + Info.Name + "\"").str(), Output.back());
  Output.back().setLocation(Cursor->getLocation());

  if (End - Cursor > 3 &&
      Info.ArgumentType != AttributeArgumentType::Unparsed) {
    insertToken(tok::comma);
    // Modifiers before the attribute apply to its subject, not its arguments.
    Modifiers SubjectModifiers =
        std::exchange(PendingModifiers, Modifiers::None);
    Levels.emplace_back();
    for (Cursor += 2; Cursor < End - 1;)
      consumeToken();
    Levels.pop_back_n(Levels.size() > 1);
    PendingModifiers = SubjectModifiers;
  }
  insertToken(tok::r_paren);
  insertToken(tok::r_square);
  insertToken(tok::r_square);
}

/// C++ allows an attribute only at the start of a declaration or directly after
/// the declared name. Returns the nearer position as an index into Output.
size_t
TokenRewriter::findDeclarationAttributeIndex(const Token &Subject) const {
  if (!isIdentifierOrKeyword(Subject))
    return findDeclaredNameIndex() + 1;
  size_t Index = findLastTypeStart();
  while (isStorageOrQualifier(Output[Index - 1]))
    --Index;
  return Index;
}

/// Whether the attribute \p Info can apply to the construct that starts with \p
/// Subject. The subject of a declaration attribute is checked after parsing.
static bool isPossibleSubject(const AttributeInfo &Info, const Token &Subject) {
  bool IsLoop = Subject.isOneOf(tok::kw_for, tok::kw_while, tok::kw_do);
  bool IsBranch = Subject.isOneOf(tok::kw_if, tok::kw_switch);
  return IsLoop == (Info.Subject == AttributeSubject::Loop) &&
         IsBranch == (Info.Subject == AttributeSubject::Branch);
}

/// Consumes `name`, `scope::name` and any arguments. \p Subject is the token
/// after all adjacent attributes.
void TokenRewriter::consumeAttribute(const Token &Subject,
                                     bool InDoubleBrackets) {
  SmallString<32> Name = getIdentifierName(*Cursor);
  if (Cursor[1].is(tok::coloncolon) && isIdentifierOrKeyword(Cursor[2]))
    Name.append({"::", getIdentifierName(*(Cursor += 2))});
  SourceLocation Loc = Cursor->getLocation();
  const Token *End = Cursor[1].is(tok::l_paren)
                         ? skipBalancedBrackets(Cursor + 1)
                         : Cursor + 1;
  const AttributeInfo *Info = findAttributeInfo(Name);
  bool IsForVulkan = Name.starts_with("vk::");

  if (IsForVulkan ? !Target.HasVulkanNamespace
                  : Info && Info->Kind == AttributeKind::Ignored) {
    // The attribute has no effect on this target.
  } else if (!Info) {
    if (IsForVulkan)
      report(Diags, Loc, Diag::UnsupportedVulkanAttribute) << Name;
    else if (!InDoubleBrackets)
      report(Diags, Loc, Diag::UnknownAttribute) << Name;
  } else if (!isPossibleSubject(*Info, Subject) ||
             Output.back().isOneOf(tok::kw_struct, tok::kw_class,
                                   tok::kw_enum)) {
    reportInvalidSubject(Diags, Loc, *Info);
  } else {
    size_t OriginalSize = Output.size();
    size_t Index = Info->appliesToStatement()
                       ? OriginalSize
                       : findDeclarationAttributeIndex(Subject);
    emitAnnotateAttribute(*Info, End);
    std::rotate(Output.begin() + Index, Output.begin() + OriginalSize,
                Output.end());
  }
  Cursor = std::max(Cursor, End);
}

/// An identifier cannot follow a subscript or an array bound, which
/// distinguishes both from an attribute in single brackets.
bool TokenRewriter::consumeAttributes() {
  bool InDoubleBrackets = Cursor[1].is(tok::l_square);
  if (!InDoubleBrackets &&
      (!isIdentifierOrKeyword(Cursor[1]) ||
       (Cursor != AttributeEnd &&
        Output.back().isOneOf(tok::identifier, tok::r_square))))
    return false;
  const Token *Subject = Cursor;
  while (Subject->is(tok::l_square))
    Subject = skipBalancedBrackets(Subject);
  // In `float f()[N] {`, the brackets belong to the return type.
  bool AppliesToBlock = Subject->is(tok::l_brace) &&
                        (Output.back().isNot(tok::r_paren) ||
                         findAttributeInfo(getIdentifierName(Cursor[1])));
  if (!InDoubleBrackets && !isIdentifierOrKeyword(*Subject) && !AppliesToBlock)
    return false;

  for (const Token *End = skipBalancedBrackets(Cursor); Cursor < End;) {
    if (isIdentifierOrKeyword(*Cursor))
      consumeAttribute(*Subject, InDoubleBrackets);
    else
      ++Cursor;
  }
  AttributeEnd = Cursor;
  return true;
}

void TokenRewriter::emitBlockTypedef(const BufferBlock &Block) {
  insertToken(tok::kw_typedef);
  insertToken(tok::kw_int);
  insertIdentifier(
      (BufferBlockTypedefPrefix + Twine(Annotations.Blocks.size())).str());
  Output.back().setLocation(Block.Location);
  insertToken(tok::semi);
}
