//===- HandleTypes.h - The IR type of a resource's handle -----------------===//

#ifndef DXFOLD_CODEGEN_HANDLETYPES_H
#define DXFOLD_CODEGEN_HANDLETYPES_H

namespace llvm {
class LLVMContext;
class TargetExtType;
} // namespace llvm

namespace dxfold {

struct Resource;

/// Returns the `target("dx.*")` type that upstream Clang uses for the handle of
/// \p Res. isConstantMemory() and isReadOnlyBuffer() test its name and its
/// first integer parameter, since a handle's resource ID may not be resolved
/// yet. All other properties of the resource come from the ModuleInfo.
llvm::TargetExtType *getTargetHandleType(const Resource &Res,
                                         llvm::LLVMContext &Context);

} // namespace dxfold

#endif // DXFOLD_CODEGEN_HANDLETYPES_H
