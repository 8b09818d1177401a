//===- VulkanDevice.h - A Vulkan device that runs on the CPU --------------===//
//
// spirv-run is short-lived, so it does not destroy Vulkan objects, and it exits
// if any Vulkan call fails.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_RUNNER_VULKAN_VULKANDEVICE_H
#define DXFOLD_RUNNER_VULKAN_VULKANDEVICE_H

#include "llvm/Support/Error.h"
#include <algorithm>
#include <vector>
#include <vulkan/vulkan.h>

namespace dxfold::run {

/// Exits the process if \p Result is an error.
void checkResult(VkResult Result);

class VulkanDevice {
public:
  /// Opens the first CPU device, with all of its features enabled.
  static llvm::Expected<VulkanDevice> open();

  /// Whether the device supports the SPIR-V capability \p Capability.
  bool hasCapability(uint32_t Capability) const {
    return !std::ranges::contains(UnsupportedCapabilities, Capability);
  }
  VkDeviceMemory allocateMemory(const VkMemoryRequirements &Requirements) const;

  VkPhysicalDevice PhysicalDevice = nullptr;
  VkDevice Handle = nullptr;

private:
  void createLogicalDevice();

  std::vector<uint32_t> UnsupportedCapabilities;
};

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_VULKAN_VULKANDEVICE_H
