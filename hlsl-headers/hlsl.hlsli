//===- hlsl.hlsli - The HLSL library --------------------------------------===//
//
// Precompiled twice, with and without 16-bit types, and embedded in the
// compiler. A declaration is deserialized only when a shader first uses it.
//
//===----------------------------------------------------------------------===//

#include "types.hlsli"

#include "constants.hlsli"
#include "patterns.hlsli"

#include "intrinsics.hlsli"

#define __RESOURCE(Name, Methods)                                              \
  struct Name : __hlsl::Methods {                                              \
    uint2 __handle;                                                            \
  }
#include "buffers.hlsli"
#include "textures.hlsli"
#undef __RESOURCE

#include "heaps.hlsli"
#include "rays.hlsli"
#include "stages.hlsli"
