//===- DumpContainer.h - Implements -dumpbin ------------------------------===//

#ifndef DXFOLD_DRIVER_DUMPCONTAINER_H
#define DXFOLD_DRIVER_DUMPCONTAINER_H

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace dxfold {

/// Prints the parts, signatures, bindings and code of a DXIL container from any
/// compiler.
llvm::Error dumpContainer(llvm::MemoryBufferRef File,
                          llvm::raw_ostream &Stream);

} // namespace dxfold

#endif // DXFOLD_DRIVER_DUMPCONTAINER_H
