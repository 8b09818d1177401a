//===- Disassembly.h - Prints a DXIL listing ------------------------------===//

#ifndef DXFOLD_TARGET_DXIL_DISASSEMBLER_DISASSEMBLY_H
#define DXFOLD_TARGET_DXIL_DISASSEMBLER_DISASSEMBLY_H

namespace llvm {
class Module;
class raw_ostream;
} // namespace llvm

namespace dxfold {

class ModuleInfo;

/// Prints the buffer layouts, the bindings and the code of \p M. The finalize
/// phase must have run.
void printDisassembly(llvm::Module &M, const ModuleInfo &Info,
                      llvm::raw_ostream &OS);

/// Prints only the tables of signatures and bindings.
void printInterface(const ModuleInfo &Info, llvm::raw_ostream &OS);

} // namespace dxfold

#endif // DXFOLD_TARGET_DXIL_DISASSEMBLER_DISASSEMBLY_H
