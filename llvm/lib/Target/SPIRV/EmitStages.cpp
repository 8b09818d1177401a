//===- EmitStages.cpp - Execution modes and system values -----------------===//

#include "Support/IRNames.h"
#include "Target/SPIRV/Emitter.h"

using namespace llvm;
using namespace dxfold;
using namespace dxfold::spirv;

Id Emitter::getOrDeclareBuiltIn(spv::BuiltIn BuiltInKind, Id Type,
                                spv::StorageClass Storage) {
  bool IsInput = Storage == spv::StorageClassInput;
  Id &Variable = BuiltIns[BuiltInKind * 2 + IsInput];
  if (Variable)
    return Variable;
  requireBuiltIn(BuiltInKind);
  Variable = createVariable(Storage, Type);
  addDecoration(Variable, spv::DecorationBuiltIn, BuiltInKind);
  if (IsInput && Stage.HasInterpolatedInputs && Type == getIntType())
    addDecoration(Variable, spv::DecorationFlat);
  return Variable;
}

void Emitter::requireDerivatives() {
  if (!Stage.HasThreadGroup)
    return;
  auto [X, Y, Z] = Entry.NumThreads;
  bool UsesQuads = X % 2 == 0 && Y % 2 == 0;
  if (!UsesQuads && (X % 4 || Y * Z != 1))
    reportCurrentError({Diag::VulkanDerivativeGroupSize, X, Y, Z});
  // The KHR extension has the same enumerator values as the NV extension.
  constexpr StringLiteral NVExtension = "SPV_NV_compute_shader_derivatives";
  requireCapability(UsesQuads ? spv::CapabilityComputeDerivativeGroupQuadsNV
                              : spv::CapabilityComputeDerivativeGroupLinearNV,
                    is_contained(Options.Extensions, NVExtension)
                        ? NVExtension
                        : StringLiteral("SPV_KHR_compute_shader_derivatives"));
  addExecutionMode(UsesQuads ? spv::ExecutionModeDerivativeGroupQuadsNV
                             : spv::ExecutionModeDerivativeGroupLinearNV);
}

void Emitter::requireBuiltIn(spv::BuiltIn BuiltInKind) {
  using namespace spv;
  constexpr unsigned LayerOutputCoreVersion = 5;

  switch (BuiltInKind) {
  case BuiltInClipDistance:
    return requireCapability(CapabilityClipDistance);
  case BuiltInCullDistance:
    return requireCapability(CapabilityCullDistance);
  case BuiltInPrimitiveId:
    return requireCapability(CapabilityGeometry);
  case BuiltInSampleId:
    return requireCapability(CapabilitySampleRateShading);
  case BuiltInLayer:
  case BuiltInViewportIndex:
    if (Stage.HasInterpolatedInputs)
      return requireCapability(BuiltInKind == BuiltInLayer
                                   ? CapabilityGeometry
                                   : CapabilityMultiViewport);
    if (MinorVersion >= LayerOutputCoreVersion)
      return requireCapability(BuiltInKind == BuiltInLayer
                                   ? CapabilityShaderLayer
                                   : CapabilityShaderViewportIndex);
    return requireCapability(CapabilityShaderViewportIndexLayerEXT,
                             "SPV_EXT_shader_viewport_index_layer");
  case BuiltInFragStencilRefEXT:
    return requireCapability(CapabilityStencilExportEXT,
                             "SPV_EXT_shader_stencil_export");
  case BuiltInBaryCoordKHR:
  case BuiltInBaryCoordNoPerspKHR:
    return requireCapability(CapabilityFragmentBarycentricKHR,
                             "SPV_KHR_fragment_shader_barycentric");
  case BuiltInShadingRateKHR:
  case BuiltInPrimitiveShadingRateKHR:
    return requireCapability(CapabilityFragmentShadingRateKHR,
                             "SPV_KHR_fragment_shading_rate");
  case BuiltInFullyCoveredEXT:
    return requireCapability(CapabilityFragmentFullyCoveredEXT,
                             "SPV_EXT_fragment_fully_covered");
  case BuiltInViewIndex:
    return requireCapability(CapabilityMultiView, "SPV_KHR_multiview",
                             Vulkan11Version);
  case BuiltInBaseVertex:
  case BuiltInBaseInstance:
  case BuiltInDrawIndex:
    return requireCapability(CapabilityDrawParameters,
                             "SPV_KHR_shader_draw_parameters", Vulkan11Version);
  case BuiltInDeviceIndex:
    return requireCapability(CapabilityDeviceGroup, "SPV_KHR_device_group",
                             Vulkan11Version);
  default:
    return;
  }
}

