//===- CommandLineTest.cpp - Option parsing -------------------------------===//

#include "Driver/CommandLine.h"
#include "Driver/ArgumentParser.h"
#include <gtest/gtest.h>

using namespace llvm;
using namespace dxfold;
using StringList = std::vector<std::string>;

static CommandLine parseValidArguments(ArrayRef<const char *> Arguments) {
  Expected<CommandLine> Command = CommandLine::parse(Arguments);
  if (Command)
    return std::move(*Command);
  ADD_FAILURE() << toString(Command.takeError());
  return {};
}

static std::string getParseError(ArrayRef<const char *> Arguments,
                                 bool IsLibraryCall = false) {
  return toString(CommandLine::parse(Arguments, IsLibraryCall).takeError());
}

static StringList splitText(StringRef Text) {
  BumpPtrAllocator Allocator;
  StringSaver Saver(Allocator);
  SmallVector<const char *> Arguments;
  splitArguments(Text, Saver, Arguments);
  return {Arguments.begin(), Arguments.end()};
}

TEST(CommandLine, AcceptsEachSpellingOfAValue) {
  CommandLine Command =
      parseValidArguments({"-Tcs_6_0", "a.hlsl", "-D", "A", "-DB", "/D", "C",
                           "/DD", "-D E", "/D   F", "-D ", "G"});
  EXPECT_EQ(Command.Options.Defines,
            (StringList{"A", "B", "C", "D", "E", "F", "G"}));
}

TEST(CommandLine, SplitsAnOptionFromItsValue) {
  CommandLine Command = parseValidArguments(
      {"-T ps_6_6", "-HV 2018", "-E other", "-Fo my shader.dxil",
       "--reflect-json a.json", "-auto-binding-space 3",
       "-force_rootsig_ver rootsig_1_0", "my shader.hlsl"});
  EXPECT_EQ(Command.Options.Profile, "ps_6_6");
  EXPECT_EQ(Command.Options.LanguageVersion, 2018u);
  EXPECT_EQ(Command.Options.EntryName, "other");
  EXPECT_EQ(Command.OutputPaths[OutputKind::Container], "my shader.dxil");
  EXPECT_EQ(Command.OutputPaths[OutputKind::ReflectionJSON], "a.json");
  EXPECT_EQ(Command.Options.Shader.DefaultSpace, 3u);
  EXPECT_TRUE(Command.Options.UseRootSignature10);
  EXPECT_EQ(Command.Options.InputPath, "my shader.hlsl");
}

TEST(CommandLine, KeepsSpacesInsideAValue) {
  CommandLine Command =
      parseValidArguments({"-Tcs_6_0", "a.hlsl", "-DA=1 + 2", "-D B=3 + 4"});
  EXPECT_EQ(Command.Options.Defines, (StringList{"A=1 + 2", "B=3 + 4"}));
  EXPECT_EQ(getParseError({"-Tcs_6_0", "a.hlsl", "-Od -Zi"}),
            "unknown argument '-Od -Zi'");
}

TEST(CommandLine, RecognizesAnAbsoluteSourcePath) {
  for (const char *Path :
       {"/Engine/a.hlsl", "/Engine/Private/A.ush", "/Data/a", "/Textures.hlsl",
        "/Include/a.hlsl", "/Fog/a.usf", "/Game/a.hlsl", "/exports/a.hlsl"}) {
    CompileOptions Options =
        parseValidArguments({"/Iinclude/shared", "/DFILE=a/b.hlsl", Path,
                             "/Tcs_6_0", "/Eother", "/Foout/a.dxil"})
            .Options;
    EXPECT_EQ(Options.InputPath, Path);
    EXPECT_EQ(Options.EntryName, "other");
    EXPECT_EQ(Options.Defines, StringList{"FILE=a/b.hlsl"});
    EXPECT_EQ(Options.IncludeDirectories, StringList{"include/shared"});
  }
}

TEST(CommandLine, PrefersAnUnambiguousInput) {
  CommandLine Command =
      parseValidArguments({"/Tcs_6_0", "/Fcout/a.hlsl", "b.hlsl"});
  EXPECT_EQ(Command.Options.InputPath, "b.hlsl");
  EXPECT_EQ(Command.OutputPaths[OutputKind::Text], "out/a.hlsl");
  EXPECT_EQ(getParseError({"/Tcs_6_0", "/Emain", "/Foa.dxil"}),
            "no input file; try --help");
}

TEST(CommandLine, UsesTheLastOfConflictingOptions) {
  CommandLine Command = parseValidArguments(
      {"-Tcs_6_0", "-Od", "-Zpr", "a.hlsl", "-Tcs_6_5", "-O2", "-Zpc"});
  EXPECT_EQ(Command.Options.Shader.Model, ShaderModel(6, 5));
  EXPECT_EQ(Command.Options.Shader.OptLevel, 3u);
  EXPECT_FALSE(Command.Options.DefaultRowMajor);
}

TEST(CommandLine, DerivesDefaultOutputPaths) {
  EXPECT_EQ(
      parseValidArguments({"-Tcs_6_0", "a.hlsl"}).OutputPaths[OutputKind::Text],
      "-");
  EXPECT_EQ(parseValidArguments({"-Tcs_6_0", "a.hlsl", "-Foa"})
                .OutputPaths[OutputKind::Text],
            "");
  CommandLine Command = parseValidArguments({"-P", "-MD", "src/a.hlsl"});
  EXPECT_EQ(Command.OutputPaths[OutputKind::Text], "src/a.i");
  EXPECT_EQ(Command.OutputPaths[OutputKind::Dependencies], "src/a.d");
}

TEST(CommandLine, ForwardsSharedArgumentsOfABatch) {
  CommandLine Command = parseValidArguments(
      {"--batch", "list", "-j3", "--timeout", "7", "-fvk-t-shift", "10", "0",
       "-vkbr", "t0", "0", "1", "2"});
  EXPECT_EQ(Command.JobCount, 3u);
  EXPECT_EQ(Command.TimeoutSeconds, 7u);
  EXPECT_EQ(Command.Arguments,
            (StringList{"-fvk-t-shift", "10", "0", "-fvk-bind-register", "t0",
                        "0", "1", "2"}));
}

TEST(CommandLine, RejectsInvalidBatchOptions) {
  EXPECT_EQ(getParseError({"--batch", "list", "--timeout", "soon"}),
            "invalid value 'soon' for --timeout; expected an unsigned integer");
  EXPECT_EQ(getParseError({"-Tcs_6_0", "a.hlsl", "--timeout", "1"}),
            "--timeout requires --batch");
  EXPECT_EQ(getParseError({"--batch", "list"}, /*IsLibraryCall=*/true),
            "--batch is not supported by dxfoldCompile()");
}

TEST(CommandLine, SplitsResponseFileText) {
  EXPECT_EQ(splitText("-I C:\\new\\dir\\ 'a b'\r\n\"-DS=\\\"x y\\\"\""),
            (StringList{"-I", "C:\\new\\dir\\", "a b", "-DS=\"x y\""}));
}
