//===- Interlock.cpp - Orders accesses to rasterizer-ordered views --------===//

#include "Target/SPIRV/Interlock.h"
#include "Analysis/FoldedForm.h"

using namespace llvm;
using namespace dxfold;
using namespace dxfold::spirv;

static bool isRasterizerOrderedAccess(const Instruction &I,
                                      const ModuleInfo &Info) {
  const Resource *R =
      getOp(&I) ? getResource(cast<CallInst>(I), Info) : nullptr;
  return R && R->IsRasterizerOrdered;
}

/// The interlock granularity follows the shading frequency: a sample, a pixel
/// or a coarse pixel.
static void addInterlockMode(Emitter &E) {
  constexpr StringLiteral Extension = "SPV_EXT_fragment_shader_interlock";
  auto Kinds =
      map_range(E.Entry.inputs(), std::mem_fn(&SignatureElement::Kind));
  if (is_contained(Kinds, SemanticKind::SampleIndex)) {
    E.requireCapability(spv::CapabilityFragmentShaderSampleInterlockEXT,
                        Extension);
    E.addExecutionMode(spv::ExecutionModeSampleInterlockOrderedEXT);
  } else if (is_contained(Kinds, SemanticKind::ShadingRate)) {
    E.requireCapability(spv::CapabilityFragmentShaderShadingRateInterlockEXT,
                        Extension);
    E.addExecutionMode(spv::ExecutionModeShadingRateInterlockOrderedEXT);
  } else {
    E.requireCapability(spv::CapabilityFragmentShaderPixelInterlockEXT,
                        Extension);
    E.addExecutionMode(spv::ExecutionModePixelInterlockOrderedEXT);
  }
}

InterlockRegion spirv::computeInterlockRegion(Emitter &E,
                                              const ConstructMap &Structure) {
  InterlockRegion Region;
  if (!E.Stage.HasFramebufferAccess)
    return Region;
  const BasicBlock *NextTopLevelBlock = &E.F.front();
  const Instruction *LastTopLevelInst = nullptr;
  for (const BasicBlock &Block : E.F) {
    bool IsTopLevel = false;
    if (&Block == NextTopLevelBlock) {
      Construct BlockConstruct = Structure.lookup(&Block);
      NextTopLevelBlock = BlockConstruct.Merge ? BlockConstruct.Merge
                                               : Block.getSingleSuccessor();
      IsTopLevel = !BlockConstruct.Continue;
    }
    for (const Instruction &I :
         make_range(Block.getFirstNonPHIIt(), Block.end())) {
      if (IsTopLevel)
        LastTopLevelInst = &I;
      if (isRasterizerOrderedAccess(I, E.Info))
        Region = {Region.Begin ? Region.Begin : LastTopLevelInst, nullptr};
      else if (IsTopLevel && Region.Begin && !Region.End)
        Region.End = &I;
    }
  }
  if (Region.Begin)
    addInterlockMode(E);
  return Region;
}
