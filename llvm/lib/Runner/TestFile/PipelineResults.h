//===- PipelineResults.h - Checks a pipeline file's Results section -------===//

#ifndef DXFOLD_RUNNER_TESTFILE_PIPELINERESULTS_H
#define DXFOLD_RUNNER_TESTFILE_PIPELINERESULTS_H

#include "Runner/TestFile/PipelineFile.h"

namespace dxfold::run {

/// Returns a message for each value that violates a rule in `Results:`.
std::vector<std::string> checkResults(PipelineFile &Pipeline);

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_TESTFILE_PIPELINERESULTS_H
