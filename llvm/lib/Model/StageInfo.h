//===- StageInfo.h - The properties of each shader stage ------------------===//
//
// Code queries this table for a property instead of comparing stages. Only the
// lowering of a stage's own attributes switches on ShaderStage. Those switches
// have no default, so -Wswitch lists the cases that a new stage needs.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_MODEL_STAGEINFO_H
#define DXFOLD_MODEL_STAGEINFO_H

#include "Model/Signature.h"
#include "Ops/OpConstants.h"
#include "Support/ShaderModel.h"
#include "Support/ShaderStage.h"
#include "llvm/TargetParser/Triple.h"
#include <array>
#include <optional>

namespace dxfold {

struct StageInfo {
  ShaderStage Stage;
  /// As in diagnostics and in the `hlsl.shader` attribute, such as "compute".
  llvm::StringLiteral Name;
  /// The first component of a profile, such as "cs".
  llvm::StringLiteral ProfilePrefix;
  ShaderModel MinModel;

  /// The shader kind in a DXIL container, and `__SHADER_TARGET_STAGE`.
  uint8_t DXILKind;
  /// Identifies the stage to LLVM's writer of the PSV0 part.
  llvm::Triple::EnvironmentType Environment;
  /// A value of spv::ExecutionModel.
  uint32_t SPIRVExecutionModel;

  /// Indexed by SignatureKind; empty for a signature that the stage lacks.
  std::array<std::optional<SignaturePoint>, NumSignatureKinds> SignaturePoints;
  uint8_t OutputStreamCount;

  /// The stage sees the root parameters that have this visibility or `All`,
  /// unless the root signature has RootDenyFlag.
  llvm::dxbc::ShaderVisibility RootVisibility;
  llvm::dxbc::RootFlags RootDenyFlag;

  /// The shader flag that is required for any UAV.
  ShaderFlag UAVFlag;
  /// The shader flag that is required for SV_ViewportArrayIndex or
  /// SV_RenderTargetArrayIndex in a signature.
  ShaderFlag ArrayIndexFlag;

  /// The stage has `[numthreads]`, groupshared memory and group barriers.
  bool HasThreadGroup;
  bool HasHelperLanes;
  bool HasInterpolatedInputs;
  /// The stage may use rasterizer-ordered views and subpass inputs.
  bool HasFramebufferAccess;

  std::optional<SignaturePoint> getSignaturePoint(SignatureKind Kind) const {
    return SignaturePoints[std::to_underlying(Kind)];
  }
  bool hasSignatures() const {
    return llvm::any_of(SignaturePoints,
                        [](auto Point) { return Point.has_value(); });
  }
  /// Returns a name such as "cs_6_7".
  std::string getProfileName(ShaderModel Model) const {
    return ProfilePrefix.str() + '_' + Model.getName('_');
  }
};

const StageInfo &getStageInfo(ShaderStage Stage);
/// Both return null if no supported stage matches.
const StageInfo *findStageByName(llvm::StringRef Name);
const StageInfo *findStageByProfilePrefix(llvm::StringRef Prefix);

} // namespace dxfold

#endif // DXFOLD_MODEL_STAGEINFO_H
