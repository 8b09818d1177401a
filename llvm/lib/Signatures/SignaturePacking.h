//===- SignaturePacking.h - Assigns registers to signature elements -------===//
//
// Two stages link only if their signatures are packed identically, and DXC may
// have compiled either, so this implements DXC's two first-fit strategies:
// declaration order by default, and widest first with -pack-optimized.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_SIGNATURES_SIGNATUREPACKING_H
#define DXFOLD_SIGNATURES_SIGNATUREPACKING_H

#include "Model/ModuleInfo.h"
#include "Signatures/Semantics.h"

namespace dxfold {

/// Assigns a row and a column to each of \p Elements. Returns the first element
/// that does not fit, or null.
const SignatureElement *packSignature(StageSignature &Elements,
                                      SignaturePoint Point,
                                      const ShaderOptions &Options);

} // namespace dxfold

#endif // DXFOLD_SIGNATURES_SIGNATUREPACKING_H
