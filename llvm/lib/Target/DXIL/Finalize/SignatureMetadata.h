//===- SignatureMetadata.h - Signature and view ID metadata ---------------===//

#ifndef DXFOLD_TARGET_DXIL_FINALIZE_SIGNATUREMETADATA_H
#define DXFOLD_TARGET_DXIL_FINALIZE_SIGNATUREMETADATA_H

#include "Model/ModuleInfo.h"

namespace dxfold {

class MetadataFactory;

/// The register number of a signature element that has no register.
constexpr uint32_t NoSignatureRegister = ~0u;

/// Creates the signature operand of an entry point's metadata. Returns null if
/// \p Entry has no signature elements.
llvm::MDNode *createSignatureMetadata(MetadataFactory &MD,
                                      const EntryInfo &Entry);

/// Computes the words of `dx.viewIdState`. The result is empty if no signature
/// element has a register.
llvm::SmallVector<uint32_t, 0> computeViewIDState(const EntryInfo &Entry);

/// Returns one past the index of the last allocated component in \p Stream,
/// counting four components for each register.
uint32_t getComponentExtent(const StageSignature &Elements,
                            unsigned Stream = 0);

bool usesViewID(const EntryInfo &Entry);

/// Appends a mask to \p Words with one bit for each output component of \p
/// Stream, which is set if the component depends on \p InputBit.
void appendDependentOutputMask(const EntryInfo &Entry, unsigned Stream,
                               unsigned InputBit,
                               llvm::SmallVectorImpl<uint32_t> &Words);

} // namespace dxfold

#endif // DXFOLD_TARGET_DXIL_FINALIZE_SIGNATUREMETADATA_H
