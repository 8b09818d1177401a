//===- VulkanPipeline.h - Creates compute and graphics pipelines ----------===//

#ifndef DXFOLD_RUNNER_VULKAN_VULKANPIPELINE_H
#define DXFOLD_RUNNER_VULKAN_VULKANPIPELINE_H

#include "Runner/Resources/ResourceStorage.h"
#include "Runner/Vulkan/SPIRVModuleLoader.h"
#include "Runner/Vulkan/VulkanDevice.h"
#include "llvm/ADT/ArrayRef.h"

namespace dxfold::run {

/// The vertex input and attachment formats of a graphics pipeline.
struct DrawFormats {
  /// Each input has its own vertex buffer, whose binding number is the input's
  /// location.
  std::vector<VkVertexInputBindingDescription> Buffers;
  std::vector<VkVertexInputAttributeDescription> Inputs;
  /// Indexed by location.
  std::vector<VkFormat> Targets;
  VkFormat Depth = VK_FORMAT_UNDEFINED;
  VkExtent2D Size = {1, 1};
};

/// Creates a pipeline from a compute shader, or from a vertex and a pixel
/// shader. A graphics pipeline draws a triangle list with no culling or
/// blending, and its depth test always passes. Clockwise triangles are
/// front-facing. \p Binder supplies the values of specialization constants.
VkPipeline createPipeline(const VulkanDevice &Dev,
                          llvm::ArrayRef<SPIRVModule> Modules,
                          VkPipelineLayout Layout, const DrawFormats &Formats,
                          ResourceBinder &Binder);

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_VULKAN_VULKANPIPELINE_H
