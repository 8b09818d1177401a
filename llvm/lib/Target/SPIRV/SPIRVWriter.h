//===- SPIRVWriter.h - Writes legal IR as a SPIR-V module -----------------===//

#ifndef DXFOLD_TARGET_SPIRV_SPIRVWRITER_H
#define DXFOLD_TARGET_SPIRV_SPIRVWRITER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace llvm {
class Module;
} // namespace llvm

namespace dxfold {

class ModuleInfo;

/// Writes \p M to \p Bytes, unless an error is reported. The SPIR-V pipeline
/// must have run. Adds the locations and the used resources to \p Info.
void writeSPIRV(llvm::Module &M, ModuleInfo &Info,
                llvm::SmallVectorImpl<char> &Bytes);

/// Disassembles \p Bytes with SPIRV-Tools.
llvm::Expected<std::string> disassembleSPIRV(llvm::ArrayRef<char> Bytes);

} // namespace dxfold

#endif // DXFOLD_TARGET_SPIRV_SPIRVWRITER_H
