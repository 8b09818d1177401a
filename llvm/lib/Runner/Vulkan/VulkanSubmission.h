//===- VulkanSubmission.h - One dispatch or draw on a Vulkan device -------===//

#ifndef DXFOLD_RUNNER_VULKAN_VULKANSUBMISSION_H
#define DXFOLD_RUNNER_VULKAN_VULKANSUBMISSION_H

#include "Runner/Resources/ResourceStorage.h"
#include "Runner/Vulkan/SPIRVModuleLoader.h"
#include "Runner/Vulkan/VulkanDevice.h"
#include "llvm/ADT/ArrayRef.h"

namespace dxfold::run {

/// Copies the resources to the device, runs a compute shader or a vertex and a
/// pixel shader, and copies the resources back. \p Counts holds the thread
/// group counts, or the vertex and instance counts.
llvm::Error submitShaders(const VulkanDevice &Dev,
                          llvm::ArrayRef<SPIRVModule> Modules,
                          ResourceBinder &Binder,
                          std::array<uint32_t, 3> Counts);

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_VULKAN_VULKANSUBMISSION_H
