//===- DispatchScheduler.h - Groups threads into waves and runs them ------===//

#ifndef DXFOLD_RUNNER_INTERPRETER_DISPATCHSCHEDULER_H
#define DXFOLD_RUNNER_INTERPRETER_DISPATCHSCHEDULER_H

#include "Runner/Interpreter/DecodedProgram.h"
#include "Runner/Resources/ResourceStorage.h"

namespace dxfold::run {

struct DispatchOptions {
  /// The number of thread groups along each axis. For a vertex shader, the
  /// number of vertices; for a pixel shader, the number of columns and rows.
  std::array<uint32_t, 3> GroupCounts = {1, 1, 1};
  /// Clamped to the range of wave sizes that the shader allows.
  unsigned WaveSize = 32;
  /// A step is one instruction of one thread.
  uint64_t StepLimit = 500'000'000;
  /// If false, a run fails when it has a DivergentIndexMessage.
  bool AllowsDivergentIndices = false;
};

struct DispatchReport {
  uint64_t StepCount = 0;
  /// Describes the first operation whose result was undefined. Null if there
  /// was none.
  const char *UndefinedBehavior = nullptr;
  /// The indices of the discarded pixels, in lane order.
  std::vector<uint32_t> DiscardedPixels;
  /// Describes the first access whose resource index differed within a wave
  /// without being marked non-uniform. Empty if there was none.
  std::string DivergentIndexMessage;
};

/// Runs the thread groups sequentially, and the waves of a group round-robin.
/// Vertices and pixels run one wave at a time.
llvm::Expected<DispatchReport> runDispatch(const Program &Code,
                                           ResourceBinder &Binder,
                                           const DispatchOptions &Options);

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_INTERPRETER_DISPATCHSCHEDULER_H
