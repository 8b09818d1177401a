//===- Effects.cpp - Removes effect syntax --------------------------------===//

#include "Lex/Effects.h"
#include "Basic/SourceDiagnostics.h"
#include "Lex/TokenUtils.h"
#include "llvm/ADT/STLExtras.h"

using namespace clang;
using namespace dxfold;

/// Whether the declaration at \p Cursor declares an effect object or a
/// subobject.
static bool isEffectObjectStart(
    const Token *Cursor,
    const llvm::SmallPtrSetImpl<const IdentifierInfo *> &UserTypes) {
  static constexpr llvm::StringLiteral EffectTypes[] = {
      "technique", "technique10", "technique11", "fxgroup", "BlendState",
      "DepthStencilState", "RasterizerState", "DepthStencilView",
      "RenderTargetView", "VertexShader", "PixelShader", "GeometryShader",
      "HullShader", "DomainShader", "ComputeShader", "string", "texture",
      // The subobjects of a ray-tracing library.
      "GlobalRootSignature", "LocalRootSignature",
      "ProceduralPrimitiveHitGroup", "RaytracingPipelineConfig",
      "RaytracingPipelineConfig1", "RaytracingShaderConfig",
      "StateObjectConfig", "SubobjectToExportsAssociation", "TriangleHitGroup"};
  while (Cursor->isOneOf(tok::kw_const, tok::kw_static))
    ++Cursor;
  return isIdentifierOrKeyword(*Cursor) &&
         Cursor[1].isOneOf(tok::identifier, tok::l_brace) &&
         !UserTypes.contains(Cursor->getIdentifierInfo()) &&
         Cursor[2].isNot(tok::l_paren) &&
         llvm::any_of(EffectTypes, [&](StringRef Type) {
           return Type.starts_with("technique")
                      ? getIdentifierName(*Cursor).equals_insensitive(Type)
                      : getIdentifierName(*Cursor) == Type;
         });
}

/// Returns the end of `< type name = value; ... >`, or null if \p LAngle opens
/// template arguments.
static const Token *findAnnotationEnd(const Token *LAngle) {
  if (!isIdentifierOrKeyword(LAngle[1]) || skipTemplateArguments(LAngle))
    return nullptr;
  const Token *End = skipBalancedBrackets(LAngle);
  return End[-1].is(tok::greater) && End[-2].is(tok::semi) ? End : nullptr;
}

namespace {
/// Collects the token ranges of effect syntax in file-scope declarations. It
/// skips the bodies of functions and structs.
class EffectSyntaxFinder {
public:
  /// Returns the start of the next declaration.
  const Token *consumeDeclaration(const Token *Begin);

  SmallVector<TokenRange> Ranges;

private:
  const Token *dropRange(const Token *Begin, const Token *End) {
    Ranges.emplace_back(Begin, End);
    return End;
  }
  const Token *dropEffectObject(const Token *Begin);

  /// The names of structs and typedefs, which may shadow effect types.
  llvm::SmallPtrSet<const IdentifierInfo *, 32> UserTypes;
};
} // namespace

const Token *EffectSyntaxFinder::dropEffectObject(const Token *Begin) {
  const Token *Cursor = Begin;
  while (!Cursor->isOneOf(tok::semi, tok::eof, tok::l_brace))
    Cursor = Cursor->is(tok::less) ? skipBalancedBrackets(Cursor) : Cursor + 1;
  return dropRange(
      Begin, Cursor->is(tok::l_brace) ? skipBalancedBrackets(Cursor) : Cursor);
}

const Token *EffectSyntaxFinder::consumeDeclaration(const Token *Begin) {
  if (isEffectObjectStart(Begin, UserTypes))
    return dropEffectObject(Begin);

  bool IsScope = false;
  bool HasBody = getIdentifierName(*Begin) == "interface",
       InInitializer = false;
  for (const Token *Cursor = Begin;;) {
    switch (Cursor->getKind()) {
    case tok::eof:
      return Cursor;
    case tok::semi:
      if (Begin->is(tok::kw_typedef) && Cursor[-1].is(tok::identifier))
        UserTypes.insert(Cursor[-1].getIdentifierInfo());
      return Cursor + 1;
    case tok::r_brace:
      return Cursor + 1;
    case tok::kw_struct:
    case tok::kw_class:
    case tok::kw_enum:
      if (Cursor[1].is(tok::identifier))
        UserTypes.insert(Cursor[1].getIdentifierInfo());
      HasBody = true;
      break;
    case tok::kw_namespace:
    case tok::kw_cbuffer:
    case tok::kw_tbuffer:
      IsScope = true;
      break;
    case tok::kw_register:
      Cursor = Cursor[1].is(tok::l_paren) ? skipBalancedBrackets(Cursor + 1)
                                          : Cursor + 1;
      continue;
    case tok::l_paren:
      HasBody = true;
      [[fallthrough]];
    case tok::l_square:
      Cursor = skipBalancedBrackets(Cursor);
      continue;
    case tok::equal:
      if (getIdentifierName(Cursor[1]) == "sampler_state" &&
          Cursor[2].is(tok::l_brace)) {
        Cursor = dropRange(Cursor, skipBalancedBrackets(Cursor + 2));
        continue;
      }
      InInitializer = true;
      break;
    case tok::less:
      if (const Token *End =
              InInitializer ? nullptr : findAnnotationEnd(Cursor)) {
        Cursor = dropRange(Cursor, End);
        continue;
      }
      break;
    case tok::l_brace:
      if (IsScope)
        return Cursor + 1;
      if (HasBody)
        return skipBalancedBrackets(Cursor);
      Cursor = InInitializer ? skipBalancedBrackets(Cursor)
                             : dropRange(Cursor, skipBalancedBrackets(Cursor));
      continue;
    default:
      break;
    }
    ++Cursor;
  }
}

void dxfold::dropEffectSyntax(std::vector<Token> &Tokens,
                              DiagnosticsEngine &Diags) {
  EffectSyntaxFinder Finder;
  for (const Token *Cursor = Tokens.data(); Cursor->isNot(tok::eof);)
    Cursor = Finder.consumeDeclaration(Cursor);
  for (auto [Begin, End] : Finder.Ranges)
    // Strings and subobjects have initializers. They are not deprecated, so
    // they get no warning.
    if (!isIdentifierOrKeyword(*Begin) ||
        std::find_if(Begin, End, [](const Token &Tok) {
          return Tok.isOneOf(tok::equal, tok::l_brace, tok::less);
        })->isNot(tok::equal))
      report(Diags, Begin->getLocation(), Diag::IgnoredEffectSyntax);
  eraseTokenRanges(Tokens, Finder.Ranges);
}
