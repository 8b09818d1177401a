//===- DescriptorSlots.h - Collects declarations that need bindings -------===//

#ifndef DXFOLD_CODEGEN_DESCRIPTORSLOTS_H
#define DXFOLD_CODEGEN_DESCRIPTORSLOTS_H

namespace dxfold {

class Checker;
class ModuleInfo;

/// Fills in `Info.Vulkan.Slots`. The attributes must already be collected.
void collectDescriptorSlots(Checker &C, ModuleInfo &Info);

} // namespace dxfold

#endif // DXFOLD_CODEGEN_DESCRIPTORSLOTS_H
