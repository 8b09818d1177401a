//===- VulkanDevice.cpp - A Vulkan device that runs on the CPU ------------===//

#include "Runner/Vulkan/VulkanDevice.h"
#include "Runner/Support/RunnerErrors.h"
#include <spirv/unified1/spirv.hpp>

using namespace llvm;

namespace dxfold::run {

void checkResult(VkResult Result) {
  if (Result < VK_SUCCESS)
    reportFatalUsageError("a Vulkan call failed with VkResult " +
                          Twine(Result));
}

/// Calls the Vulkan function \p Enumerate twice: for the count, and then for
/// the items.
template <typename T, typename F, typename... Ts>
static std::vector<T> enumerateItems(F Enumerate, Ts... Arguments) {
  uint32_t Count = 0;
  checkResult(Enumerate(Arguments..., &Count, nullptr));
  std::vector<T> Items(Count);
  checkResult(Enumerate(Arguments..., &Count, Items.data()));
  return Items;
}

void VulkanDevice::createLogicalDevice() {
  VkPhysicalDeviceComputeShaderDerivativesFeaturesNV Derivatives{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COMPUTE_SHADER_DERIVATIVES_FEATURES_NV};
  VkPhysicalDeviceFragmentShaderInterlockFeaturesEXT Interlock{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_SHADER_INTERLOCK_FEATURES_EXT,
      &Derivatives};
  VkPhysicalDeviceShaderImageAtomicInt64FeaturesEXT Int64Images{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_IMAGE_ATOMIC_INT64_FEATURES_EXT,
      &Interlock};
  VkPhysicalDeviceVulkan13Features Core13{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES, &Int64Images};
  VkPhysicalDeviceVulkan12Features Core12{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, &Core13};
  VkPhysicalDeviceVulkan11Features Core11{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES, &Core12};
  VkPhysicalDeviceFeatures2 Core{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2,
                                 &Core11};
  vkGetPhysicalDeviceFeatures2(PhysicalDevice, &Core);

  using namespace spv;
  const std::pair<Capability, VkBool32> OptionalCapabilities[] = {
      {CapabilityComputeDerivativeGroupLinearNV,
       Derivatives.computeDerivativeGroupLinear},
      {CapabilityComputeDerivativeGroupQuadsNV,
       Derivatives.computeDerivativeGroupQuads},
      {CapabilityFloat16, Core12.shaderFloat16},
      {CapabilityFragmentShaderPixelInterlockEXT,
       Interlock.fragmentShaderPixelInterlock},
      {CapabilityInt64Atomics, Core12.shaderBufferInt64Atomics},
      {CapabilityInt64ImageEXT, Int64Images.shaderImageInt64Atomics},
      {CapabilityMinLod, Core.features.shaderResourceMinLod},
      {CapabilityRayQueryKHR, VK_FALSE},
      {CapabilityRuntimeDescriptorArray, Core12.runtimeDescriptorArray},
      {CapabilityShaderNonUniform, Core12.descriptorIndexing},
      {CapabilitySparseResidency, Core.features.shaderResourceResidency}};
  for (auto [Capability, IsSupported] : OptionalCapabilities)
    if (!IsSupported)
      UnsupportedCapabilities.push_back(Capability);

  std::vector AvailableExtensions = enumerateItems<VkExtensionProperties>(
      vkEnumerateDeviceExtensionProperties, PhysicalDevice, nullptr);
  std::vector<const char *> Extensions;
  for (const VkExtensionProperties &Extension : AvailableExtensions)
    if (StringRef Name = Extension.extensionName;
        Name == "VK_KHR_compute_shader_derivatives" ||
        Name == VK_EXT_FRAGMENT_SHADER_INTERLOCK_EXTENSION_NAME ||
        Name == VK_EXT_SHADER_IMAGE_ATOMIC_INT64_EXTENSION_NAME)
      Extensions.push_back(Extension.extensionName);
  float Priority = 1;
  VkDeviceQueueCreateInfo Queue{.sType =
                                    VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                .queueCount = 1,
                                .pQueuePriorities = &Priority};
  VkDeviceCreateInfo Info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                          .pNext = &Core,
                          .queueCreateInfoCount = 1,
                          .pQueueCreateInfos = &Queue,
                          .enabledExtensionCount = uint32_t(Extensions.size()),
                          .ppEnabledExtensionNames = Extensions.data()};
  checkResult(vkCreateDevice(PhysicalDevice, &Info, nullptr, &Handle));
}

Expected<VulkanDevice> VulkanDevice::open() {
  VkApplicationInfo Application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                .apiVersion = VK_API_VERSION_1_3};
  VkInstanceCreateInfo Info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                            .pApplicationInfo = &Application};
  VkInstance Instance = nullptr;
  if (vkCreateInstance(&Info, nullptr, &Instance) != VK_SUCCESS)
    return createError("the Vulkan loader found no driver");
  for (VkPhysicalDevice Candidate :
       enumerateItems<VkPhysicalDevice>(vkEnumeratePhysicalDevices, Instance)) {
    VkPhysicalDeviceProperties Properties;
    vkGetPhysicalDeviceProperties(Candidate, &Properties);
    if (Properties.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU)
      continue;
    VulkanDevice Result;
    Result.PhysicalDevice = Candidate;
    Result.createLogicalDevice();
    return Result;
  }
  return createError("no CPU Vulkan device found; install Mesa's lavapipe");
}

/// All memory types of a CPU device are host-visible and coherent, so any
/// allowed type is suitable.
VkDeviceMemory
VulkanDevice::allocateMemory(const VkMemoryRequirements &Requirements) const {
  VkMemoryAllocateInfo Info{
      .sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
      .allocationSize = Requirements.size,
      .memoryTypeIndex = uint32_t(countr_zero(Requirements.memoryTypeBits))};
  VkDeviceMemory Memory = nullptr;
  checkResult(vkAllocateMemory(Handle, &Info, nullptr, &Memory));
  return Memory;
}

} // namespace dxfold::run
