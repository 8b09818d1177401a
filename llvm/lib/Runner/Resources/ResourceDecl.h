//===- ResourceDecl.h - Resources as a shader declares them ---------------===//

#ifndef DXFOLD_RUNNER_RESOURCES_RESOURCEDECL_H
#define DXFOLD_RUNNER_RESOURCES_RESOURCEDECL_H

#include "Runner/Support/ScalarType.h"
#include <string>

namespace dxfold::run {

/// Direct3D's maximum size of a structured buffer's element, in bytes.
constexpr uint32_t MaxStride = 2048;

// The values of ResourceClass and ResourceKind are DXIL's. The runner adds the
// classes Input and Output: it treats each row of a signature as a typed buffer
// with one element per vertex or pixel.
enum class ResourceClass : uint8_t { SRV, UAV, CBV, Sampler, Input, Output };
enum class ResourceKind : uint8_t {
  Invalid,
  Texture1D,
  Texture2D,
  Texture2DMS,
  Texture3D,
  TextureCube,
  Texture1DArray,
  Texture2DArray,
  Texture2DMSArray,
  TextureCubeArray,
  TypedBuffer,
  RawBuffer,
  StructuredBuffer,
  CBuffer,
  Sampler,
  TBuffer,
};

/// The element format of a typed buffer or a texture.
struct TexelFormat {
  ScalarType Component = ScalarType::getInteger(32);
  bool IsSigned = false;
  /// From 1 to 4. A 64-bit value counts as two 32-bit channels.
  unsigned ChannelCount = 4;

  unsigned getByteSize() const {
    return Component.getByteSize() * ChannelCount;
  }
};

/// A register, or a slot of one of the descriptor heaps.
struct Slot {
  ResourceClass Class = ResourceClass::SRV;
  bool IsInHeap = false;
  uint32_t Space = 0;
  uint32_t Register = 0;

  static Slot getHeapSlot(bool IsSampler, uint32_t Index) {
    return {IsSampler ? ResourceClass::Sampler : ResourceClass::SRV, true, 0,
            Index};
  }
  Slot operator+(uint32_t Index) const {
    return {Class, IsInHeap, Space, Register + Index};
  }
  auto operator<=>(const Slot &) const = default;

  /// Returns a name such as "t3", "u0.space2", "heap[4]" or "samplers[1]".
  std::string getName() const;
};

/// A resource or an array of them, as the shader declares it.
struct ResourceDecl {
  std::string Name;
  Slot BaseSlot;
  uint32_t ID = 0;
  uint32_t Count = 1;
  ResourceKind Kind = ResourceKind::Invalid;
  /// The size in bytes of a structured buffer's element, or of a whole cbuffer.
  uint32_t Stride = 0;
  TexelFormat Format;
  bool IsWritable = false;

  bool isAttribute() const { return BaseSlot.Class >= ResourceClass::Input; }
  bool isTexture() const {
    return Kind >= ResourceKind::Texture1D && Kind < ResourceKind::TypedBuffer;
  }
  bool isCube() const;
  bool isArray() const;
  bool isMultisampled() const;
  /// The number of coordinates that address a texel within one layer or face.
  unsigned getDimensionCount() const;
  /// The name of array element \p Index, for diagnostics.
  std::string getDisplayName(uint32_t Index) const;
};

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_RESOURCES_RESOURCEDECL_H
