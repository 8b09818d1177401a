//===- VulkanOptionParser.h - The -fvk-* and -fspv-* flags ----------------===//

#ifndef DXFOLD_DRIVER_VULKANOPTIONPARSER_H
#define DXFOLD_DRIVER_VULKANOPTIONPARSER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace dxfold {

struct ShaderOptions;

/// Selects the SPIR-V target and applies \p Flags to \p Shader. Each element of
/// \p Flags is a flag followed by its space-separated values.
llvm::Error parseVulkanFlags(llvm::ArrayRef<std::string> Flags,
                             ShaderOptions &Shader);

} // namespace dxfold

#endif // DXFOLD_DRIVER_VULKANOPTIONPARSER_H
