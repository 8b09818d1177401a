//===- LowerVariables.h - Lowers globals and precise variables ------------===//

#ifndef DXFOLD_CODEGEN_LOWERVARIABLES_H
#define DXFOLD_CODEGEN_LOWERVARIABLES_H

#include "CodeGen/ShaderInterface.h"

namespace clang {
class CodeGenerator;
} // namespace clang

namespace dxfold {

class Checker;

/// Moves groupshared variables to their address space, gives each static its
/// declared type instead of its initializer's type, and widens the guard
/// variables of local statics.
void finalizeGlobals(Checker &C, clang::CodeGenerator &Generator,
                     GlobalFinder FindGlobal);

/// Attaches `!dxfold.precise` to precise variables. A precise parameter or
/// result is copied to such a variable.
void markPreciseVariables(Checker &C, clang::CodeGenerator &Generator,
                          GlobalFinder FindGlobal);

} // namespace dxfold

#endif // DXFOLD_CODEGEN_LOWERVARIABLES_H
