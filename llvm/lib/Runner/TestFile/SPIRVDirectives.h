//===- SPIRVDirectives.h - Comment directives that apply only to SPIR-V ---===//

#ifndef DXFOLD_RUNNER_TESTFILE_SPIRVDIRECTIVES_H
#define DXFOLD_RUNNER_TESTFILE_SPIRVDIRECTIVES_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace dxfold::run {

/// Turns each `EXPECT-SPIRV:` directive into an `EXPECT:` directive, and
/// removes the nearest earlier `EXPECT:` directive for the same resource, if
/// there is one. Does the same for `DATA-SPIRV:`. Line numbers do not change.
std::string applySPIRVDirectives(llvm::StringRef Source);

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_TESTFILE_SPIRVDIRECTIVES_H
