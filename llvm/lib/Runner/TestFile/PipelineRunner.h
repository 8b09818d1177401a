//===- PipelineRunner.h - Runs a shader on a pipeline file's buffers ------===//

#ifndef DXFOLD_RUNNER_TESTFILE_PIPELINERUNNER_H
#define DXFOLD_RUNNER_TESTFILE_PIPELINERUNNER_H

#include "Runner/Interpreter/DispatchScheduler.h"
#include "Runner/TestFile/PipelineFile.h"

namespace dxfold::run {

/// Binds the buffers, through the shader's root signature if it has one, and
/// runs the shader. The buffers are modified in place.
llvm::Expected<DispatchReport> runPipeline(PipelineFile &Pipeline,
                                           const Program &Code,
                                           const DispatchOptions &Options);

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_TESTFILE_PIPELINERUNNER_H
