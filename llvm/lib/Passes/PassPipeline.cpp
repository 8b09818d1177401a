//===- PassPipeline.cpp - The phases and passes of each target ------------===//

#include "Passes/PassPipeline.h"
#include "Model/TargetInfo.h"
#include "Passes/PassRunner.h"
#include "Passes/Passes.h"
#include "llvm/Transforms/Scalar/ADCE.h"

using namespace llvm;
using namespace dxfold;

static void runNormalizePhase(PassRunner &P) {
  if (getTargetInfo(P.getOptions()).HasOrderedInequality)
    P.run(OrderInequalitiesPass());
  P.run(CheckBoundsPass());
  P.run(OrderMemberResourcesPass());
  P.run(KeepWaveOpsInLoopsPass());
  P.run(MakeReduciblePass());
  P.run(InlineAllPass());
  P.run(SplitVariablesPass());
  P.run(ScalarizePass());
  P.run(PropagateConstantsPass());
  P.run(ExpandPowersPass());
  P.run(UnrollMarkedLoopsPass());
  P.run(UnrollForConstantsPass());
  P.run(PropagatePrecisePass());
  P.run(FoldFiniteMathPass());
  P.run(VerifyFormPass(Form::Normal));
}

static void runFoldPhase(PassRunner &P) {
  P.run(ResolveEvaluationsPass());
  P.run(ResourceAccessPass());
  P.run(VerifyFormPass(Form::Folded));
}

static void runOptimizePhase(PassRunner &P) {
  if (P.getOptions().OptLevel == 0) {
    // At every optimization level, a root signature need not bind resources
    // that only dead code uses.
    P.run(RemoveDeadCodePass());
    P.run(RemoveDeadLoopsPass());
    P.run(ADCEPass());
    return;
  }
  P.run(RegroupScalesPass());
  P.run(PropagateLoopConstantsPass());
  P.run(SimplifyPass());
  P.run(RemoveDeadBitsPass());
  P.run(RemoveDeadCodePass());
  P.run(SimplifyBranchesPass());
  P.run(RefineArraysPass());
  P.run(RemoveDeadLoopsPass());
  P.run(UnrollSmallLoopsPass());
  P.run(LegalizeAddressesPass());
  P.run(MergeAccessesPass());
  // Which loops and branches remain depends on all the code in them, so
  // floating-point results must not depend on the remaining control flow.
  P.run(SimplifyPass(FloatReassociation::Forbidden));
  P.run(MergeTexelStoresPass());
  P.run(ADCEPass());
  P.run(RemoveDeadLoopsPass());
  P.run(SimplifyBranchesPass());
  if (getTargetInfo(P.getOptions()).HasScalarDotProducts)
    P.run(FormDotProductsPass());
}

static void runLegalizePhase(PassRunner &P) {
  P.run(LegalizeControlFlowPass());
  P.run(WidenIntegersPass());
  P.run(LegalizeAddressesPass());
  P.run(LegalizeInstructionsPass());
  if (getTargetInfo(P.getOptions()).RequiresLegalDXILOps)
    P.run(LegalizeOpsPass());
  P.run(RemoveDeadCodePass());
  P.run(VerifyFormPass(Form::Legal));
}

static void runFinalizePhase(PassRunner &P) {
  P.run(DowngradePass());
  P.run(AssignBindingsPass());
  P.run(CheckDeclarationsPass());
  P.run(CheckCodePass());
  P.run(FindSignatureUsePass());
  P.run(CollectFlagsPass());
  P.run(FinalizeHandlesPass());
  P.run(EmitMetadataPass());
}

static constexpr PipelinePhase DXILPipeline[] = {
    {"normalize", runNormalizePhase}, {"fold", runFoldPhase},
    {"optimize", runOptimizePhase},   {"legalize", runLegalizePhase},
    {"finalize", runFinalizePhase},
};

/// The SPIR-V writer consumes the legal form.
static constexpr PipelinePhase SPIRVPipeline[] = {
    {"normalize", runNormalizePhase},
    {"fold", runFoldPhase},
    {"optimize", runOptimizePhase},
    {"legalize", runLegalizePhase},
};

ArrayRef<PipelinePhase> dxfold::getPipeline(TargetKind Target) {
  switch (Target) {
  case TargetKind::DXIL:
    return DXILPipeline;
  case TargetKind::SPIRV:
    return SPIRVPipeline;
  }
  llvm_unreachable("invalid TargetKind");
}

bool dxfold::runPhases(ArrayRef<PipelinePhase> Phases, Module &M,
                       ModuleInfo &Info,
                       PassInstrumentationCallbacks *Callbacks) {
  PassRunner Runner(M, Info, Callbacks);
  for (const PipelinePhase &Phase : Phases) {
    if (Runner.hasFailed())
      break;
    PhaseScope Scope(Phase.Name);
    Phase.Run(Runner);
  }
  return !Runner.hasFailed();
}
