//===- VulkanOptionParser.cpp - The -fvk-* and -fspv-* flags --------------===//

#include "Driver/VulkanOptionParser.h"
#include "Model/ModuleInfo.h"
#include "Model/VulkanInfo.h"
#include "Support/DiagnosticTable.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace dxfold;
using dxil::ResourceClass;

static bool parseBooleanFlag(StringRef Flag, VulkanOptions &Options) {
  bool IgnoredSetting = false;
  bool *Setting =
      StringSwitch<bool *>(Flag)
          .Case("-fvk-auto-shift-bindings", &Options.ShiftImplicitBindings)
          .Case("-fvk-invert-y", &Options.InvertY)
          .Case("-fvk-support-nonzero-base-instance",
                &Options.SubtractBaseInstance)
          .Case("-fvk-support-nonzero-base-vertex", &Options.SubtractBaseVertex)
          .Case("-fvk-use-dx-position-w", &Options.ReciprocalPositionW)
          .Case("-fspv-enable-maximal-reconvergence",
                &Options.MaximalReconvergence)
          .Case("-fspv-reflect", &Options.EmitReflection)
          .Case("-fspv-use-legacy-buffer-matrix-order",
                &Options.RawMatricesByRow)
          .Case("-fspv-use-unknown-image-format", &Options.UnknownImageFormats)
          .Case("-fspv-preserve-interface", &Options.PreserveInterface)
          // The SPIR-V writer always behaves as these flags request.
          .Case("-fspv-fix-func-call-arguments", &IgnoredSetting)
          .Case("-fspv-reduce-load-size", &IgnoredSetting)
          .Default(nullptr);
  return Setting && (*Setting = true);
}

static bool parseLayoutFlag(StringRef Flag, VulkanOptions &Options) {
  auto Layout = StringSwitch<VulkanOptions::LayoutKind>(Flag)
                    .Case("-fvk-use-dx-layout", VulkanOptions::DirectX)
                    .Case("-fvk-use-gl-layout", VulkanOptions::OpenGL)
                    .Case("-fvk-use-scalar-layout", VulkanOptions::Scalar)
                    .Default(VulkanOptions::Relaxed);
  if (Layout != VulkanOptions::Relaxed)
    Options.Layout = Layout;
  return Layout != VulkanOptions::Relaxed;
}

static Error parseTargetEnvironment(StringRef Name, VulkanOptions &Options) {
  auto Version = StringSwitch<std::optional<unsigned>>(Name)
                     .Case("vulkan1.0", 0)
                     .Case("vulkan1.1", 3)
                     .Case("vulkan1.1spirv1.4", 4)
                     .Case("vulkan1.2", 5)
                     .Case("vulkan1.3", 6)
                     .Default(std::nullopt);
  if (!Version)
    return createError(
        {Diag::InvalidEnumOptionValue, Name, "-fspv-target-env",
         "vulkan1.0, vulkan1.1, vulkan1.1spirv1.4, vulkan1.2, vulkan1.3"});
  Options.MinorVersion = *Version;
  Options.HasTargetEnvironment = true;
  return Error::success();
}

/// \p Values is "REGISTER SPACE BINDING SET".
static Error parseRegisterBinding(StringRef Values, VulkanOptions &Options) {
  SmallVector<StringRef, 4> Fields;
  Values.split(Fields, ' ');
  std::optional<ResourceClass> Class =
      Values.empty() ? std::nullopt : getRegisterClass(Values.front());
  RegisterBinding Binding{};
  if (Fields.size() != 4 || !Class ||
      Fields[0].drop_front().getAsInteger(10, Binding.Register) ||
      Fields[1].getAsInteger(10, Binding.Space) ||
      Fields[2].getAsInteger(10, Binding.Descriptor.Binding) ||
      Fields[3].getAsInteger(10, Binding.Descriptor.Set))
    return createError({Diag::InvalidBindRegisterValues, Values});
  Binding.Class = *Class;
  Options.RegisterBindings.push_back(Binding);
  return Error::success();
}

/// Parses a flag whose two values are a shift and a space, or a binding and a
/// descriptor set.
static Error parseShiftOrBinding(StringRef FlagWithValues,
                                 VulkanOptions &Options) {
  auto [Flag, Values] = FlagWithValues.split(' ');
  auto Class = StringSwitch<std::optional<ResourceClass>>(Flag)
                   .Case("-fvk-b-shift", ResourceClass::CBuffer)
                   .Case("-fvk-s-shift", ResourceClass::Sampler)
                   .Case("-fvk-t-shift", ResourceClass::SRV)
                   .Case("-fvk-u-shift", ResourceClass::UAV)
                   .Default(std::nullopt);
  auto &Heaps = Options.HeapBindings;
  auto *Binding =
      StringSwitch<std::optional<VulkanBinding> *>(Flag)
          .Case("-fvk-bind-globals", &Options.GlobalsBinding)
          .Case("-fvk-bind-resource-heap", &Heaps[VulkanOptions::ResourceHeap])
          .Case("-fvk-bind-sampler-heap", &Heaps[VulkanOptions::SamplerHeap])
          .Case("-fvk-bind-counter-heap", &Heaps[VulkanOptions::CounterHeap])
          .Default(nullptr);
  if (!Class && !Binding)
    return createError({Diag::UnsupportedOption, Flag});

  auto [NumberText, SpaceText] = Values.split(' ');
  bool IsForAllSpaces = Class && SpaceText.equals_insensitive("all");
  uint32_t ShiftOrBinding = 0, Space = 0;
  if (NumberText.getAsInteger(10, ShiftOrBinding) ||
      (!IsForAllSpaces && SpaceText.getAsInteger(10, Space)))
    return createError({Diag::InvalidShiftOrBindingValues, Values, Flag});
  if (Binding)
    *Binding = {.Set = Space, .Binding = ShiftOrBinding};
  else
    Options.Shifts.push_back(
        {*Class, IsForAllSpaces ? std::nullopt : std::optional(Space),
         ShiftOrBinding});
  return Error::success();
}

static Error parseVulkanFlag(StringRef Flag, VulkanOptions &Options) {
  if (Flag.consume_front("-fspv-target-env="))
    return parseTargetEnvironment(Flag, Options);
  if (Flag.consume_front("-fvk-bind-register ") || Flag.consume_front("-vkbr "))
    return parseRegisterBinding(Flag, Options);
  if (Flag == "-fvk-stage-io-order=alpha" || Flag == "-fvk-stage-io-order=decl")
    Options.SortLocations = Flag.ends_with("alpha");
  else if (Flag.consume_front("-fspv-extension="))
    Options.Extensions.push_back(Flag.str());
  else if (Flag.consume_front("-fspv-entrypoint-name="))
    Options.EntryName = Flag;
  else if (!parseBooleanFlag(Flag, Options) && !parseLayoutFlag(Flag, Options))
    return parseShiftOrBinding(Flag, Options);
  return Error::success();
}

Error dxfold::parseVulkanFlags(ArrayRef<std::string> Flags,
                               ShaderOptions &Shader) {
  Shader.Target = TargetKind::SPIRV;
  VulkanOptions &Options = Shader.Vulkan;
  for (StringRef Flag : Flags) {
    if (Flag == "-fspv-preserve-bindings")
      Shader.UnusedMode = ShaderOptions::Bound;
    else if (Error Err = parseVulkanFlag(Flag, Options))
      return Err;
  }
  if (!Options.RegisterBindings.empty() && !Options.Shifts.empty())
    return createError(Diag::BindRegisterWithShift);

  return Error::success();
}
