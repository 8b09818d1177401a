//===- Batch.h - Implements --batch ---------------------------------------===//

#ifndef DXFOLD_CLANG_DXC_BATCH_H
#define DXFOLD_CLANG_DXC_BATCH_H

#include "Driver/CommandLine.h"

namespace dxfold {

/// Runs each line of the batch file as a command line, in parallel, and prints
/// their output in line order. Returns whether all lines succeeded.
bool runBatch(const CommandLine &Command);

} // namespace dxfold

#endif // DXFOLD_CLANG_DXC_BATCH_H
