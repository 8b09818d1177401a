//===- CommandLine.cpp - Interprets the options of clang-dxc --------------===//

#include "Driver/CommandLine.h"
#include "Driver/ArgumentParser.h"
#include "Driver/InputRecorder.h"
#include "Driver/OptionIDs.h"
#include "Driver/Version.h"
#include "Driver/VulkanOptionParser.h"
#include "Support/DiagnosticTable.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::opt;
using namespace dxfold;

const char *dxfold::getVersionString() { return DXFOLD_VERSION; }

static std::vector<std::string>
renderArguments(const ArgList &Args, ArrayRef<OptionID> ExcludedOptions) {
  ArgStringList RenderedArgs;
  for (const Arg *A : Args)
    if (none_of(ExcludedOptions,
                [&](OptionID ID) { return A->getOption().matches(ID); }))
      A->render(Args, RenderedArgs);
  return {RenderedArgs.begin(), RenderedArgs.end()};
}

static Error parseProfile(StringRef Profile, CompileOptions &Options) {
  Options.Profile = Profile.str();
  Options.IsRootSignatureOnly =
      Profile == "rootsig_1_0" || Profile == "rootsig_1_1";
  if (Options.IsRootSignatureOnly)
    return Error::success();
  auto [Prefix, Version] = Profile.split('_');
  if (!is_contained({"cs", "vs", "ps", "gs", "hs", "ds", "ms", "as", "lib"},
                    Prefix) ||
      Version.size() != 3 || Version[1] != '_' || !isDigit(Version[0]))
    return createError({Diag::InvalidProfile, Profile});
  const StageInfo *Stage = findStageByProfilePrefix(Prefix);
  if (!Stage)
    return createError({Diag::UnsupportedProfileStage, Profile});
  ShaderModel Model(Version[0] - '0', Version[2] - '0');
  // DXC promotes shader models 4 and 5 to 6.0.
  if (Model.Major == 4 || Model.Major == 5)
    Model = {6, 0};
  // A non-digit character results in a minor version above 9.
  if (Model < Stage->MinModel || Model > MaxShaderModel)
    return createError({Diag::UnsupportedProfileModel, Profile,
                        Stage->MinModel.getName(), MaxShaderModel.getName()});
  Options.Stage = Stage->Stage;
  Options.Shader.Model = Model;
  return Error::success();
}

/// Returns the value of the last \p Option, which must be in \p AllowedValues.
static Expected<StringRef> parseEnumOption(const ArgList &Args, OptionID Option,
                                           ArrayRef<StringRef> AllowedValues,
                                           StringRef Default) {
  StringRef Value = Args.getLastArgValue(Option, Default);
  if (is_contained(AllowedValues, Value))
    return Value;
  return createError({Diag::InvalidEnumOptionValue, Value,
                      Args.getLastArg(Option)->getSpelling(),
                      join(AllowedValues, ", ")});
}

/// Sets \p Result to the value of the last \p Option, or else to \p Default.
static Error parseIntegerOption(const ArgList &Args, OptionID Option,
                                unsigned Default, unsigned &Result) {
  Result = Default;
  const Arg *A = Args.getLastArg(Option);
  if (!A || to_integer(A->getValue(), Result, /*Base=*/10))
    return Error::success();
  return createError(
      {Diag::InvalidIntegerOptionValue, A->getValue(), A->getSpelling()});
}

