//===- ShaderOptions.h - Options of the back end --------------------------===//

#ifndef DXFOLD_MODEL_SHADEROPTIONS_H
#define DXFOLD_MODEL_SHADEROPTIONS_H

#include "Model/TargetInfo.h"
#include "Model/VulkanInfo.h"
#include "Support/ShaderModel.h"

namespace dxfold {

/// The options that the back end needs.
struct ShaderOptions {
  /// How an unused resource is treated. Each mode includes the previous one:
  /// Described keeps it in the model, Reserved also keeps other resources out
  /// of its explicit registers, and Bound also gives it a binding.
  enum UnusedResourceMode : uint8_t { Dropped, Described, Reserved, Bound };

  TargetKind Target = TargetKind::DXIL;
  ShaderModel Model;
  /// Zero for -O0 and -Od.
  unsigned OptLevel = 3;
  UnusedResourceMode UnusedMode = Dropped;
  bool Native16Bit = false;
  /// -Gis: all arithmetic is precise.
  bool StrictMath = false;
  /// -HV 2016: failure to unroll an [unroll] loop is a warning, not an error.
  bool AllowUnrollFailure = false;
  bool AllResourcesBound = false;
  bool ResourcesMayAlias = false;
  /// The space of a resource that specifies neither a register nor a space.
  uint32_t DefaultSpace = 0;
  /// -pack-optimized: signatures use as few registers as possible.
  bool PackOptimized = false;
  bool StripReflection = false;
  bool StripRootSignature = false;
  /// Has its default values unless the target is SPIR-V.
  VulkanOptions Vulkan;
};

} // namespace dxfold

#endif // DXFOLD_MODEL_SHADEROPTIONS_H
