//===- BitcodeWriter.h - Writes LLVM 3.7 bitcode --------------------------===//

#ifndef DXFOLD_TARGET_DXIL_BITCODE_BITCODEWRITER_H
#define DXFOLD_TARGET_DXIL_BITCODE_BITCODEWRITER_H

#include "llvm/ADT/SmallVector.h"

namespace llvm {
class BitstreamWriter;
class Function;
class Module;
} // namespace llvm

namespace dxfold {

class BitcodeEnumerator;
class LineTable;

/// Writes \p M to the empty buffer \p Out. DowngradePass must have run.
void writeBitcode(const llvm::Module &M, bool Native16Bit,
                  llvm::SmallVectorImpl<char> &Out, bool EmitLineTable = false);

/// Writes the function block of the definition \p F, for writeBitcode().
void writeFunctionBlock(const llvm::Function &F, const BitcodeEnumerator &VE,
                        LineTable *Lines, llvm::BitstreamWriter &Stream);

/// Encodes \p Value as its magnitude, with the sign in the lowest bit.
inline uint64_t encodeSigned(int64_t Value) {
  return Value >= 0 ? uint64_t(Value) << 1 : -uint64_t(Value) << 1 | 1;
}

} // namespace dxfold

#endif // DXFOLD_TARGET_DXIL_BITCODE_BITCODEWRITER_H
