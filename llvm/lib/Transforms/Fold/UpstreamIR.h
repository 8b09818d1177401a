//===- UpstreamIR.h - Imports the IR of upstream Clang --------------------===//

#ifndef DXFOLD_TRANSFORMS_FOLD_UPSTREAMIR_H
#define DXFOLD_TRANSFORMS_FOLD_UPSTREAMIR_H

#include "Model/ModuleInfo.h"

namespace dxfold {

/// Adds a resource to \p Info for each binding that has none, based on the type
/// of its handle. Converts the cbuffer globals, counter updates and dimension
/// queries of such bindings to the form that dxfold's front end generates.
void importUpstreamIR(llvm::Module &M, ModuleInfo &Info);

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_FOLD_UPSTREAMIR_H
