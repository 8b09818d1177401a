//===- EmbeddedLibrary.h - The precompiled HLSL library -------------------===//

#ifndef DXFOLD_FRONTEND_EMBEDDEDLIBRARY_H
#define DXFOLD_FRONTEND_EMBEDDEDLIBRARY_H

#include "llvm/ADT/StringRef.h"

namespace dxfold {

llvm::StringRef getEmbeddedLibrary(bool Native16Bit);

} // namespace dxfold

#endif // DXFOLD_FRONTEND_EMBEDDEDLIBRARY_H