static Error parseEnumOptions(const ArgList &Args, CompileOptions &Options) {
  StringRef Version, RootSignatureVersion, DenormalMode, Format, Encoding;
  if (Error Err =
          parseEnumOption(Args, OPT_HV,
                          {"2016", "2017", "2018", "2021", "202x"}, "2021")
              .moveInto(Version))
    return Err;
  if (Error Err = parseEnumOption(Args, OPT_force_rootsig_ver,
                                  {"rootsig_1_0", "rootsig_1_1"}, "rootsig_1_1")
                      .moveInto(RootSignatureVersion))
    return Err;
  if (Error Err =
          parseEnumOption(Args, OPT_denorm, {"any", "preserve", "ftz"}, "any")
              .moveInto(DenormalMode))
    return Err;
  if (Error Err = parseEnumOption(Args, OPT_fdiagnostics_format,
                                  {"clang", "msvc", "vi"}, "clang")
                      .moveInto(Format))
    return Err;
  if (Error Err = parseEnumOption(Args, OPT_encoding, {"utf8"}, "utf8")
                      .moveInto(Encoding))
    return Err;
  Options.Warnings.Format = Format;
  if (Version.getAsInteger(10, Options.LanguageVersion))
    Options.LanguageVersion = 2029;
  Options.UseRootSignature10 =
      RootSignatureVersion == "rootsig_1_0" || Options.Profile == "rootsig_1_0";
  Options.DenormalMode = DenormalMode == "any" ? "" : DenormalMode;
  return Error::success();
}

static ShaderOptions::UnusedResourceMode
parseUnusedResourceMode(const ArgList &Args, const WarningOptions &Warnings) {
  // For Vulkan, every resource in the model is assigned a binding, used or not.
  if (Args.hasArg(OPT_spirv))
    return ShaderOptions::Dropped;
  if (Args.hasArg(OPT_fkeep_unused_bindings))
    return ShaderOptions::Bound;
  if (Args.hasArg(OPT_flegacy_resource_reservation))
    return ShaderOptions::Reserved;
  return Args.hasArg(OPT_layout_header) || Warnings.isEnabled("cbuffer-padding")
             ? ShaderOptions::Described
             : ShaderOptions::Dropped;
}

static void parseCompileOptions(const ArgList &Args, CompileOptions &Options) {
  Options.EntryName = Args.getLastArgValue(OPT_entry, Options.EntryName).str();
  Options.Defines = Args.getAllArgValues(OPT_define);
  for (const std::string &Directory :
       Args.getAllArgValues(OPT_include_directory))
    Options.IncludeDirectories.push_back(
        sys::path::convert_to_slash(Directory, sys::path::Style::windows));
  Options.ForcedIncludes = Args.getAllArgValues(OPT_forced_include);
  Options.DefaultRowMajor = Args.hasFlag(OPT_Zpr, OPT_Zpc, false);
  Options.LegacyMacroExpansion = Args.hasArg(OPT_flegacy_macro_expansion);
  Options.CheckAllFunctions = Args.hasArg(OPT_fcheck_all_functions);
  Options.RootSignatureMacro = Options.IsRootSignatureOnly
                                   ? Options.EntryName
                                   : Args.getLastArgValue(OPT_rootsig_define);
  Options.Warnings.Flags = Args.getAllArgValues(OPT_W);
  Options.Warnings.WarningsAsErrors =
      Args.hasArg(OPT_WX) || is_contained(Options.Warnings.Flags, "error");
  Options.Warnings.IgnoreWarnings = Args.hasArg(OPT_no_warnings);

  ShaderOptions &Shader = Options.Shader;
  Shader.OptLevel = Args.hasFlag(OPT_Od, OPT_O3, false) ? 0 : 3;
  Shader.UnusedMode = parseUnusedResourceMode(Args, Options.Warnings);
  Shader.Native16Bit = Args.hasArg(OPT_enable_16bit_types);
  Shader.StrictMath = Args.hasArg(OPT_Gis);
  Shader.AllowUnrollFailure = Args.getLastArgValue(OPT_HV) == "2016";
  Shader.AllResourcesBound = Args.hasArg(OPT_all_resources_bound);
  Shader.ResourcesMayAlias = Args.hasArg(OPT_res_may_alias);
  Shader.PackOptimized = Args.hasArg(OPT_pack_optimized);
  Shader.StripReflection = Args.hasArg(OPT_Qstrip_reflect);
  Shader.StripRootSignature = Args.hasArg(OPT_Qstrip_rootsignature);
}

