//===- DescriptorBindings.h - Assigns descriptor sets and bindings --------===//

#ifndef DXFOLD_TARGET_SPIRV_DESCRIPTORBINDINGS_H
#define DXFOLD_TARGET_SPIRV_DESCRIPTORBINDINGS_H

#include "Model/ModuleInfo.h"
#include "Model/VulkanInfo.h"

namespace dxfold::spirv {

/// A binding is absent if the resource needs none, or if no -fvk-bind-register
/// option matches it.
struct ResourceBindings {
  std::optional<VulkanBinding> Primary, Counter;
  /// Whether the source declares the resource, so that -fspv-preserve-bindings
  /// keeps it.
  bool IsDeclared = false;
};

/// Returns one entry for each of `Info.Resources`. As in DXC, explicit
/// attributes and registers are assigned first. The first free bindings are
/// then allocated to the other declarations in order, to the counters of
/// RWStructuredBuffers, and to the heaps.
std::vector<ResourceBindings> assignDescriptors(const ModuleInfo &Info);

} // namespace dxfold::spirv

#endif // DXFOLD_TARGET_SPIRV_DESCRIPTORBINDINGS_H