//===-- Execution modes ---------------------------------------------------===//

// These are newer than the oldest SPIRV-Headers that the project builds with.
static constexpr auto ModeMaximallyReconverges = spv::ExecutionMode(6023);
static constexpr auto ModeRequireFullQuads = spv::ExecutionMode(5089);
static constexpr auto CapabilityQuadControl = spv::Capability(5087);
static constexpr StringLiteral ReconvergenceExtension =
    "SPV_KHR_maximal_reconvergence";

static void addPixelModes(Emitter &E) {
  E.addExecutionMode(spv::ExecutionModeOriginUpperLeft);
  if (E.Entry.EarlyDepthStencil)
    E.addExecutionMode(spv::ExecutionModeEarlyFragmentTests);
  for (const SignatureElement &Output : E.Entry.outputs()) {
    if (Output.isDepth())
      E.addExecutionMode(spv::ExecutionModeDepthReplacing);
    if (Output.Kind == SemanticKind::DepthGreaterEqual)
      E.addExecutionMode(spv::ExecutionModeDepthGreater);
    if (Output.Kind == SemanticKind::DepthLessEqual)
      E.addExecutionMode(spv::ExecutionModeDepthLess);
  }
  if (E.F.hasFnAttribute(HelperLanesAttribute)) {
    E.requireCapability(CapabilityQuadControl);
    E.addImpliedExtension("SPV_KHR_quad_control");
    E.addImpliedExtension(ReconvergenceExtension);
    E.addExecutionMode(ModeMaximallyReconverges);
    E.addExecutionMode(ModeRequireFullQuads);
  }
}

/// The maximum group size depends on the device, so it is not checked.
static void addComputeModes(Emitter &E) {
  const EntryInfo &Entry = E.Entry;
  if (is_contained(Entry.NumThreads, 0u))
    report(E.F.getContext(), Entry.Location, Diag::NumThreadsIsZero);
  E.addExecutionMode(spv::ExecutionModeLocalSize, Entry.NumThreads);
}

/// -Gis and -denorm apply to 32-bit floats.
static void addFloatControls(Emitter &E) {
  auto AddControl = [&](spv::Capability Capability, spv::ExecutionMode Mode) {
    constexpr unsigned FloatControlsCoreVersion = 4;
    constexpr uint32_t BitWidth = 32;
    E.requireCapability(Capability);
    if (E.MinorVersion < FloatControlsCoreVersion)
      E.addImpliedExtension("SPV_KHR_float_controls");
    E.addExecutionMode(Mode, BitWidth);
  };
  if (E.Info.Options.StrictMath)
    AddControl(spv::CapabilitySignedZeroInfNanPreserve,
               spv::ExecutionModeSignedZeroInfNanPreserve);
  StringRef Denormals =
      E.F.getFnAttribute(DenormalModeAttribute).getValueAsString();
  if (Denormals == "preserve")
    AddControl(spv::CapabilityDenormPreserve, spv::ExecutionModeDenormPreserve);
  if (Denormals == "ftz")
    AddControl(spv::CapabilityDenormFlushToZero,
               spv::ExecutionModeDenormFlushToZero);
}

void spirv::addExecutionModes(Emitter &E) {
  switch (E.Entry.Stage) {
  case ShaderStage::Compute:
    addComputeModes(E);
    break;
  case ShaderStage::Vertex:
    break;
  case ShaderStage::Pixel:
    addPixelModes(E);
    break;
  }
  if (E.Options.MaximalReconvergence) {
    E.requireExtension(ReconvergenceExtension);
    E.addExecutionMode(ModeMaximallyReconverges);
  }
  addFloatControls(E);
}

//===-- System values that are ops ----------------------------------------===//

