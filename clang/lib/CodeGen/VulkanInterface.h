//===- VulkanInterface.h - Describes the declarations for Vulkan ----------===//

#ifndef DXFOLD_CODEGEN_VULKANINTERFACE_H
#define DXFOLD_CODEGEN_VULKANINTERFACE_H

#include "llvm/ADT/ArrayRef.h"

namespace clang {
class FunctionDecl;
} // namespace clang

namespace dxfold {

class Checker;
class ModuleInfo;

/// Fills in `Info.Vulkan`, and reports invalid attributes.
void createVulkanInterface(Checker &C,
                           llvm::ArrayRef<clang::FunctionDecl *> Entries,
                           ModuleInfo &Info);

} // namespace dxfold

#endif // DXFOLD_CODEGEN_VULKANINTERFACE_H
