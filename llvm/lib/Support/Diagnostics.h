//===- Diagnostics.h - Reports diagnostics from the back end --------------===//
//
// Diagnostics go to the handler of the LLVMContext, which maps them to the
// source. A pass that has reported an error leaves valid IR and returns.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_SUPPORT_DIAGNOSTICS_H
#define DXFOLD_SUPPORT_DIAGNOSTICS_H

#include "Support/DiagnosticTable.h"
#include "llvm/IR/DebugLoc.h"
#include "llvm/IR/DiagnosticInfo.h"

namespace dxfold {

/// The source location of a declaration. Only the front end can decode it.
/// Zero means unknown.
using DeclLocation = uint32_t;

/// A diagnostic at a declaration or, if DeclLoc is zero, at an instruction.
class ShaderDiagnostic : public llvm::DiagnosticInfo {
public:
  ShaderDiagnostic(DiagMessage Message, DeclLocation DeclLoc,
                   llvm::DebugLoc InstLoc);

  void print(llvm::DiagnosticPrinter &Printer) const override;
  static bool classof(const llvm::DiagnosticInfo *Info);

  DiagMessage Message;
  DeclLocation DeclLoc;
  llvm::DebugLoc InstLoc;
};

void report(const llvm::Instruction &I, const DiagMessage &Message);
void report(llvm::LLVMContext &Context, DeclLocation Loc,
            const DiagMessage &Message);

/// Returns whether an error has been reported in \p Context.
bool hasErrors(const llvm::LLVMContext &Context);

/// Aborts the compilation because of a bug in the compiler. \p InvalidValue is
/// printed after \p Message.
[[noreturn]] void
reportInternalError(const llvm::Twine &Message,
                    const llvm::Value *InvalidValue = nullptr);

} // namespace dxfold

#endif // DXFOLD_SUPPORT_DIAGNOSTICS_H
