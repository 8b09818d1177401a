//===- RunnerErrors.h - Construction of the runners' errors ---------------===//

#ifndef DXFOLD_RUNNER_SUPPORT_RUNNERERRORS_H
#define DXFOLD_RUNNER_SUPPORT_RUNNERERRORS_H

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FormatVariadic.h"

namespace dxfold::run {

template <typename... Ts>
llvm::Error createError(const char *Format, Ts &&...Values) {
  return llvm::createStringError(
      llvm::formatv(Format, std::forward<Ts>(Values)...).str());
}

/// Returns success if \p Mismatches is empty, and otherwise an error that lists
/// the first few. \p UndefinedBehavior describes undefined behavior in the run
/// that may explain them, or is null.
inline llvm::Error createMismatchError(std::vector<std::string> Mismatches,
                                       const char *UndefinedBehavior) {
  constexpr size_t MaxListedCount = 12;
  if (Mismatches.empty())
    return llvm::Error::success();
  if (size_t Count = Mismatches.size(); Count > MaxListedCount) {
    Mismatches.resize(MaxListedCount);
    Mismatches.push_back(llvm::formatv("and {0} more", Count - MaxListedCount));
  }
  if (UndefinedBehavior)
    Mismatches.push_back(
        llvm::formatv("note: undefined behavior: {0}", UndefinedBehavior));
  return createError("results differ from the expected values\n  {0}",
                     llvm::join(Mismatches, "\n  "));
}

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_SUPPORT_RUNNERERRORS_H
