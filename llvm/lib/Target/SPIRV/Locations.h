//===- Locations.h - Assigns locations to inputs and outputs --------------===//

#ifndef DXFOLD_TARGET_SPIRV_LOCATIONS_H
#define DXFOLD_TARGET_SPIRV_LOCATIONS_H

#include "Model/ModuleInfo.h"
#include <spirv/unified1/spirv.hpp>

namespace dxfold::spirv {

/// Returns the built-in variable of \p Element, or std::nullopt if it needs a
/// location.
std::optional<spv::BuiltIn> getBuiltIn(const SignatureElement &Element,
                                       bool IsOutput, const ModuleInfo &Info);

/// Sets `StartRow` to the location, and `StartColumn` to the component, of each
/// element that is not built in. An unused input also occupies its locations.
/// Reports attributes that would make the module invalid.
void assignLocations(const ModuleInfo &Info, EntryInfo &Entry,
                     llvm::LLVMContext &Context);

} // namespace dxfold::spirv

#endif // DXFOLD_TARGET_SPIRV_LOCATIONS_H
