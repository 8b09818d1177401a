//===- BufferAccess.h - Emits the ops that access a resource --------------===//

#ifndef DXFOLD_TRANSFORMS_FOLD_BUFFERACCESS_H
#define DXFOLD_TRANSFORMS_FOLD_BUFFERACCESS_H

#include "Analysis/Address.h"
#include "Model/ModuleInfo.h"
#include "Ops/OpConstants.h"

namespace dxfold {

/// The element that a pointer into a resource is relative to.
struct BufferElement {
  const Resource *Buffer = nullptr;
  llvm::Value *Handle = nullptr;
  /// An element index, a byte address or the coordinates of a texel. A
  /// coordinate that the resource kind lacks is null.
  std::array<llvm::Value *, 3> Coordinates = {};
  /// A texel's mip level or sample.
  llvm::Value *Level = nullptr;
  /// The size of a typed element.
  uint64_t Size = 0;
  /// Whether offsets are `dxfold.path` calls. If so, a cbuffer or tbuffer is
  /// accessed like a raw buffer.
  bool IsLogical = false;
};

/// One scalar of an access.
struct BufferComponent {
  /// The byte offset in the resource's layout.
  LinearSum Offset;
  /// The type in the resource, where minimum-precision types occupy 32 bits.
  llvm::Type *StorageTy = nullptr;
  /// The size in the resource, in bytes.
  unsigned Size = 0;
  /// The value to store, or the loaded value.
  llvm::Value *Data = nullptr;
};

/// Emits the fewest operations that cover exactly the given components.
class BufferAccess {
public:
  BufferAccess(llvm::IRBuilderBase &B, const BufferElement &Element)
      : B(B), Element(Element) {}

  /// Returns the first operation, which has the status.
  llvm::CallInst *emitLoad(llvm::MutableArrayRef<BufferComponent> Components);
  void emitStore(llvm::MutableArrayRef<BufferComponent> Components);
  /// Returns the value from before the `atomicrmw` or `cmpxchg`.
  llvm::Value *emitAtomic(llvm::Instruction &Atomic,
                          const BufferComponent &Component);

private:
  using ComponentRange = llvm::ArrayRef<BufferComponent *>;

  void forEachRange(llvm::MutableArrayRef<BufferComponent> Components,
                    bool AllowGaps,
                    llvm::function_ref<void(ComponentRange)> Visit);
  llvm::Value *emitSum(const LinearSum &Sum);
  std::pair<llvm::Value *, llvm::Value *>
  emitRawAddress(const LinearSum &Offset);
  llvm::Value *getRawAlignment(const BufferComponent &Component);
  void emitRawLoad(ComponentRange Components);
  void emitRawStore(ComponentRange Components);
  llvm::CallInst *emitRowLoad(const LinearSum &Row, llvm::Type *Overload);
  void emitBlockLoad(BufferComponent &Component);
  llvm::CallInst *emitTypedLoad(llvm::Type *Overload);
  void emitTypedStore(llvm::ArrayRef<BufferComponent> Components);
  llvm::Value *extractFromRow(llvm::CallInst *Row, unsigned Idx,
                              llvm::Type *Ty);
  llvm::Value *selectFromRow(llvm::CallInst *Row, llvm::Value *Index,
                             const BufferComponent &Component, unsigned First,
                             unsigned Last);
  llvm::CallInst *recordLoad(llvm::CallInst *Load);

  llvm::IRBuilderBase &B;
  const BufferElement &Element;
  llvm::CallInst *FirstLoad = nullptr;
  /// The components of one access usually have the same terms and share rows.
  std::pair<LinearSum, llvm::Value *> CachedSum;
  llvm::SmallVector<std::pair<LinearSum, llvm::CallInst *>, 4> LoadedRows;
};

AtomicKind getAtomicKind(const llvm::AtomicRMWInst &Atomic);

/// Sets the memory effects of \p Load according to whether this thread or other
/// threads can write \p R.
void setLoadMemoryEffects(llvm::CallInst &Load, const Resource &R);

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_FOLD_BUFFERACCESS_H
