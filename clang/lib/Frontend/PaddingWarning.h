//===- PaddingWarning.h - Implements -Wcbuffer-padding --------------------===//

#ifndef DXFOLD_FRONTEND_PADDINGWARNING_H
#define DXFOLD_FRONTEND_PADDINGWARNING_H

namespace clang {
class DiagnosticsEngine;
} // namespace clang

namespace dxfold {

class ModuleInfo;

/// Warns about each member of a constant buffer that has padding before it or
/// between its elements, since a plain C++ struct would lack that padding.
void reportCBufferPadding(const ModuleInfo &Info,
                          clang::DiagnosticsEngine &Diags);

} // namespace dxfold

#endif // DXFOLD_FRONTEND_PADDINGWARNING_H
