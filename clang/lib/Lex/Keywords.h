//===- Keywords.h - Contextual keywords of HLSL ---------------------------===//

#ifndef DXFOLD_LEX_KEYWORDS_H
#define DXFOLD_LEX_KEYWORDS_H

#include "Lex/Annotations.h"

namespace dxfold {

/// Returns the modifiers that \p Keyword specifies when it precedes a type. In
/// other contexts it is an ordinary identifier.
std::optional<Modifiers> findModifier(llvm::StringRef Keyword);

/// Whether DXC declares \p Name in the namespace `vk` but hlsl-headers does
/// not.
bool isUnsupportedVulkanName(llvm::StringRef Name);

} // namespace dxfold

#endif // DXFOLD_LEX_KEYWORDS_H
