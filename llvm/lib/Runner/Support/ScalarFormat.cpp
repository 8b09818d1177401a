//===- ScalarFormat.cpp - Converts scalars to and from text and bytes -----===//

#include "Runner/Support/ScalarFormat.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include <cstdlib>

using namespace llvm;

namespace dxfold::run {

std::optional<uint64_t> parseNumber(StringRef Text, ScalarType Type) {
  if (Type.IsFloat) {
    std::string NullTerminatedText = Text.str();
    char *End;
    double Value = Type.Width == 32
                       ? std::strtof(NullTerminatedText.c_str(), &End)
                       : std::strtod(NullTerminatedText.c_str(), &End);
    if (Text.empty() || *End)
      return std::nullopt;
    return Type.fromFloat(Value);
  }
  if (uint64_t UnsignedValue; !Text.getAsInteger(0, UnsignedValue))
    return isUIntN(Type.Width, UnsignedValue) ? std::optional(UnsignedValue)
                                              : std::nullopt;
  if (int64_t SignedValue;
      !Text.getAsInteger(0, SignedValue) && isIntN(Type.Width, SignedValue))
    return SignedValue & Type.getMask();
  return std::nullopt;
}

std::string formatNumber(uint64_t Bits, ScalarType Type) {
  if (Type.IsFloat)
    return formatv(
        "{0}", format("%.*g", Type.Width == 64 ? 17 : 9, Type.toFloat(Bits)));
  if (Bits < 10)
    return std::to_string(Bits);
  return formatv("{0} ({1:x})", Type.toSigned(Bits), Bits);
}

void appendBytes(std::vector<uint8_t> &Bytes, uint64_t Bits, ScalarType Type) {
  for (unsigned Byte = 0; Byte < Type.getByteSize(); ++Byte)
    Bytes.push_back(Bits >> 8 * Byte);
}

} // namespace dxfold::run
