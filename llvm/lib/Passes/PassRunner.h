//===- PassRunner.h - Runs individual passes on a module ------------------===//
//
// Replaces PassBuilder, which would link every LLVM pass into the compiler. It
// registers only the analyses that the pipeline needs.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_PASSES_PASSRUNNER_H
#define DXFOLD_PASSES_PASSRUNNER_H

#include "Model/ModuleInfo.h"
#include "Support/PhaseScope.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/IR/PassManager.h"

namespace dxfold {

class PassRunner {
public:
  /// \p Info is the result of ModuleInfoAnalysis for the runner's lifetime.
  PassRunner(llvm::Module &M, ModuleInfo &Info,
             llvm::PassInstrumentationCallbacks *Callbacks);
  ~PassRunner();

  /// Runs a module pass, or a function pass on every definition, unless an
  /// error has been reported.
  template <typename PassT> void run(PassT Pass) {
    if (hasFailed())
      return;
    PhaseScope Scope(PassT::name());
    llvm::ModulePassManager Manager;
    if constexpr (requires { Pass.run(M, MAM); })
      Manager.addPass(std::move(Pass));
    else
      Manager.addPass(llvm::createModuleToFunctionPassAdaptor(std::move(Pass)));
    Manager.run(M, MAM);
  }

  bool hasFailed() const;
  const ShaderOptions &getOptions() const { return AnalysisInfo->Options; }

private:
  void registerAnalyses(llvm::PassInstrumentationCallbacks *Callbacks);

  llvm::Module &M;
  ModuleInfo &CallerInfo;
  ModuleInfo *AnalysisInfo = nullptr;
  llvm::FunctionAnalysisManager FAM;
  llvm::ModuleAnalysisManager MAM;
};

} // namespace dxfold

#endif // DXFOLD_PASSES_PASSRUNNER_H
