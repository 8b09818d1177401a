//===- LineTable.h - Debug locations in LLVM 3.7 bitcode ------------------===//

#ifndef DXFOLD_TARGET_DXIL_BITCODE_LINETABLE_H
#define DXFOLD_TARGET_DXIL_BITCODE_LINETABLE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"

namespace llvm {
class BitstreamWriter;
class DILocation;
class DISubprogram;
class Function;
class Instruction;
} // namespace llvm

namespace dxfold {

class BitcodeEnumerator;

/// Writes the debug metadata that a line table needs. Current debug nodes do
/// not map one-to-one to those of LLVM 3.7, so the records are synthesized.
/// Their IDs follow the enumerator's metadata IDs.
class LineTable {
public:
  LineTable(const BitcodeEnumerator &VE, llvm::BitstreamWriter &Stream);

  /// Must be called at the end of the module's metadata block.
  void writeNodes(const llvm::Function &Entry);
  /// Must be called directly after the record of \p I is written.
  void writeLocation(const llvm::Instruction &I);

private:
  /// A metadata ID plus one, so that zero is null.
  using NodeRef = uint64_t;
  struct ScopeInfo {
    NodeRef Scope;
    NodeRef InlinedAt;
  };

  NodeRef writeNode(unsigned Code, llvm::ArrayRef<uint64_t> Fields);
  NodeRef writeString(llvm::StringRef Text);
  NodeRef getOrWriteFile(llvm::StringRef Name);
  NodeRef writeSubprogram(llvm::StringRef Name, NodeRef File, unsigned Line,
                          NodeRef FunctionRef);
  NodeRef getOrWriteScope(const llvm::DILocation &Loc);
  NodeRef getOrWriteCallSite(const llvm::DILocation &Loc);
  ScopeInfo getOrWriteScopeInfo(const llvm::DILocation &Loc);

  const BitcodeEnumerator &VE;
  llvm::BitstreamWriter &Stream;
  NodeRef LastRef;
  NodeRef FunctionType = 0;
  /// The synthetic call site of code outside the entry point's body.
  NodeRef PrologueCallSite = 0;
  const llvm::DISubprogram *EntrySubprogram = nullptr;
  llvm::SmallVector<NodeRef, 16> AllSubprograms;
  llvm::StringMap<NodeRef> Files;
  llvm::DenseMap<const llvm::DISubprogram *, NodeRef> Subprograms;
  llvm::DenseMap<const llvm::DILocation *, ScopeInfo> ScopeInfos;
  llvm::DenseMap<const llvm::DILocation *, NodeRef> CallSites;
};

} // namespace dxfold

#endif // DXFOLD_TARGET_DXIL_BITCODE_LINETABLE_H
