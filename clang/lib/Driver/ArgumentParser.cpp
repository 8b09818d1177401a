//===- ArgumentParser.cpp - Matches arguments to options ------------------===//

#include "Driver/ArgumentParser.h"
#include "Driver/OptionIDs.h"
#include "Support/DiagnosticTable.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::opt;
using namespace dxfold;

namespace {
#define OPTTABLE_STR_TABLE_CODE
#include "Driver/Options.inc"
#undef OPTTABLE_STR_TABLE_CODE
#define OPTTABLE_PREFIXES_TABLE_CODE
#include "Driver/Options.inc"
#undef OPTTABLE_PREFIXES_TABLE_CODE

constexpr OptTable::Info OptionInfoTable[] = {
#define OPTION(...) LLVM_CONSTRUCT_OPT_INFO(__VA_ARGS__),
#include "Driver/Options.inc"
#undef OPTION
};

struct OptionTable : GenericOptTable {
  OptionTable()
      : GenericOptTable(OptionStrTable, OptionPrefixesTable, OptionInfoTable) {}
};
} // namespace

void dxfold::splitArguments(StringRef Text, StringSaver &Saver,
                            SmallVectorImpl<const char *> &Arguments,
                            bool MarkLineEnds) {
  if (Text.contains('\0'))
    return Arguments.push_back(nullptr);
  SmallString<256> EscapedText;
  for (auto [Index, C] : enumerate(Text))
    EscapedText.append(
        C == '\\' && !Text.substr(Index + 1).starts_with('"') ? 2 : 1, C);
  cl::TokenizeGNUCommandLine(EscapedText, Saver, Arguments, MarkLineEnds);
}

void dxfold::printHelp(raw_ostream &Stream) {
  OptionTable().printHelp(
      Stream, "clang-dxc -T <profile> [options] <shader>",
      "dxfold, an HLSL compiler that accepts dxc's arguments",
      /*ShowHidden=*/false, /*ShowAllAliases=*/false);
}

static bool isAbsoluteFilePath(StringRef Text) {
  return Text.starts_with("/") && sys::fs::is_regular_file(Text);
}

/// Splits each argument that holds both an option and its value, such as "-HV
/// 2021", which programs that call DXC often pass.
static SmallVector<const char *, 32>
separateOptionValues(const OptionTable &Table, ArrayRef<const char *> Arguments,
                     StringSaver &Saver) {
  SmallVector<const char *, 32> Result;
  for (const char *Argument : Arguments) {
    Result.push_back(Argument);
    auto [Name, Value] = StringRef(Argument).split(' ');
    if (Name == Argument || isAbsoluteFilePath(Argument))
      continue;
    const char *Pair[] = {Saver.save(Name).data(),
                          Saver.save(Value.ltrim(' ')).data()};
    unsigned Index = 0;
    InputArgList Args(std::begin(Pair), std::end(Pair));
    if (!Table.ParseOneArg(Args, Index) || Index != std::size(Pair))
      continue;
    Result.back() = Pair[0];
    if (*Pair[1])
      Result.push_back(Pair[1]);
  }
  return Result;
}

/// Scores how closely an option with a joined value, such as /Engine/a.hlsl,
/// resembles an absolute path. Zero means that it cannot be the input path.
static unsigned getPathScore(const Arg &A, StringRef Text) {
  if (!Text.starts_with("/") || Text == A.getSpelling() ||
      A.getNumValues() != 1)
    return 0;
  const Option &Opt = A.getOption();
  StringRef Name = Opt.matches(OPT_define) ? Text.split('=').first : Text;
  bool HasDirectory = Name.drop_front().contains('/');
  std::string Extension = sys::path::extension(Name).lower();
  bool HasPathValue = Opt.matches(OPT_output_files) ||
                      Opt.matches(OPT_include_directory) ||
                      Opt.matches(OPT_forced_include);
  if (!HasPathValue)
    return HasDirectory || !Extension.empty() ? 4 : 0;
  if (is_contained({".hlsl", ".fx", ".usf", ".compute"}, Extension))
    return 3;
  return HasDirectory ? 1 + !Extension.empty() : 0;
}

static Error checkArgument(const Arg &A, StringRef Text) {
  const Option &Opt = A.getOption();
  if (Opt.matches(OPT_UNKNOWN))
    return createError({Diag::UnknownArgument, Text});
  if (Opt.matches(OPT_INPUT) && Text.starts_with("@"))
    return createError({Diag::ResponseFileNotFound, Text.drop_front()});
  if (Opt.matches(OPT_output_files) && A.containsValue(""))
    return createError({Diag::OptionRequiresValue, Text});
  if (Opt.matches(OPT_unsupported) || Opt.matches(OPT_unsupported_value))
    return createError({Diag::UnsupportedOption, Text});
  return Error::success();
}

/// A slash also starts an option, so /Data/a.hlsl could be /D with a value. It
/// is the input if that file exists, or if there is no other input, because the
/// source of a library call need not exist on disk.
static Expected<InputArgList> buildArgList(const OptionTable &Table,
                                           ArrayRef<const char *> Arguments) {
  InputArgList Args(Arguments.begin(), Arguments.end());
  auto CreateInput = [&](unsigned Index) {
    return std::make_unique<Arg>(Table.getOption(OPT_INPUT), Arguments[Index],
                                 Index, Arguments[Index]);
  };
  SmallVector<std::unique_ptr<Arg>, 32> ParsedArgs;
  for (unsigned Index = 0; Index < Arguments.size();) {
    StringRef Text = Arguments[Index];
    if (Text.empty())
      ++Index;
    else if (isAbsoluteFilePath(Text))
      ParsedArgs.push_back(CreateInput(Index++));
    else if (!ParsedArgs.emplace_back(Table.ParseOneArg(Args, Index)))
      return createError({Diag::OptionRequiresValue, Text});
  }

  auto GetScore = [&](const std::unique_ptr<Arg> &A) {
    const Option &Opt = A->getOption();
    return Opt.matches(OPT_INPUT) || Opt.matches(OPT_batch)
               ? UINT_MAX
               : getPathScore(*A, Arguments[A->getIndex()]);
  };
  auto *Input = std::ranges::max_element(ParsedArgs, {}, GetScore);
  if (Input != ParsedArgs.end() &&
      !is_contained({0u, UINT_MAX}, GetScore(*Input)))
    *Input = CreateInput((*Input)->getIndex());

  for (std::unique_ptr<Arg> &A : ParsedArgs) {
    if (Error Err = checkArgument(*A, Arguments[A->getIndex()]))
      return Err;
    Args.append(A.release());
  }
  return Args;
}

Expected<InputArgList> dxfold::parseArguments(ArrayRef<const char *> Arguments,
                                              StringSaver &Saver,
                                              vfs::FileSystem &FS) {
  SmallVector<const char *, 32> ExpandedArgs(Arguments);
  if (Error Err =
          cl::ExpansionContext(Saver.getAllocator(), splitArguments, &FS)
              .expandResponseFiles(ExpandedArgs))
    return Err;
  if (is_contained(ExpandedArgs, nullptr))
    return createError(Diag::ResponseFileContainsNul);
  // Each Arg of the result refers to the table.
  static const OptionTable Table;
  return buildArgList(Table, separateOptionValues(Table, ExpandedArgs, Saver));
}
