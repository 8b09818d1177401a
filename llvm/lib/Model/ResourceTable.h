//===- ResourceTable.h - Resource records and their layouts ---------------===//
//
// Shared by the writers of handles, metadata, container parts and disassembly.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_MODEL_RESOURCETABLE_H
#define DXFOLD_MODEL_RESOURCETABLE_H

#include "Model/Layout.h"
#include "Model/ModuleInfo.h"

namespace llvm {
class CallInst;
} // namespace llvm

namespace dxfold {

class ResourceTable {
public:
  explicit ResourceTable(const ModuleInfo &Info);

  /// The used resources of \p Class, in order of RecordID.
  llvm::ArrayRef<const Resource *> getRecords(llvm::dxil::ResourceClass Class) {
    return Records[std::to_underlying(Class)];
  }
  /// The used resources of all classes, in the order of the PSV0 part.
  llvm::SmallVector<const Resource *, 16> collectRecords();

  /// The engine that lays out the contents of \p R.
  LayoutEngine &getLayoutEngine(const Resource &R);
  /// The size of a constant buffer, or of an element of any other resource.
  uint64_t getContentSize(const Resource &R);

  /// The ResourceProperties operand of annotateHandle for \p R.
  std::array<uint32_t, 2> getHandleProperties(const Resource &R);

private:
  std::array<llvm::SmallVector<const Resource *, 8>, 4> Records;
  LayoutEngine RowLayouts;
  LayoutEngine StructuredLayouts;
};

/// The ID of the resource that \p Handle, in the folded form, refers to.
uint32_t getResourceID(const llvm::Value &Handle);
/// The createHandle calls in \p F, in instruction order.
llvm::SmallVector<llvm::CallInst *, 16> collectFoldedHandles(llvm::Function &F);

} // namespace dxfold

#endif // DXFOLD_MODEL_RESOURCETABLE_H
