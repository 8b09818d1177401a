//===- Digest.h - The digest that signs a container -----------------------===//

#ifndef DXFOLD_TARGET_DXIL_CONTAINER_DIGEST_H
#define DXFOLD_TARGET_DXIL_CONTAINER_DIGEST_H

#include "llvm/ADT/StringRef.h"
#include <array>

namespace dxfold {

/// Computes the digest of \p Data, the container bytes after the digest field.
std::array<uint8_t, 16> computeDigest(llvm::StringRef Data);

} // namespace dxfold

#endif // DXFOLD_TARGET_DXIL_CONTAINER_DIGEST_H
