//===- TargetInfo.cpp - The rules that differ between DXIL and SPIR-V -----===//

#include "Model/TargetInfo.h"
#include "Model/ShaderOptions.h"
#include "Model/Signature.h"

using namespace dxfold;

// A rule that a target omits is false.
static constexpr TargetInfo DXILTarget = {
    .Name = "dxil",
    .DXCLoadsMatricesByRow = true,
    .HonorsAnyRegisterInGlobals = true,
    .SkipsUnselectedConstantArm = true,
    .InheritsInterpolation = true,
    .HasFlatNormalizedInputs = true,
    .MaxSignatureRows = SignatureRowCount,
    .HasScalarDotProducts = true,
    .RequiresLegalDXILOps = true,
    .KeepsUnusedGroupOperations = true,
};

static constexpr TargetInfo SPIRVTarget = {
    .Name = "spirv",
    .EvaluatesArgumentsLeftToRight = true,
    .PassesOutputsByReference = true,
    .HonorsElementOrientation = true,
    .TreatsUnrollAsHint = true,
    .HasOrderedInequality = true,
    .SeparatesBitFieldsBySignedness = true,
    .IgnoresByteAddressOrientation = true,
    .HasVulkanNamespace = true,
    .DXCPlacesGroupSharedInBlock = true,
    .HasDescriptorSets = true,
    .UsesVulkanLayouts = true,
    .ComputesFmodAsRemainder = true,
    .KeepsSignInFrexp = true,
    .MultipliesInLit = true,
    .HasDefaultDerivatives = true,
    .HasStageVariables = true,
    // Much larger than the location count of any device.
    .MaxSignatureRows = 4096,
    .UsesAccessChains = true,
    .AllowsInfiniteLoops = true,
};

const TargetInfo &dxfold::getTargetInfo(const ShaderOptions &Options) {
  switch (Options.Target) {
  case TargetKind::DXIL:
    return DXILTarget;
  case TargetKind::SPIRV:
    return SPIRVTarget;
  }
  llvm_unreachable("invalid TargetKind");
}
