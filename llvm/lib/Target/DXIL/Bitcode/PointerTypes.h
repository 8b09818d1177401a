//===- PointerTypes.h - Pointee types of opaque pointers ------------------===//

#ifndef DXFOLD_TARGET_DXIL_BITCODE_POINTERTYPES_H
#define DXFOLD_TARGET_DXIL_BITCODE_POINTERTYPES_H

namespace llvm {
class Type;
class Value;
} // namespace llvm

namespace dxfold {

/// Returns the pointee type of \p Pointer in LLVM 3.7. A pointer bitcast must
/// have a single user, whose access type is the pointee type.
llvm::Type *getPointeeType(const llvm::Value &Pointer);

/// Returns the type that \p Access reads or writes, or null if it is not a
/// load, a store or an atomic operation.
llvm::Type *getMemoryAccessType(const llvm::Value &Access);

} // namespace dxfold

#endif // DXFOLD_TARGET_DXIL_BITCODE_POINTERTYPES_H
