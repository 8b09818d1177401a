//===- ExecutionState.h - The state that all waves share ------------------===//

#ifndef DXFOLD_RUNNER_INTERPRETER_EXECUTIONSTATE_H
#define DXFOLD_RUNNER_INTERPRETER_EXECUTIONSTATE_H

#include "Runner/Interpreter/DecodedProgram.h"
#include "Runner/Resources/ResourceStorage.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/Twine.h"

namespace dxfold::run {

/// A bound resource and the declaration through which the shader accesses it.
struct View {
  const ResourceDecl *Decl;
  Resource *Storage;
  uint32_t Index;
};

/// The state that all the waves of a dispatch share.
class ExecutionState {
public:
  ExecutionState(const Program &Code, ResourceBinder &Binder, unsigned WaveSize,
                 uint64_t StepLimit);

  /// Returns the handle of array element \p Index of HandleDecls[DeclIndex].
  uint64_t getHandle(uint32_t DeclIndex, uint32_t Index);
  /// Returns the resource of \p Handle. Reports an error if nothing is bound.
  View getView(uint64_t Handle) {
    if (Handle < Views.size() && Views[Handle].Storage)
      return Views[Handle];
    return reportUnboundHandle(Handle);
  }

  /// Returns null if nothing is bound to \p Handle, which must come from
  /// getHandle().
  Resource *findStorage(uint64_t Handle) const { return Views[Handle].Storage; }

  /// Counts the initialization of memory as steps, so that StepLimit also
  /// bounds the time of a large dispatch of a short shader.
  void addInitializationCost(uint64_t ByteCount) {
    StepCount += ByteCount / 64;
  }
  /// Stops the dispatch. Only the first error is kept.
  void reportError(const llvm::Twine &Message);
  bool hasError() const { return !ErrorMessage.empty(); }
  /// Records an operation whose result Direct3D leaves undefined. Execution
  /// continues.
  void recordUndefinedBehavior(const char *Description) {
    if (!UndefinedBehavior)
      UndefinedBehavior = Description;
  }
  /// Records that one access used both handles, which came from getHandle()
  /// with an index that is not marked non-uniform. Execution continues.
  void recordDivergentHandle(uint64_t FirstHandle, uint64_t SecondHandle);

  const Program &Code;
  const unsigned WaveSize;
  const uint64_t StepLimit;
  uint64_t StepCount = 0;
  std::vector<uint8_t> SharedMemory;
  std::string ErrorMessage;
  const char *UndefinedBehavior = nullptr;
  std::string DivergentIndexMessage;

private:
  View reportUnboundHandle(uint64_t Handle);

  ResourceBinder &Binder;
  std::vector<View> Views;
  llvm::DenseMap<uint64_t, uint64_t> Handles;
  ResourceDecl NullDecl;
  Resource NullStorage;
};

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_INTERPRETER_EXECUTIONSTATE_H
