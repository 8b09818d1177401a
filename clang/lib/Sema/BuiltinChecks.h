//===- BuiltinChecks.h - Checks for resource method calls -----------------===//

#ifndef DXFOLD_SEMA_BUILTINCHECKS_H
#define DXFOLD_SEMA_BUILTINCHECKS_H

#include "Sema/Checker.h"

namespace dxfold {

/// Reports a texture or typed buffer whose element type does not have 1 to 4
/// components.
bool checkTypedElement(Checker &C, const CallSite &Site);

/// Returns the matrix orientation for a byte-address buffer's Load<T> or Store.
Orientation getAccessOrientation(Checker &C, const CallSite &Site);

/// Warns if DXC accesses different offsets than the type's layout specifies,
/// since an application's data may depend on DXC's offsets.
void diagnoseLayoutDifferences(Checker &C, const clang::FunctionDecl &Method,
                               const CallSite &Site);

} // namespace dxfold

#endif // DXFOLD_SEMA_BUILTINCHECKS_H
