//===- VulkanInfo.h - Vulkan options, attributes and descriptor slots -----===//

#ifndef DXFOLD_MODEL_VULKANINFO_H
#define DXFOLD_MODEL_VULKANINFO_H

#include "Support/Diagnostics.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/DXILABI.h"
#include <array>
#include <optional>
#include <string>
#include <vector>

namespace dxfold {

struct VulkanBinding {
  uint32_t Set = 0;
  uint32_t Binding = 0;
};

/// Returns the resource class of a register letter, such as SRV for 't'.
inline std::optional<llvm::dxil::ResourceClass> getRegisterClass(char Letter) {
  size_t Index = llvm::StringRef("tubs").find(Letter);
  if (Index == llvm::StringRef::npos)
    return std::nullopt;
  return llvm::dxil::ResourceClass(Index);
}

/// An offset that is added to the register numbers of one class. An empty Space
/// applies to all spaces.
struct RegisterShift {
  llvm::dxil::ResourceClass Class;
  std::optional<uint32_t> Space;
  uint32_t Amount;
};

/// The binding that -fvk-bind-register assigns to one register.
struct RegisterBinding {
  llvm::dxil::ResourceClass Class;
  uint32_t Register, Space;
  VulkanBinding Descriptor;
};

/// The -fvk-* and -fspv-* flags.
struct VulkanOptions {
  enum LayoutKind : uint8_t { Relaxed, DirectX, OpenGL, Scalar };
  /// Indexes HeapBindings.
  enum HeapKind : uint8_t { ResourceHeap, SamplerHeap, CounterHeap };

  /// The x of SPIR-V 1.x. Without -fspv-target-env it is a minimum, which the
  /// writer raises if the module needs a later version.
  unsigned MinorVersion = 0;
  bool HasTargetEnvironment = false;
  LayoutKind Layout = Relaxed;
  /// The allowed extensions. If it is empty, all are allowed.
  std::vector<std::string> Extensions;
  /// The last matching shift takes precedence.
  std::vector<RegisterShift> Shifts;
  bool ShiftImplicitBindings = false;
  /// If this is not empty, every used resource must have an entry.
  std::vector<RegisterBinding> RegisterBindings;
  std::optional<VulkanBinding> GlobalsBinding;
  std::array<std::optional<VulkanBinding>, 3> HeapBindings;
  /// Replaces the name of the entry point.
  std::string EntryName;
  /// -fspv-reflect: emit semantics, resource types and counters as decorations.
  bool EmitReflection = false;
  /// Keep inputs that the code does not read.
  bool PreserveInterface = false;
  /// Implicit locations follow the alphabetical order of the semantics.
  bool SortLocations = false;
  bool UnknownImageFormats = false;
  bool MaximalReconvergence = false;
  /// Matrices in byte-address buffers are row-major.
  bool RawMatricesByRow = false;
  bool InvertY = false;
  bool ReciprocalPositionW = false;
  /// SV_VertexID and SV_InstanceID exclude the base value of the draw call.
  bool SubtractBaseVertex = false;
  bool SubtractBaseInstance = false;
};

/// The `[[vk::...]]` attributes of one declaration.
struct VulkanAttributes {
  std::optional<uint32_t> Binding, Set, CounterBinding;
  std::optional<uint32_t> Offset, Location, Index, AttachmentIndex;
  std::optional<uint32_t> ConstantID;
  /// The bit pattern of a specialization constant's initializer.
  uint64_t DefaultValue = 0;
  bool IsPushConstant = false;
  bool IsCombined = false;
  std::string ImageFormat, BuiltIn;

  /// A push constant or a specialization constant forms its own block, and has
  /// no descriptor.
  bool isConstant() const { return IsPushConstant || ConstantID; }
};

/// A declaration that occupies bindings, whether or not the shader uses it.
struct DescriptorSlot {
  /// Zero for $Globals.
  DeclLocation Location = 0;
  /// The class whose shift -fvk-auto-shift-bindings applies, if any.
  std::optional<llvm::dxil::ResourceClass> Class;
  /// The class, number and space of its `register` annotation, if it has one.
  std::optional<llvm::dxil::ResourceClass> RegisterClass;
  uint32_t Register = 0;
  std::optional<uint32_t> Space;
  /// The number of resources in the declaration. An unbounded array counts as
  /// one.
  uint32_t ResourceCount = 1;
  /// The resources are struct members, which have consecutive bindings.
  bool IsStruct = false;
  /// An append or a consume buffer.
  bool AlwaysHasCounter = false;
};

struct VulkanInterface {
  /// Keyed by the location of the declared name.
  llvm::MapVector<DeclLocation, VulkanAttributes> Attributes;
  /// In order of declaration, but a block follows the resources inside it.
  std::vector<DescriptorSlot> Slots;
  /// The slots whose counters need bindings, in order of first use.
  llvm::SetVector<DeclLocation> Counters;
  /// Some global variable is a struct that contains only resources.
  bool HasResourceStruct = false;
  bool UsesResourceHeap = false;
  bool UsesSamplerHeap = false;

  VulkanAttributes getAttributes(DeclLocation NameLoc) const {
    return Attributes.lookup(NameLoc);
  }
};

} // namespace dxfold

#endif // DXFOLD_MODEL_VULKANINFO_H
