//===- BindingParser.cpp - Parses register and packoffset -----------------===//

#include "Lex/BindingParser.h"
#include "Basic/SourceDiagnostics.h"
#include "Lex/TokenUtils.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace dxfold;

/// Returns the number after \p Prefix in an identifier such as `space3`.
static std::optional<uint32_t> parseNumericSuffix(StringRef Prefix,
                                                  const Token &Tok) {
  StringRef Name = getIdentifierName(Tok);
  uint32_t Number = 0;
  if (!Name.consume_front_insensitive(Prefix) || Name.getAsInteger(10, Number))
    return std::nullopt;
  return Number;
}

/// Consumes `t3`; `t3[2]`, which means t5; or `t`, which means t0.
static bool consumeRegisterSlot(ArrayRef<Token> &Tokens, Preprocessor &PP,
                                RegisterAnnotation &Register) {
  StringRef Letter = getIdentifierName(Tokens[0]).take_front();
  std::optional<uint32_t> Number = getIdentifierName(Tokens[0]).size() == 1
                                       ? 0
                                       : parseNumericSuffix(Letter, Tokens[0]);
  if (!Number || !StringRef("bcistu").contains_insensitive(Letter))
    return false;
  Register.Letter = llvm::toLower(Letter[0]);
  Register.Number = *Number;
  Tokens = Tokens.drop_front();
  uint32_t Offset = 0;
  if (Tokens.size() >= 3 && Tokens[0].is(tok::l_square) &&
      Tokens[2].is(tok::r_square) &&
      !StringRef(PP.getSpelling(Tokens[1])).getAsInteger(0, Offset)) {
    Register.Number += Offset;
    Tokens = Tokens.drop_front(3);
  }
  return true;
}

void dxfold::parseRegister(ArrayRef<Token> Arguments, SourceLocation Loc,
                           StringRef Profile, Preprocessor &PP,
                           NameAnnotations &Result) {
  RegisterAnnotation Register{.Location = Loc};
  StringRef RegisterProfile;
  if (Arguments.size() >= 3 && Arguments[1].is(tok::comma) &&
      getIdentifierName(Arguments[0]).substr(1).starts_with("s")) {
    RegisterProfile = getIdentifierName(Arguments[0]);
    Arguments = Arguments.drop_front(2);
  }
  bool IsValid = !Arguments.empty();
  bool HasUnparsedSubscript = false;
  if (IsValid && consumeRegisterSlot(Arguments, PP, Register) &&
      !Arguments.empty()) {
    HasUnparsedSubscript = Arguments[0].is(tok::l_square);
    IsValid = Arguments.size() == 2 && Arguments[0].is(tok::comma);
    Arguments = Arguments.drop_front();
  }
  if (IsValid && !Arguments.empty()) {
    std::optional<uint32_t> Space = parseNumericSuffix("space", Arguments[0]);
    IsValid = Space && Arguments.size() == 1;
    Register.Space = Space.value_or(0);
    Register.HasSpace = true;
  }
  if (!IsValid && HasUnparsedSubscript) {
    report(PP.getDiagnostics(), Loc, Diag::UnsupportedRegisterSubscript);
  } else if (!IsValid) {
    report(PP.getDiagnostics(), Loc, Diag::ExpectedRegister);
  } else if (RegisterProfile.empty()) {
    Result.Registers.push_back(Register);
  } else if (Profile.starts_with(RegisterProfile)) {
    // The first register of a class is used, so a profile-specific register
    // must precede the others.
    Result.Registers.insert(Result.Registers.begin(), Register);
  }
}

void dxfold::parsePackOffset(ArrayRef<Token> Arguments, SourceLocation Loc,
                             Preprocessor &PP, NameAnnotations &Result) {
  constexpr uint32_t RowBytes = 16, ComponentBytes = 4;
  std::optional<uint32_t> Row;
  size_t Component = 0;
  if (Arguments.size() == 1 ||
      (Arguments.size() == 3 && Arguments[1].is(tok::period)))
    Row = getIdentifierName(Arguments[0]) == "c"
              ? 0
              : parseNumericSuffix("c", Arguments[0]);
  if (Arguments.size() == 3) {
    StringRef Name = getIdentifierName(Arguments[2]);
    Component = Name.size() == 1 ? StringRef("xyzwrgba").find(Name[0])
                                 : StringRef::npos;
  }
  if (!Row || *Row > UINT32_MAX / RowBytes || Component == StringRef::npos)
    report(PP.getDiagnostics(), Loc, Diag::ExpectedPackOffset);
  else
    Result.PackOffset = *Row * RowBytes + Component % 4 * ComponentBytes;
}
