//===- HandleUtils.h - Resolves and creates resource handles --------------===//

#ifndef DXFOLD_TRANSFORMS_UTILS_HANDLEUTILS_H
#define DXFOLD_TRANSFORMS_UTILS_HANDLEUTILS_H

#include "Model/ModuleInfo.h"
#include "llvm/IR/IRBuilder.h"

namespace dxfold {

/// The operands of `handlefrombinding`. The first two are the space and the
/// register or, for an implicit binding, the order and the space.
enum BindingOperand {
  BindingFirst,
  BindingSecond,
  BindingCount,
  BindingIndex,
  BindingName
};

bool isBinding(const llvm::Value *V);
bool isHandleCast(const llvm::Value *V);

/// LLVM declares `casthandle` with side effects, which would keep dead handles.
void makeHandleCastsPure(llvm::Module &M);

/// The handle operand of the getpointer or texel call \p Origin, or null for
/// any other origin.
llvm::Value *findOriginHandle(llvm::Value *Origin);
/// Whether \p Origin is a constant global or points into a cbuffer.
bool isConstantMemory(llvm::Value *Origin);
bool isReadOnlyBuffer(llvm::Value *Origin);

/// Finds the resources of one function's handles.
class HandleResolver {
public:
  HandleResolver(llvm::Function &F, ModuleInfo &Info);

  /// Returns the resource ID of \p Handle. If there is no unique ID, returns
  /// zero and reports an error at \p User unless that is null.
  uint32_t resolveResourceID(llvm::Value *Handle,
                             const llvm::Instruction *User);
  /// The `createHandle` call for \p Handle, which refers to \p ResourceID.
  llvm::Value *getOrCreateHandle(llvm::Value *Handle, uint32_t ResourceID,
                                 const llvm::Instruction &User);

private:
  std::optional<uint32_t> traceResourceID(llvm::Value *IDValue);
  void addStoredValues(llvm::Value *Variable,
                       llvm::SmallVectorImpl<llvm::Value *> &Values);

  llvm::Function &F;
  ModuleInfo &Info;
  /// The value operand of each store, by variable. Computed on first use.
  std::optional<llvm::DenseMap<llvm::Value *, llvm::SmallVector<llvm::Use *>>>
      Stores;
  llvm::DenseMap<llvm::Value *, uint32_t> ResourceIDs;
  llvm::DenseMap<llvm::Value *, llvm::Value *> CreatedHandles;
  llvm::DenseMap<std::pair<uint32_t, llvm::Value *>, llvm::Value *>
      EntryBlockHandles;
};

/// Erases the calls of `llvm.dx.resource.nonuniformindex`, and makes the
/// handles whose index depends on one non-uniform.
void applyNonUniformIndices(llvm::Function &F);

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_UTILS_HANDLEUTILS_H
