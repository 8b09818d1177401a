//===- SignatureWriter.h - Writes signatures to container parts -----------===//

#ifndef DXFOLD_TARGET_DXIL_CONTAINER_SIGNATUREWRITER_H
#define DXFOLD_TARGET_DXIL_CONTAINER_SIGNATUREWRITER_H

#include "Model/ModuleInfo.h"

namespace llvm::mcdxbc {
struct PSVRuntimeInfo;
} // namespace llvm::mcdxbc

namespace dxfold {

/// Writes the contents of an ISG1 or OSG1 part.
void writeSignature(llvm::raw_ostream &OS, const EntryInfo &Entry,
                    SignatureKind Kind, bool Native16Bit);

/// Adds the signatures of \p Entry and their dependency masks to the PSV0 data.
void addSignatures(llvm::mcdxbc::PSVRuntimeInfo &Runtime,
                   const EntryInfo &Entry);

} // namespace dxfold

#endif // DXFOLD_TARGET_DXIL_CONTAINER_SIGNATUREWRITER_H
