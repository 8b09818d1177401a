//===- ScalarFormat.h - Converts scalars to and from text and bytes -------===//

#ifndef DXFOLD_RUNNER_SUPPORT_SCALARFORMAT_H
#define DXFOLD_RUNNER_SUPPORT_SCALARFORMAT_H

#include "Runner/Support/ScalarType.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>
#include <vector>

namespace dxfold::run {

/// Returns the bit pattern of \p Text, or nothing if it is not a number in the
/// range of \p Type. An integer may be signed or unsigned. A float is rounded
/// once.
std::optional<uint64_t> parseNumber(llvm::StringRef Text, ScalarType Type);

/// Formats a float with enough digits to identify it uniquely, and an integer
/// in decimal and hexadecimal.
std::string formatNumber(uint64_t Bits, ScalarType Type);

void appendBytes(std::vector<uint8_t> &Bytes, uint64_t Bits, ScalarType Type);

} // namespace dxfold::run

#endif // DXFOLD_RUNNER_SUPPORT_SCALARFORMAT_H
