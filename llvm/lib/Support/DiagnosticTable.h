//===- DiagnosticTable.h - The ID, severity and text of diagnostics -------===//
//
// DiagnosticKinds.def has one row for each diagnostic of the compiler. Internal
// errors are not diagnostics, and are not in the table.
//
//===----------------------------------------------------------------------===//

#ifndef DXFOLD_SUPPORT_DIAGNOSTICTABLE_H
#define DXFOLD_SUPPORT_DIAGNOSTICTABLE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/ScopedPrinter.h"
#include <algorithm>
#include <string_view>
#include <utility>

namespace dxfold {

enum class Severity : uint8_t {
  Note,
  /// A warning that -WX does not turn into an error. DXC does not always give
  /// it, so it must not fail a build that DXC passes.
  Advisory,
  Warning,
  Error,
  /// An error after which nothing more is reported.
  Fatal,
};

enum class Diag : uint16_t {
#define DIAG(Name, Level, Group, Format) Name,
#include "Support/DiagnosticKinds.def"
};

struct DiagInfo {
  Severity Level;
  /// The NAME of -Wno-NAME. Empty unless the diagnostic is a warning.
  std::string_view Group;
  std::string_view Format;

  /// The number of arguments that the format refers to as %0 to %9.
  constexpr unsigned getArgumentCount() const {
    unsigned Count = 0;
    for (size_t I = 1; I < Format.size(); ++I)
      if (Format[I - 1] == '%' && Format[I] >= '0' && Format[I] <= '9')
        Count = std::max(Count, Format[I] - '0' + 1u);
    return Count;
  }
};

inline constexpr DiagInfo DiagnosticTable[] = {
#define DIAG(Name, Level, Group, Format) {Severity::Level, Group, Format},
#include "Support/DiagnosticKinds.def"
};

constexpr const DiagInfo &getDiagInfo(Diag ID) {
  return DiagnosticTable[std::to_underlying(ID)];
}

/// A diagnostic whose arguments have been substituted into its format. Write it
/// as `Diag::LoopHasNoExit` or `{Diag::ResourceOverlap, Name, Register}`.
class DiagMessage {
  /// Fails to compile unless the format of ID has \p Count arguments.
  template <size_t Count> struct CheckedID {
    consteval CheckedID(Diag ID) : ID(ID) {
      if (getDiagInfo(ID).getArgumentCount() != Count)
        reportWrongArgumentCount(ID);
    }
    Diag ID;
  };

public:
  DiagMessage(Diag ID) : ID(ID) { formatText({}); }

  /// An argument is any value that a raw_ostream prints.
  template <typename T, typename... Ts>
  DiagMessage(CheckedID<sizeof...(Ts) + 1> Checked, const T &First,
              const Ts &...Rest)
      : ID(Checked.ID) {
    formatText({llvm::to_string(First), llvm::to_string(Rest)...});
  }

  Diag getID() const { return ID; }
  bool isError() const { return getDiagInfo(ID).Level >= Severity::Error; }
  const std::string &getText() const { return Text; }

private:
  void formatText(llvm::ArrayRef<std::string> Arguments);
  [[noreturn]] static void reportWrongArgumentCount(Diag ID);

  Diag ID;
  std::string Text;
};

/// For an error that has no source location, such as an invalid option.
llvm::Error createError(const DiagMessage &Message);

} // namespace dxfold

#endif // DXFOLD_SUPPORT_DIAGNOSTICTABLE_H