/// Parses the options for the outputs that require a complete compilation.
static void parseOutputOptions(const ArgList &Args, CommandLine &Command,
                               bool IsLibraryCall) {
  static constexpr std::pair<OptionID, OutputKind> OutputOptions[] = {
      {OPT_Fo, OutputKind::Container},
      {OPT_Fc, OutputKind::Text},
      {OPT_Fh, OutputKind::Header},
      {OPT_Frs, OutputKind::RootSignature},
      {OPT_Fre, OutputKind::Reflection},
      {OPT_Fsh, OutputKind::Hash},
      {OPT_Fd, OutputKind::DebugInfo},
      {OPT_reflect_json, OutputKind::ReflectionJSON},
      {OPT_layout_header, OutputKind::LayoutHeader}};
  PerOutputStrings &Paths = Command.OutputPaths;
  for (auto [Option, Kind] : OutputOptions)
    Paths[Kind] = Args.getLastArgValue(Option);
  if (IsLibraryCall) {
    Paths[OutputKind::Container] = Args.getLastArgValue(OPT_Fo, "-");
    if (!Command.Options.IsRootSignatureOnly)
      Paths[OutputKind::ReflectionJSON] = "-";
  } else if (none_of(OutputOptions, [&](auto OutputOption) {
               return Args.hasArg(OutputOption.first);
             })) {
    Paths[OutputKind::Text] = "-";
  }
  Command.Options.Disassemble = !Paths[OutputKind::Text].empty();
  Command.ContainerOpts.EmitReflection = !Paths[OutputKind::Reflection].empty();
}

static void parseActionAndOutputs(const ArgList &Args, CommandLine &Command,
                                  bool IsLibraryCall) {
  CompileOptions &Options = Command.Options;
  PerOutputStrings &Paths = Command.OutputPaths;
  auto ReplaceInputExtension = [&](StringRef Extension) {
    SmallString<128> Path(Options.InputPath);
    sys::path::replace_extension(Path, Extension);
    return Path.str().str();
  };
  Paths[OutputKind::Diagnostics] = Args.getLastArgValue(OPT_Fe);
  Paths[OutputKind::TimeTrace] = Args.getLastArgValue(OPT_ftime_trace_EQ);
  if (Args.hasArg(OPT_M, OPT_MD, OPT_MF))
    Paths[OutputKind::Dependencies] = Args.getLastArgValue(
        OPT_MF, Args.hasArg(OPT_M) ? "-" : ReplaceInputExtension("d"));

  Command.DumpContainer = Args.hasArg(OPT_dumpbin);
  if (Args.hasArg(OPT_P)) {
    Options.Action = CompileOptions::Preprocess;
    Paths[OutputKind::Text] =
        Args.getLastArgValue(OPT_Fi, ReplaceInputExtension("i"));
  } else if (Args.hasArg(OPT_M)) {
    Options.Action = CompileOptions::ListDependencies;
  } else if (Args.hasArg(OPT_fcgl, OPT_dumpbin)) {
    Options.Action = CompileOptions::EmitFrontEndIR;
    Paths[OutputKind::Text] = Args.getLastArgValue(OPT_Fc, "-");
  } else {
    parseOutputOptions(Args, Command, IsLibraryCall);
  }
  Command.DependencyTarget = Args.getLastArgValue(
      OPT_Fo, Args.getLastArgValue(
                  OPT_Fh, Args.getLastArgValue(OPT_Fc, Options.InputPath)));
  Command.HeaderArrayName =
      Args.getLastArgValue(OPT_Vn, "g_" + Options.EntryName);
  Command.LayoutNamespace = Args.getLastArgValue(
      OPT_layout_namespace,
      (sys::path::stem(Options.InputPath) + "_layouts").str());
}

