//===- PassPipeline.h - The phases and passes of each target --------------===//

#ifndef DXFOLD_PASSES_PASSPIPELINE_H
#define DXFOLD_PASSES_PASSPIPELINE_H

#include "Model/TargetInfo.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace llvm {
class Module;
class PassInstrumentationCallbacks;
} // namespace llvm

namespace dxfold {

class PassRunner;
class ModuleInfo;

struct PipelinePhase {
  llvm::StringLiteral Name;
  void (*Run)(PassRunner &);
};

/// The phases of the back end for \p Target, in order.
llvm::ArrayRef<PipelinePhase> getPipeline(TargetKind Target);

/// Runs \p Phases on \p M and its model. Stops after the first pass that
/// reports an error, and then returns false.
bool runPhases(llvm::ArrayRef<PipelinePhase> Phases, llvm::Module &M,
               ModuleInfo &Info,
               llvm::PassInstrumentationCallbacks *Callbacks = nullptr);

} // namespace dxfold

#endif // DXFOLD_PASSES_PASSPIPELINE_H
