//===- CompileRootSignature.cpp - Root signature compilation --------------===//

#include "RootSignature/CompileRootSignature.h"
#include "Basic/SourceDiagnostics.h"
#include "RootSignature/RootSignatureParser.h"
#include "RootSignature/RootSignatureVerifier.h"
#include "clang/Sema/Sema.h"

using namespace dxfold;

using llvm::mcdxbc::RootSignatureDesc;

static std::vector<RootBinding>
getStageBindings(const RootSignatureDesc &Description, const StageInfo &Stage) {
  if (Description.Flags & std::to_underlying(Stage.RootDenyFlag))
    return {};
  return getVisibleBindings(Description, Stage.RootVisibility);
}

std::optional<RootSignature>
dxfold::compileRootSignature(clang::Sema &S, llvm::StringRef Text,
                             clang::SourceLocation Location,
                             ShaderStage Stage) {
  auto Description = parseRootSignature(Text, S.getLangOpts().HLSLRootSigVer);
  if (VerificationResult Result = Description.and_then(verifyRootSignature);
      !Result) {
    report(S.Diags, Location, Result.error());
    return std::nullopt;
  }

  Description->RootParameterOffset = Description->computeRootParametersOffset();
  RootSignature Root;
  llvm::raw_string_ostream OS(Root.Bytes);
  Description->write(OS);
  Root.Bindings = getStageBindings(*Description, getStageInfo(Stage));
  return Root;
}
