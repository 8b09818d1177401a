//===- Preprocess.cpp - Preprocessor setup and token collection -----------===//

#include "Parse/Preprocess.h"
#include "Lex/TokenUtils.h"
#include "Model/VulkanInfo.h"
#include "Parse/InputLimits.h"
#include "Support/PhaseScope.h"
#include "clang/Basic/MacroBuilder.h"
#include "clang/Frontend/PreprocessorOutputOptions.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/LiteralSupport.h"

using namespace clang;
using namespace dxfold;

namespace {
/// `#pragma pack_matrix(row_major)`
class PackMatrixPragmaHandler : public PragmaHandler {
public:
  explicit PackMatrixPragmaHandler(AnnotationTable &Annotations)
      : PragmaHandler("pack_matrix"), Annotations(Annotations) {}

  void HandlePragma(Preprocessor &PP, PragmaIntroducer, Token &Tok) override {
    SourceLocation Loc = Tok.getLocation();
    if (PP.Lex(Tok); Tok.is(tok::l_paren))
      PP.Lex(Tok);
    if (getIdentifierName(Tok) == "row_major")
      Annotations.MatrixPragmas.emplace_back(Loc, Modifiers::RowMajor);
    else if (getIdentifierName(Tok) == "column_major")
      Annotations.MatrixPragmas.emplace_back(Loc, Modifiers::ColumnMajor);
    else
      report(PP.getDiagnostics(), Loc, Diag::ExpectedPackMatrixOrientation);
  }

private:
  AnnotationTable &Annotations;
};

/// `#pragma dxc diagnostic push`, `pop`, or `ignored "-Wconversion"`
class DiagnosticPragmaHandler : public PragmaHandler {
public:
  explicit DiagnosticPragmaHandler(DiagnosticReporter &Reporter)
      : PragmaHandler("diagnostic"), Reporter(Reporter) {}

  void HandlePragma(Preprocessor &PP, PragmaIntroducer, Token &Tok) override {
    SourceLocation Loc = Tok.getLocation();
    PP.LexUnexpandedToken(Tok);
    StringRef Command = getIdentifierName(Tok);
    std::string Option;
    if (Command == "push")
      Reporter.pushState();
    else if (Command == "pop")
      Reporter.popState(Loc);
    else if (!Command.empty() &&
             PP.LexStringLiteral(Tok, Option, "pragma diagnostic",
                                 /*AllowMacroExpansion=*/false))
      Reporter.setLevel(
          Loc, StringRef(Option).substr(2),
          Command == "ignored"   ? DiagnosticReporter::Level::Ignored
          : Command == "warning" ? DiagnosticReporter::Level::Remark
                                 : DiagnosticReporter::Level::Error);
  }

private:
  DiagnosticReporter &Reporter;
};

/// Adds a note if a missing include is one of the headers that DXC embeds.
class BuiltInHeaderCallbacks : public PPCallbacks {
public:
  explicit BuiltInHeaderCallbacks(DiagnosticsEngine &Diags) : Diags(Diags) {}

  void InclusionDirective(SourceLocation Loc, const Token &, StringRef Name,
                          bool, CharSourceRange, OptionalFileEntryRef File,
                          StringRef, StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    if (!File && (Name.starts_with("vk/") || Name.starts_with("dx/") ||
                  Name == "vector_utils"))
      report(Diags, Loc, Diag::UnsupportedBuiltInHeader);
  }

private:
  DiagnosticsEngine &Diags;
};
} // namespace

static std::string buildPredefines(const CompileOptions &Options) {
  std::string Text;
  llvm::raw_string_ostream Stream(Text);
  MacroBuilder Macros(Stream);
  // Shaders test these macros to select an HLSL dialect.
  Macros.defineMacro("__hlsl_dx_compiler");
  Macros.defineMacro("__DXC_VERSION_MAJOR", "1");
  Macros.defineMacro("__DXC_VERSION_MINOR", "9");
  Macros.defineMacro("__DXC_VERSION_RELEASE", "0");
  Macros.defineMacro("__DXC_VERSION_COMMITS", "0");
  Macros.defineMacro("__dxfold");
  Macros.defineMacro("__HLSL_VERSION", Twine(Options.LanguageVersion));
  static constexpr std::pair<const char *, unsigned> Stages[] = {
      {"PIXEL", 0},   {"VERTEX", 1}, {"GEOMETRY", 2},
      {"HULL", 3},    {"DOMAIN", 4}, {"COMPUTE", 5},
      {"LIBRARY", 6}, {"MESH", 13},  {"AMPLIFICATION", 14}};
  for (auto [Name, StageValue] : Stages)
    Macros.defineMacro(Twine("__SHADER_STAGE_") + Name, Twine(StageValue));
  Macros.defineMacro("__SHADER_TARGET_STAGE",
                     Twine(unsigned(getStageInfo(Options.Stage).DXILKind)));
  Macros.defineMacro("__SHADER_TARGET_MAJOR",
                     Twine(unsigned(Options.Shader.Model.Major)));
  Macros.defineMacro("__SHADER_TARGET_MINOR",
                     Twine(unsigned(Options.Shader.Model.Minor)));

  if (getTargetInfo(Options.Shader).HasVulkanNamespace) {
    Macros.append("using namespace __vulkan;");
    // The constants are not in the library, so that a shader can reopen the
    // namespace.
    Macros.append("namespace vk { static const uint CrossDeviceScope = 0, "
                  "DeviceScope = 1, WorkgroupScope = 2, SubgroupScope = 3, "
                  "InvocationScope = 4, QueueFamilyScope = 5; }");
    Macros.defineMacro("__spirv__");
    Macros.defineMacro("__SPIRV_MAJOR_VERSION__", "1");
    Macros.defineMacro("__SPIRV_MINOR_VERSION__",
                       Twine(Options.Shader.Vulkan.MinorVersion));
  }

  for (StringRef Define : Options.Defines) {
    auto [Name, Value] = Define.split('=');
    Macros.defineMacro(Name, Define.contains('=') ? Value : "1");
  }
  for (const std::string &File : Options.ForcedIncludes)
    Macros.append("#include \"" + File + '"');
  return Text;
}

