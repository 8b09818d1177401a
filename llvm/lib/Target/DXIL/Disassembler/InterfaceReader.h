//===- InterfaceReader.h - Reads DXIL interface metadata ------------------===//

#ifndef DXFOLD_TARGET_DXIL_DISASSEMBLER_INTERFACEREADER_H
#define DXFOLD_TARGET_DXIL_DISASSEMBLER_INTERFACEREADER_H

#include "Model/ModuleInfo.h"

namespace dxfold {

/// Reads the signatures and bindings from the DXIL metadata of \p M, which any
/// compiler may have produced. A resource's ContentType has only the component
/// type. A field that is missing or out of range reads as zero.
ModuleInfo readInterface(const llvm::Module &M);

} // namespace dxfold

#endif // DXFOLD_TARGET_DXIL_DISASSEMBLER_INTERFACEREADER_H
