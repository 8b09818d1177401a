//===- BuildComparison.h - Compares two builds of one shader --------------===//

#ifndef DXFOLD_RUNNER_COMPARE_BUILDCOMPARISON_H
#define DXFOLD_RUNNER_COMPARE_BUILDCOMPARISON_H

#include "Runner/Interpreter/DispatchScheduler.h"

namespace dxfold::run {

struct CompareOptions {
  DispatchOptions Dispatch = {.GroupCounts = {2, 2, 1},
                              .StepLimit = 100'000'000};
  uint64_t FirstSeed = 0;
  unsigned RunCount = 4;
  /// The allowed difference between floats: relative for magnitudes above 1,
  /// and absolute otherwise. Halves use ten times this value.
  double Tolerance = 1e-3;
};

struct CompareReport {
  /// The number of runs in which both builds finished, and the number of values
  /// compared.
  unsigned RunCount = 0;
  uint64_t ValueCount = 0;
  /// Describes the first difference. Empty if there is none.
  std::string Difference;
  /// The error of the last run that did not finish, if any.
  std::string SkipReason;
};

CompareReport compareBuilds(const Program &FirstBuild,
                            const Program &SecondBuild,
                            const CompareOptions &Options);

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_COMPARE_BUILDCOMPARISON_H
