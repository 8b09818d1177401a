# Executes SPIR-V on a Vulkan device.
dxfold_add_library(dxfold-runner-vulkan
  SPIRVModuleLoader.cpp
  VulkanDevice.cpp
  VulkanPipeline.cpp
  VulkanSubmission.cpp
  LINK
  dxfold-runner-resources
  Vulkan::Vulkan)
