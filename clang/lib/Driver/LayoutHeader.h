//===- LayoutHeader.h - Implements --layout-header ------------------------===//

#ifndef DXFOLD_DRIVER_LAYOUTHEADER_H
#define DXFOLD_DRIVER_LAYOUTHEADER_H

#include "llvm/ADT/StringRef.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace dxfold {

class ModuleInfo;

/// Prints a struct for each constant buffer and for the element of each
/// structured buffer, used or not. docs/reflection.md describes the header.
void printLayoutHeader(const ModuleInfo &Info, llvm::StringRef Namespace,
                       llvm::raw_ostream &Stream);

} // namespace dxfold

#endif // DXFOLD_DRIVER_LAYOUTHEADER_H
