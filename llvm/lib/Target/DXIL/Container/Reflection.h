//===- Reflection.h - Builds the module of the STAT part ------------------===//

#ifndef DXFOLD_TARGET_DXIL_CONTAINER_REFLECTION_H
#define DXFOLD_TARGET_DXIL_CONTAINER_REFLECTION_H

#include <memory>

namespace llvm {
class Module;
} // namespace llvm

namespace dxfold {

class ModuleInfo;
struct EntryInfo;

/// Creates a module that describes \p Entry without code, but with the names of
/// resources and the layouts of their contents.
std::unique_ptr<llvm::Module> createReflectionModule(llvm::Module &M,
                                                     const ModuleInfo &Info,
                                                     const EntryInfo &Entry);

} // namespace dxfold

#endif // DXFOLD_TARGET_DXIL_CONTAINER_REFLECTION_H
