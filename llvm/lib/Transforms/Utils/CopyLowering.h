//===- CopyLowering.h - Expands copies into loads and stores --------------===//

#ifndef DXFOLD_TRANSFORMS_UTILS_COPYLOWERING_H
#define DXFOLD_TRANSFORMS_UTILS_COPYLOWERING_H

#include "Model/DataType.h"
#include "llvm/IR/IntrinsicInst.h"

namespace dxfold {

/// The maximum size of an array that is copied without a loop. A loop needs a
/// variable index, which prevents the promotion of a local array.
constexpr int64_t MaxUnrolledCopyBytes = 1024;

/// The maximum number of scalars that a pass copies without loops. Each becomes
/// several instructions.
constexpr uint64_t MaxCopiedScalars = 200'000;

int64_t getCopyLength(const llvm::MemIntrinsic &Copy);

/// Replaces a memcpy, memmove or memset with a load and a store for each
/// scalar, vector or matrix that it covers, or with a loop for a large array.
/// One of its pointers is \p Start bytes into a \p Type, ignoring variable
/// indices. \p ScalarCount accumulates over all the copies of a pass; exceeding
/// MaxCopiedScalars is an error.
void expandCopy(llvm::MemIntrinsic &Copy, const DataType &Type, int64_t Start,
                uint64_t &ScalarCount);

/// Whether \p Copy reads a constant for which Clang has created a literal
/// struct type, as it does for bit-fields and trailing zeros. That type does
/// not match the source type, so only the bytes of the constant are meaningful.
bool isInitializerCopy(const llvm::MemIntrinsic &Copy);

/// If \p Store writes back a vector that was just loaded with some components
/// replaced, stores only those components: other threads may write the rest.
void narrowComponentStore(llvm::StoreInst &Store);

} // namespace dxfold

#endif // DXFOLD_TRANSFORMS_UTILS_COPYLOWERING_H
