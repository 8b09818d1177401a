//===- CompileRootSignature.h - Root signature compilation ----------------===//

#ifndef DXFOLD_ROOTSIGNATURE_COMPILEROOTSIGNATURE_H
#define DXFOLD_ROOTSIGNATURE_COMPILEROOTSIGNATURE_H

#include "Model/ModuleInfo.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/StringRef.h"

namespace clang {
class Sema;
} // namespace clang

namespace dxfold {

/// Parses and verifies \p Text as a root signature of version
/// LangOptions::HLSLRootSigVer, for a shader of \p Stage. On an error, reports
/// it at \p Location and returns std::nullopt. The back end later checks the
/// result against the shader's bindings.
std::optional<RootSignature>
compileRootSignature(clang::Sema &S, llvm::StringRef Text,
                     clang::SourceLocation Location, ShaderStage Stage);

} // namespace dxfold

#endif // DXFOLD_ROOTSIGNATURE_COMPILEROOTSIGNATURE_H