static Error parseDebugInfoOptions(const ArgList &Args, CommandLine &Command) {
  if (!Args.hasArg(OPT_Zi, OPT_Zs)) {
    if (const Arg *A = Args.getLastArg(OPT_Fd, OPT_Qembed_debug, OPT_Zss))
      return createError({Diag::OptionRequiresOption, A->getSpelling(), "-Zi"});
    return Error::success();
  }
  if (Command.Options.Action != CompileOptions::EmitContainer)
    return Error::success();
  ContainerOptions &ContainerOpts = Command.ContainerOpts;
  StringRef PDBPath = Command.OutputPaths[OutputKind::DebugInfo];
  ContainerOpts.HasDebugName = true;
  ContainerOpts.EmitPDB = !PDBPath.empty();
  if (!PDBPath.ends_with("/") && !PDBPath.ends_with("\\"))
    ContainerOpts.DebugName = PDBPath;
  ContainerOpts.EmbedsDebugInfo =
      Args.hasArg(OPT_Qembed_debug) ||
      !Args.hasArg(OPT_Fd, OPT_Qstrip_debug, OPT_Zs);
  ContainerOpts.HashesSource = Args.hasFlag(OPT_Zss, OPT_Zsb, false);
  // The output paths must not affect the contents of the outputs.
  Command.Arguments = renderArguments(Args, {OPT_INPUT, OPT_output_files});
  return Error::success();
}

static Error checkOptionConflicts(const CommandLine &Command) {
  const CompileOptions &Options = Command.Options;
  if (Options.Shader.Native16Bit &&
      Options.Action > CompileOptions::ListDependencies &&
      (Options.Shader.Model < ShaderModel(6, 2) ||
       Options.LanguageVersion < 2018))
    return createError(Diag::Native16BitOptionRequirements);
  if (!Options.DenormalMode.empty() && Options.Shader.Model < ShaderModel(6, 2))
    return createError(Diag::DenormOptionRequirements);
  for (OutputKind Kind : {OutputKind::Text, OutputKind::Reflection,
                          OutputKind::Hash, OutputKind::DebugInfo,
                          OutputKind::ReflectionJSON, OutputKind::LayoutHeader})
    if (Options.IsRootSignatureOnly && !Command.OutputPaths[Kind].empty() &&
        Options.Action > CompileOptions::ListDependencies)
      return createError(Diag::RootSignatureProfileOutput);
  if (!Command.OutputPaths[OutputKind::Header].empty() &&
      (Command.HeaderArrayName.empty() || isDigit(Command.HeaderArrayName[0]) ||
       !all_of(Command.HeaderArrayName,
               [](char C) { return isAlnum(C) || C == '_'; })))
    return createError({Diag::InvalidHeaderArrayName, Command.HeaderArrayName});
  return Error::success();
}

static Error parseBatchOptions(const ArgList &Args, CommandLine &Command) {
  Command.Kind = CommandLine::Batch;
  Command.BatchFile = Args.getLastArgValue(OPT_batch);
  Command.Arguments = renderArguments(Args, {OPT_batch, OPT_jobs, OPT_timeout});
  if (Error Err =
          parseIntegerOption(Args, OPT_jobs, /*Default=*/0, Command.JobCount))
    return Err;
  return parseIntegerOption(Args, OPT_timeout, /*Default=*/120,
                            Command.TimeoutSeconds);
}

