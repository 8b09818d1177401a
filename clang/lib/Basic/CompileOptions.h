//===- CompileOptions.h - Options of one compilation ----------------------===//

#ifndef DXFOLD_BASIC_COMPILEOPTIONS_H
#define DXFOLD_BASIC_COMPILEOPTIONS_H

#include "Model/ModuleInfo.h"
#include <string>
#include <vector>

namespace dxfold {

struct WarningOptions {
  /// The text after each -W, such as "no-conversion", in order.
  std::vector<std::string> Flags;
  bool WarningsAsErrors = false;
  bool IgnoreWarnings = false;
  /// The format of source locations: "clang", "msvc" or "vi".
  std::string Format;

  /// Returns whether a flag enables \p Name, a warning that is off by default.
  bool isEnabled(const std::string &Name) const {
    return llvm::is_contained(Flags, Name) ||
           llvm::is_contained(Flags, "error=" + Name);
  }
};

struct CompileOptions {
  /// The last step to run, in execution order.
  enum ActionKind : uint8_t {
    Preprocess,
    ListDependencies,
    EmitFrontEndIR,
    EmitContainer
  };

  std::string InputPath;
  /// Such as "cs_6_7" or "rootsig_1_1".
  std::string Profile;
  ShaderStage Stage = ShaderStage::Compute;
  /// The profile is rootsig_1_x, so Stage does not apply.
  bool IsRootSignatureOnly = false;
  std::string EntryName = "main";
  ShaderOptions Shader;
  ActionKind Action = EmitContainer;
  bool Disassemble = false;

  /// Macro definitions, each as NAME or NAME=VALUE.
  std::vector<std::string> Defines;
  std::vector<std::string> IncludeDirectories;
  std::vector<std::string> ForcedIncludes;
  /// The year of -HV, with 2029 for 202x.
  unsigned LanguageVersion = 2021;
  bool DefaultRowMajor = false;
  bool LegacyMacroExpansion = false;
  /// Parse the functions and constant arrays of included files even if the
  /// entry point cannot reach them.
  bool CheckAllFunctions = false;
  /// The macro that defines the root signature. If empty, the [RootSignature]
  /// attribute applies.
  std::string RootSignatureMacro;
  bool UseRootSignature10 = false;
  /// The value of DXIL's "fp32-denorm-mode", or empty for any.
  std::string DenormalMode;
  WarningOptions Warnings;
};

} // namespace dxfold

#endif // DXFOLD_BASIC_COMPILEOPTIONS_H
