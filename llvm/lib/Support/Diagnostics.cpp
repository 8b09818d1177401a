//===- Diagnostics.cpp - Reports diagnostics from the back end ------------===//

#include "Support/Diagnostics.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Instruction.h"
#include "llvm/IR/LLVMContext.h"

using namespace llvm;
using namespace dxfold;

static int getDiagnosticKind() {
  static const int Kind = getNextAvailablePluginDiagnosticKind();
  return Kind;
}

ShaderDiagnostic::ShaderDiagnostic(DiagMessage Message, DeclLocation DeclLoc,
                                   DebugLoc InstLoc)
    : DiagnosticInfo(getDiagnosticKind(),
                     Message.isError() ? DS_Error : DS_Warning),
      Message(std::move(Message)), DeclLoc(DeclLoc),
      InstLoc(std::move(InstLoc)) {}

void ShaderDiagnostic::print(DiagnosticPrinter &Printer) const {
  Printer << Message.getText();
}

bool ShaderDiagnostic::classof(const DiagnosticInfo *Info) {
  return Info->getKind() == getDiagnosticKind();
}

void dxfold::report(const Instruction &I, const DiagMessage &Message) {
  I.getContext().diagnose(ShaderDiagnostic(Message, 0, I.getDebugLoc()));
}

void dxfold::report(LLVMContext &Context, DeclLocation Loc,
                    const DiagMessage &Message) {
  Context.diagnose(ShaderDiagnostic(Message, Loc, {}));
}

bool dxfold::hasErrors(const LLVMContext &Context) {
  return Context.getDiagHandlerPtr()->HasErrors;
}

void dxfold::reportInternalError(const Twine &Message,
                                 const Value *InvalidValue) {
  std::string Text = Message.str();
  if (InvalidValue)
    raw_string_ostream(Text) << ": " << *InvalidValue;
  reportFatalInternalError(StringRef(Text));
}
