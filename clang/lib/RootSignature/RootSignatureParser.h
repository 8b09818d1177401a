//===- RootSignatureParser.h - Root signature parser ----------------------===//

#ifndef DXFOLD_ROOTSIGNATURE_ROOTSIGNATUREPARSER_H
#define DXFOLD_ROOTSIGNATURE_ROOTSIGNATUREPARSER_H

#include "Support/DiagnosticTable.h"
#include "llvm/MC/DXContainerRootSignature.h"
#include <expected>

namespace dxfold {

/// The value of `unbounded` and of DESCRIPTOR_RANGE_OFFSET_APPEND.
constexpr uint32_t UnboundedOrAppend = UINT32_MAX;

/// Parses \p Text, or returns the first syntax error. Clang's parser is not
/// used because it lacks some of DXC's names, has different defaults for flags,
/// and does not terminate on a character that is not in the grammar.
std::expected<llvm::mcdxbc::RootSignatureDesc, DiagMessage>
parseRootSignature(llvm::StringRef Text,
                   llvm::dxbc::RootSignatureVersion Version);

} // namespace dxfold

#endif // DXFOLD_ROOTSIGNATURE_ROOTSIGNATUREPARSER_H