void dxfold::initializePreprocessor(ClangInstance &Clang) {
  Clang.PP.setPredefines(buildPredefines(Clang.Options));
  limitIncludes(Clang.PP);
  Clang.PP.addPPCallbacks(
      std::make_unique<BuiltInHeaderCallbacks>(Clang.Diags));
}

void dxfold::printPreprocessedSource(ClangInstance &Clang,
                                     raw_ostream &Stream) {
  // The printer keeps each pragma that has no handler. It expands the macros in
  // them, as `pack_matrix` needs, if MicrosoftExt is set when it starts.
  struct RestoreOptionsCallbacks : PPCallbacks {
    explicit RestoreOptionsCallbacks(LangOptions &Options) : Options(Options) {}
    void FileChanged(SourceLocation, FileChangeReason,
                     SrcMgr::CharacteristicKind, FileID) override {
      Options.MicrosoftExt = false;
    }
    LangOptions &Options;
  };
  Clang.LangOptions.MicrosoftExt = true;
  Clang.PP.addPPCallbacks(
      std::make_unique<RestoreOptionsCallbacks>(Clang.LangOptions));
  PreprocessorOutputOptions Options;
  Options.ShowCPP = Options.UseLineDirectives = true;
  DoPrintPreprocessedInput(Clang.PP, &Stream, Options);
}

std::vector<Token> dxfold::lexAllTokens(ClangInstance &Clang) {
  PhaseScope Scope("preprocess");
  Clang.PP.AddPragmaHandler(new PackMatrixPragmaHandler(Clang.Annotations));
  Clang.PP.AddPragmaHandler("dxc", new DiagnosticPragmaHandler(Clang.Reporter));
  TokenLimitChecker Limits(Clang.Diags);
  Clang.PP.EnterMainSourceFile();
  std::vector<Token> Tokens;
  Token Tok;
  for (Clang.PP.Lex(Tok); Tok.isNot(tok::eof) && Limits.checkTokenLimits(Tok);
       Clang.PP.Lex(Tok))
    if (!Tok.isAnnotation())
      Tokens.push_back(Tok);
  Tokens.insert(Tokens.end(), EOFTokenCount, Tok);
  return Tokens;
}

std::optional<LocatedText> dxfold::expandMacroToString(ClangInstance &Clang,
                                                       StringRef Name) {
  Preprocessor &PP = Clang.PP;
  const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(Name));
  if (!Macro || !Macro->isObjectLike()) {
    report(Clang.Diags, Macro ? Macro->getDefinitionLoc() : SourceLocation(),
           Diag::ExpectedStringMacro)
        << Name;
    return std::nullopt;
  }
  SmallVector<Token, 16> ExpandedTokens;
  auto InputTokens = std::make_unique<Token[]>(2);
  for (unsigned I : {0, 1}) {
    InputTokens[I].startToken();
    InputTokens[I].setLocation(Macro->getDefinitionLoc());
  }
  InputTokens[0].setKind(tok::identifier);
  InputTokens[0].setIdentifierInfo(PP.getIdentifierInfo(Name));
  InputTokens[1].setKind(tok::eof);
  PP.EnterTokenStream(std::move(InputTokens), 2,
                      /*DisableMacroExpansion=*/false,
                      /*IsReinject=*/false);
  for (Token Tok; PP.Lex(Tok), Tok.isNot(tok::eof);)
    ExpandedTokens.push_back(Tok);
  if (!ExpandedTokens.empty() &&
      llvm::all_of(ExpandedTokens, [](const Token &Tok) {
        return Tok.is(tok::string_literal);
      }))
    return LocatedText{
        StringLiteralParser(ExpandedTokens, PP).GetString().str(),
        Macro->getDefinitionLoc()};
  // The quotes are optional.
  LocatedText UnquotedText{"", Macro->getDefinitionLoc()};
  for (const Token &Tok : ExpandedTokens)
    UnquotedText.Text +=
        (Tok.hasLeadingSpace() ? " " : "") + PP.getSpelling(Tok);
  return UnquotedText;
}
