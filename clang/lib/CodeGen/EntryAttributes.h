//===- EntryAttributes.h - The attributes of the entry point --------------===//

#ifndef DXFOLD_CODEGEN_ENTRYATTRIBUTES_H
#define DXFOLD_CODEGEN_ENTRYATTRIBUTES_H

namespace clang {
class FunctionDecl;
} // namespace clang

namespace llvm {
class Function;
} // namespace llvm

namespace dxfold {

class Checker;
struct EntryInfo;

/// Stores the attributes of \p Entry that apply to its stage in \p Info and on
/// \p Wrapper, and reports invalid values.
void applyEntryAttributes(Checker &C, const clang::FunctionDecl &Entry,
                          llvm::Function &Wrapper, EntryInfo &Info);

} // namespace dxfold

#endif // DXFOLD_CODEGEN_ENTRYATTRIBUTES_H
