//===- DiagnosticTable.cpp - The ID, severity and text of diagnostics -----===//

#include "Support/DiagnosticTable.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace dxfold;

static constexpr bool hasValidGroup(const DiagInfo &Info) {
  bool IsWarning =
      Info.Level == Severity::Advisory || Info.Level == Severity::Warning;
  return IsWarning != Info.Group.empty();
}
static_assert(std::ranges::all_of(DiagnosticTable, hasValidGroup),
              "every warning, and nothing else, must have a group");

void DiagMessage::formatText(ArrayRef<std::string> Arguments) {
  const DiagInfo &Info = getDiagInfo(ID);
  if (Info.getArgumentCount() != Arguments.size())
    reportWrongArgumentCount(ID);
  for (StringRef Format = Info.Format; !Format.empty();) {
    if (Format.size() > 1 && Format[0] == '%' && isDigit(Format[1])) {
      Text += Arguments[Format[1] - '0'];
      Format = Format.drop_front(2);
    } else {
      Text += Format.front();
      Format = Format.drop_front();
    }
  }
}

void DiagMessage::reportWrongArgumentCount(Diag ID) {
  reportFatalInternalError(Twine("wrong argument count for the diagnostic: ") +
                           getDiagInfo(ID).Format);
}

Error dxfold::createError(const DiagMessage &Message) {
  return createStringError(Twine(Message.getText()));
}
