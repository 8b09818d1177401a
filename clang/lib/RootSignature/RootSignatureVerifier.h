//===- RootSignatureVerifier.h - Root signature verifier ------------------===//

#ifndef DXFOLD_ROOTSIGNATURE_ROOTSIGNATUREVERIFIER_H
#define DXFOLD_ROOTSIGNATURE_ROOTSIGNATUREVERIFIER_H

#include "Model/ModuleInfo.h"
#include "Support/DiagnosticTable.h"
#include "llvm/MC/DXContainerRootSignature.h"
#include <expected>

namespace dxfold {

/// Returns the register ranges of the root parameters and static samplers whose
/// visibility is \p Stage or all stages.
std::vector<RootBinding>
getVisibleBindings(const llvm::mcdxbc::RootSignatureDesc &Description,
                   llvm::dxbc::ShaderVisibility Stage);

/// Success, or the first violated rule.
using VerificationResult = std::expected<void, DiagMessage>;

/// Checks the rules that Direct3D enforces for a root signature.
VerificationResult
verifyRootSignature(const llvm::mcdxbc::RootSignatureDesc &Description);

} // namespace dxfold

#endif // DXFOLD_ROOTSIGNATURE_ROOTSIGNATUREVERIFIER_H
