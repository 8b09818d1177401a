//===- SPIRVModuleLoader.h - Reads the interface of a SPIR-V module -------===//

#ifndef DXFOLD_RUNNER_VULKAN_SPIRVMODULELOADER_H
#define DXFOLD_RUNNER_VULKAN_SPIRVMODULELOADER_H

#include "Runner/Resources/ResourceDecl.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <vector>
#include <vulkan/vulkan.h>

namespace dxfold::run {

struct SPIRVVariable {
  enum RoleKind : uint8_t {
    Descriptor,
    Counter,
    PushConstant,
    Specialization,
    VertexInput,
    RenderTarget,
    Depth
  };
  RoleKind Role = Descriptor;
  /// For a counter, the declaration of its buffer.
  ResourceDecl Decl;
  VkDescriptorType Type = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
  /// For a specialization constant, Binding is its ID. For a vertex input or a
  /// render target, it is the location.
  uint32_t Set = 0, Binding = 0;
  bool Has64BitTexels = false;
};

struct SPIRVModule {
  /// \p File must have passed spirv-val.
  static llvm::Expected<SPIRVModule> parse(llvm::MemoryBufferRef File);

  std::vector<uint32_t> Code;
  VkShaderStageFlagBits Stage = VK_SHADER_STAGE_COMPUTE_BIT;
  std::string EntryName;
  std::vector<uint32_t> Capabilities;
  std::vector<SPIRVVariable> Variables;
};

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_VULKAN_SPIRVMODULELOADER_H
