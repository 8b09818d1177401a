//===- EmbeddedLibrary.cpp - The precompiled HLSL library -----------------===//

#include "Frontend/EmbeddedLibrary.h"

// Clang's AST reader accesses integers and hash tables directly in these
// arrays, so they must be aligned.
alignas(8) static constexpr unsigned char Library16Bit[] = {
#embed "hlsl-16.pch"
};
alignas(8) static constexpr unsigned char Library32Bit[] = {
#embed "hlsl-32.pch"
};

llvm::StringRef dxfold::getEmbeddedLibrary(bool Native16Bit) {
  return {
      reinterpret_cast<const char *>(Native16Bit ? Library16Bit : Library32Bit),
      Native16Bit ? sizeof(Library16Bit) : sizeof(Library32Bit)};
}