template <spv::BuiltIn BuiltInKind>
static Id lowerScalarBuiltIn(Emitter &E, CallInst &) {
  return E.emitBuiltInLoad(BuiltInKind, E.getIntType());
}

template <spv::BuiltIn BuiltInKind>
static Id lowerThreadId(Emitter &E, CallInst &Call) {
  Id Vector =
      E.emitBuiltInLoad(BuiltInKind, E.getVectorType(E.getIntType(), 3));
  return E.emitExtract(Vector, E.getIntType(),
                       getConstantOperand(Call, Operand::Component));
}

static Id lowerCoverage(Emitter &E, CallInst &) {
  Id Masks = E.emitBuiltInLoad(spv::BuiltInSampleMask,
                               E.getArrayType(E.getIntType(), 1));
  return E.emitExtract(Masks, E.getIntType(), 0);
}

static Id lowerInnerCoverage(Emitter &E, CallInst &) {
  return E.convertBoolToInt(
      E.emitBuiltInLoad(spv::BuiltInFullyCoveredEXT, E.getBoolType()));
}

/// Returns whether a discarded pixel can continue as a helper lane, as in
/// Direct3D. That requires SPIR-V 1.6 or an explicitly enabled extension.
static bool tryRequireDemoteToHelper(Emitter &E) {
  constexpr StringLiteral Extension = "SPV_EXT_demote_to_helper_invocation";
  if (E.MinorVersion < 6 && !is_contained(E.Options.Extensions, Extension))
    return false;
  E.requireCapability(spv::CapabilityDemoteToHelperInvocation, Extension, 6);
  return true;
}

static Id lowerDiscard(Emitter &E, CallInst &Call) {
  Id Then = E.createId(), Merge = E.createId();
  E.emitInstruction(Builder::Code, spv::OpSelectionMerge,
                    {Merge, spv::SelectionControlMaskNone});
  E.emitInstruction(Builder::Code, spv::OpBranchConditional,
                    {E.getValueId(Call, Operand::Value), Then, Merge});
  E.emitLabel(Then);
  if (tryRequireDemoteToHelper(E)) {
    E.emitInstruction(Builder::Code, spv::OpDemoteToHelperInvocation);
    E.emitInstruction(Builder::Code, spv::OpBranch, Merge);
  } else {
    E.emitInstruction(Builder::Code, spv::OpKill);
  }
  E.emitLabel(Merge);
  return 0;
}

static Id lowerIsHelperLane(Emitter &E, CallInst &) {
  if (!E.Stage.HasHelperLanes)
    return E.getOrEmitConstant(spv::OpConstantFalse, E.getBoolType());
  if (!tryRequireDemoteToHelper(E))
    return E.emitBuiltInLoad(spv::BuiltInHelperInvocation, E.getBoolType());
  E.requireExtension("SPV_EXT_demote_to_helper_invocation");
  return E.emitBoolOp(spv::OpIsHelperInvocationEXT, {});
}

static constexpr Lowering StageLowerings[] = {
    {Op::ThreadId, lowerThreadId<spv::BuiltInGlobalInvocationId>},
    {Op::GroupId, lowerThreadId<spv::BuiltInWorkgroupId>},
    {Op::ThreadIdInGroup, lowerThreadId<spv::BuiltInLocalInvocationId>},
    {Op::FlattenedThreadIdInGroup,
     lowerScalarBuiltIn<spv::BuiltInLocalInvocationIndex>},

    {Op::ViewID, lowerScalarBuiltIn<spv::BuiltInViewIndex>},
    {Op::StartVertexLocation, lowerScalarBuiltIn<spv::BuiltInBaseVertex>},
    {Op::StartInstanceLocation, lowerScalarBuiltIn<spv::BuiltInBaseInstance>},

    {Op::Coverage, lowerCoverage},
    {Op::InnerCoverage, lowerInnerCoverage},
    {Op::SampleIndex, lowerScalarBuiltIn<spv::BuiltInSampleId>},
    {Op::Discard, lowerDiscard},
    {Op::IsHelperLane, lowerIsHelperLane},
};

ArrayRef<Lowering> spirv::getStageLowerings() { return StageLowerings; }