static Error parseTargetOptions(const ArgList &Args, CommandLine &Command) {
  CompileOptions &Options = Command.Options;
  if (!Args.hasArg(OPT_spirv))
    return Error::success();
  if (Options.IsRootSignatureOnly || Args.hasArg(OPT_Frs))
    return createError(Diag::RootSignatureWithSPIRV);
  if (const Arg *A =
          Args.getLastArg(OPT_Fre, OPT_Fsh, OPT_Fd, OPT_fkeep_unused_bindings))
    return createError({Diag::OptionConflict, A->getSpelling(), "-spirv"});
  if (const Arg *A = Args.getLastArg(OPT_Zi, OPT_Zs))
    Command.IgnoredOptions.insert(A->getSpelling().str());
  Command.ContainerOpts = {};
  std::vector<std::string> Flags;
  for (const Arg *Flag : Args.filtered(OPT_vulkan_flags)) {
    // getAsString() would keep the spelling of an alias.
    ArgStringList RenderedArgs;
    Flag->render(Args, RenderedArgs);
    Flags.push_back(join(
        SmallVector<StringRef>(RenderedArgs.begin(), RenderedArgs.end()), " "));
  }
  return parseVulkanFlags(Flags, Options.Shader);
}

static Error parseCompileCommand(const ArgList &Args, CommandLine &Command,
                                 bool IsLibraryCall) {
  std::vector<std::string> Inputs = Args.getAllArgValues(OPT_INPUT);
  if (Inputs.size() != 1)
    return Inputs.empty()
               ? createError(Diag::NoInputFile)
               : createError({Diag::MultipleInputFiles, join(Inputs, ", ")});
  CompileOptions &Options = Command.Options;
  Options.InputPath = Inputs[0];
  if (const Arg *A = Args.getLastArg(OPT_jobs, OPT_timeout))
    return createError(
        {Diag::OptionRequiresOption, A->getSpelling(), "--batch"});
  for (const Arg *A : Args.filtered(OPT_output_files))
    if (Args.hasArg(OPT_dumpbin) && !A->getOption().matches(OPT_Fc) &&
        !A->getOption().matches(OPT_Fe))
      return createError({Diag::OptionConflict, A->getSpelling(), "-dumpbin"});
  if (!Args.hasArg(OPT_profile, OPT_P, OPT_M, OPT_dumpbin))
    return createError(Diag::MissingProfile);
  if (Error Err =
          parseProfile(Args.getLastArgValue(OPT_profile, "cs_6_0"), Options))
    return Err;
  for (const Arg *A : Args.filtered(OPT_tuning))
    Command.IgnoredOptions.insert(A->getSpelling().str());
  parseCompileOptions(Args, Options);
  parseActionAndOutputs(Args, Command, IsLibraryCall);
  if (Error Err = parseDebugInfoOptions(Args, Command))
    return Err;
  if (Error Err =
          parseIntegerOption(Args, OPT_ftime_trace_granularity, /*Default=*/0,
                             Command.TimeTraceGranularity))
    return Err;
  if (Error Err =
          parseIntegerOption(Args, OPT_auto_binding_space, /*Default=*/0,
                             Options.Shader.DefaultSpace))
    return Err;
  if (Error Err = parseEnumOptions(Args, Options))
    return Err;
  if (Error Err = parseTargetOptions(Args, Command))
    return Err;
  return checkOptionConflicts(Command);
}

Expected<CommandLine> CommandLine::parse(ArrayRef<const char *> Arguments,
                                         bool IsLibraryCall) {
  BumpPtrAllocator Allocator;
  StringSaver Saver(Allocator);
  InputRecorder Recorder;
  Expected<InputArgList> Args = parseArguments(Arguments, Saver, Recorder);
  if (!Args)
    return Args.takeError();

  if (const Arg *A = Args->getLastArg(OPT_help, OPT_version, OPT_batch);
      A && IsLibraryCall)
    return createError({Diag::OptionUnsupportedInLibrary, A->getSpelling()});

  CommandLine Command;
  Command.ArgumentFiles = std::move(Recorder.Inputs);
  if (Args->hasArg(OPT_help, OPT_version))
    Command.Kind = Args->hasArg(OPT_help) ? Help : Version;
  else if (Error Err = Args->hasArg(OPT_batch)
                           ? parseBatchOptions(*Args, Command)
                           : parseCompileCommand(*Args, Command, IsLibraryCall))
    return Err;
  return Command;
}
