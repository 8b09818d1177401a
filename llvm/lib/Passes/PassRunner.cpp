//===- PassRunner.cpp - Runs individual passes on a module ----------------===//

#include "Passes/PassRunner.h"
#include "Support/Diagnostics.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/CycleAnalysis.h"
#include "llvm/Analysis/DemandedBits.h"
#include "llvm/Analysis/LazyValueInfo.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfoImpl.h"
#include "llvm/IR/Dominators.h"

using namespace llvm;
using namespace dxfold;

namespace {
class ShaderTTI final : public TargetTransformInfoImplCRTPBase<ShaderTTI> {
public:
  explicit ShaderTTI(const DataLayout &DL)
      : TargetTransformInfoImplCRTPBase(DL) {}

  bool hasBranchDivergence(const Function *) const override { return true; }
};
} // namespace

template <typename... AnalysisTs, typename ManagerT>
static void registerDefaultAnalyses(ManagerT &Manager) {
  (Manager.registerPass([] { return AnalysisTs(); }), ...);
}

void PassRunner::registerAnalyses(PassInstrumentationCallbacks *Callbacks) {
  auto CreateInstrumentation = [&] {
    return PassInstrumentationAnalysis(Callbacks);
  };

  registerDefaultAnalyses<ModuleInfoAnalysis>(MAM);
  MAM.registerPass(CreateInstrumentation);
  MAM.registerPass([&] { return FunctionAnalysisManagerModuleProxy(FAM); });

  registerDefaultAnalyses<AssumptionAnalysis, CycleAnalysis,
                          DemandedBitsAnalysis, DominatorTreeAnalysis,
                          LazyValueAnalysis, LoopAnalysis,
                          PostDominatorTreeAnalysis, ScalarEvolutionAnalysis,
                          TargetLibraryAnalysis>(FAM);
  FAM.registerPass(CreateInstrumentation);
  FAM.registerPass([&] { return ModuleAnalysisManagerFunctionProxy(MAM); });

  FAM.registerPass([] {
    return TargetIRAnalysis([](const Function &F) {
      return TargetTransformInfo(
          std::make_unique<ShaderTTI>(F.getDataLayout()));
    });
  });
}

PassRunner::PassRunner(Module &M, ModuleInfo &Info,
                       PassInstrumentationCallbacks *Callbacks)
    : M(M), CallerInfo(Info) {
  registerAnalyses(Callbacks);
  AnalysisInfo = &MAM.getResult<ModuleInfoAnalysis>(M);
  *AnalysisInfo = std::move(CallerInfo);
}

PassRunner::~PassRunner() { CallerInfo = std::move(*AnalysisInfo); }

bool PassRunner::hasFailed() const { return hasErrors(M.getContext()); }
