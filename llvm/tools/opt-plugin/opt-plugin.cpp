//===- opt-plugin.cpp - The back end as a plugin for opt ------------------===//
//
// Registers each pass of PassRegistry.def, each phase of the pipeline as
// `dxil-stage<NAME>`, and the whole pipeline as `dxil-pipeline`. After either,
// `dxil-write<FILE>` writes the container or the SPIR-V module.
//
//===----------------------------------------------------------------------===//

#include "Passes/PassPipeline.h"
#include "Passes/Passes.h"
#include "Target/DXIL/Container/Container.h"
#include "Target/SPIRV/SPIRVWriter.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"

using namespace llvm;
using namespace dxfold;

namespace {
/// Runs phases with the compiler's own analyses, under opt's instrumentation.
struct PhasesPass : PassInfoMixin<PhasesPass> {
  /// Null for the whole pipeline of the module's target.
  const PipelinePhase *Phase;
  PassInstrumentationCallbacks *Callbacks;

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM) {
    ModuleInfo &Info = MAM.getResult<ModuleInfoAnalysis>(M);
    runPhases(Phase ? ArrayRef(*Phase) : getPipeline(Info.Options.Target), M,
              Info, Callbacks);
    return PreservedAnalyses::none();
  }
};

struct WriteOutputPass : PassInfoMixin<WriteOutputPass> {
  std::string Path;

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM) {
    if (hasErrors(M.getContext()))
      return PreservedAnalyses::all();
    SmallString<0> Bytes;
    ModuleInfo &Info = MAM.getResult<ModuleInfoAnalysis>(M);
    switch (Info.Options.Target) {
    case TargetKind::DXIL:
      writeContainer(M, Info, Bytes);
      break;
    case TargetKind::SPIRV:
      writeSPIRV(M, Info, Bytes);
      break;
    }
    ExitOnError()(writeToOutput(Path, [&](raw_ostream &OS) {
      OS << Bytes;
      return Error::success();
    }));
    return PreservedAnalyses::none();
  }
};
} // namespace

/// The DXIL pipeline includes the phases of every other target.
static const PipelinePhase *parsePhase(StringRef Name) {
  if (Name.consume_front("dxil-stage<") && Name.consume_back(">"))
    for (const PipelinePhase &Phase : getPipeline(TargetKind::DXIL))
      if (Phase.Name == Name)
        return &Phase;
  return nullptr;
}

/// Function passes are wrapped as module passes, so that a list can mix both.
static bool parsePass(StringRef Name, ModulePassManager &MPM) {
#define MODULE_PASS(NAME, CREATE)                                              \
  if (Name == NAME) {                                                          \
    MPM.addPass(CREATE);                                                       \
    return true;                                                               \
  }
#define FUNCTION_PASS(NAME, CREATE)                                            \
  MODULE_PASS(NAME, createModuleToFunctionPassAdaptor(CREATE))
#include "Passes/PassRegistry.def"
  if (!Name.consume_front("dxil-write<") || !Name.consume_back(">"))
    return false;
  MPM.addPass(WriteOutputPass{{}, Name.str()});
  return true;
}

static void registerCallbacks(PassBuilder &PB) {
  PB.registerAnalysisRegistrationCallback([](ModuleAnalysisManager &MAM) {
    MAM.registerPass([] { return ModuleInfoAnalysis(); });
  });
  PB.registerPipelineParsingCallback(
      [&PB](StringRef Name, ModulePassManager &MPM,
            ArrayRef<PassBuilder::PipelineElement>) {
        // Function passes can only access a cached ModuleInfoAnalysis result.
        if (Name.starts_with("dxil-"))
          MPM.addPass(RequireAnalysisPass<ModuleInfoAnalysis, Module>());
        const PipelinePhase *Phase = parsePhase(Name);
        if (!Phase && Name != "dxil-pipeline")
          return parsePass(Name, MPM);
        MPM.addPass(
            PhasesPass{{}, Phase, PB.getPassInstrumentationCallbacks()});
        return true;
      });
}

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "dxfold", "1", registerCallbacks};
}
